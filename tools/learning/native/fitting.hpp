// Fitting any weights to samples, by Adam.
#pragma once
#include <cmath>

#include "network.hpp"

constexpr int BATCH = 8192;
constexpr size_t HELD_BACK = 30000;  // the last samples, which only measure the fit

// A point or an input, or else its mirror image. A pool has none.
inline int seen(int point, bool mirrored) { return point + (mirrored && point < BOARD_INPUTS ? 8 - 2 * (point % 9) : 0); }

// What Adam keeps for a table of floats. The slopes of a batch are added up in `slope`.
template <class Table> struct Adam {
    Table slope, momentum, variance;

    // A weight whose slopes are well below `least` is seldom seen, and moves less.
    void step(Table& table, float rate, float decay, float least) {
        auto flat = [](Table& each) { return reinterpret_cast<float*>(&each); };
        float *values = flat(table), *slopes = flat(slope), *means = flat(momentum), *squares = flat(variance);
        for (size_t n = 0; n < sizeof table / sizeof(float); n++) {
            means[n] += 0.1f * (slopes[n] - means[n]);
            squares[n] += 0.002f * (slopes[n] * slopes[n] - squares[n]);
            values[n] -= rate * (means[n] / (sqrtf(squares[n]) + least) + decay * values[n]);
            slopes[n] = 0;
        }
    }
};

// `visit(sample, mirrored, learning)` gives a sample's loss, and if learning adds up its slopes.
// `step(pace)` ends a batch. Prints the mean loss, under the name of `loss`.
template <class Visit, class Step>
void fit(std::vector<Sample>& samples, int passes, const char* loss, Visit visit, Step step) {
    size_t count = samples.size() - std::min(HELD_BACK, samples.size() / 10), visited = 0;
    std::mt19937_64 chance(count);
    double fitted = 0, held = 0;
    for (int pass = 0; pass < passes; pass++) {
        std::shuffle(samples.begin(), samples.begin() + count, chance);
        fitted = 0;
        for (size_t n = 0; n < count; n++) {
            fitted += visit(samples[n], chance() & 1, true);
            // The pace rises over the first hundred steps, and then falls steadily to nothing.
            if (++visited % BATCH == 0) step(std::min(visited / (100.f * BATCH), 1 - float(visited) / (count * passes)));
        }
    }
    for (size_t n = count; n < samples.size(); n++) held += visit(samples[n], false, false);
    printf("%s %.5f, held back %.5f\n", loss, fitted / count, held / (samples.size() - count));
}
