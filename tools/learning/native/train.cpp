// train FROM TO PASSES RATE DECAY SAMPLES...: fit the network and the policy in FROM to the samples.
#include "policy_fitting.hpp"

constexpr float TRUST_IN_SCORE = 0.85;  // against trust in the game's result

static Weights weights;
static Adam<decltype(weights.hidden)> hidden;
static Adam<decltype(weights.direct)> direct;

// The squared error of one sample. If `learning`, its slope is added to the batch's.
static float visit(const Sample& sample, bool mirrored, bool learning) {
    int inputs[MOST_INPUTS + 1], count = sample.count + 1;
    inputs[sample.count] = BIAS;
    for (int n = 0; n < sample.count; n++) inputs[n] = seen(sample.inputs[n], mirrored);

    // 64 lanes at a time fit in the processor's registers.
    float sums[LANES], score = sample.pool_lead;
    for (int first = 0; first < LANES; first += 64) {
        float part[64] = {};
        for (int n = 0; n < count; n++)
            for (int lane = 0; lane < 64; lane++) part[lane] += weights.hidden[inputs[n]][first + lane];
        memcpy(sums + first, part, sizeof part);
    }
    for (int n = 0; n < count; n++) score += weights.direct[inputs[n]];
    for (int lane = 0; lane < LANES / 2; lane++)
        score += std::max(sums[lane], 0.f) - std::max(sums[lane + LANES / 2], 0.f);

    float share = float(score > 0 ? sample.our_chances : sample.their_chances) / SURE;
    float expected = expectation(score * share);
    float error = expected - TRUST_IN_SCORE * expectation(sample.score) - (1 - TRUST_IN_SCORE) * sample.half_points / 2;
    if (learning) {
        // The small constant keeps one-sided positions in order, where the logistic is flat.
        float push = error * (expected * (1 - expected) + 0.05f) * share;
        for (int first = 0; first < LANES; first += 64) {
            float part[64], signed_push = first < LANES / 2 ? push : -push;
            for (int lane = 0; lane < 64; lane++) part[lane] = sums[first + lane] > 0 ? signed_push : 0;
            for (int n = 0; n < count; n++)
                for (int lane = 0; lane < 64; lane++) hidden.slope[inputs[n]][first + lane] += part[lane];
        }
        for (int n = 0; n < count; n++) direct.slope[inputs[n]] += push;
    }
    return error * error;
}

int main(int argc, char** argv) {
    if (argc < 7) return fputs("train FROM TO PASSES RATE DECAY SAMPLES...\n", stderr), 2;
    read_weights(argv[1], weights);
    int passes = atoi(argv[3]);
    float rate = atof(argv[4]), decay = atof(argv[5]);
    std::vector<Sample> samples;
    for (int n = 6; n < argc; n++) {
        FILE* file = open_or_exit(argv[n], "rb");
        for (Sample sample; fread(&sample, sizeof sample, 1, file) == 1;) samples.push_back(sample);
        fclose(file);
    }
    printf("%zu positions\n", samples.size());
    fit(samples, passes, "mean squared error", visit, [&](float pace) {
        hidden.step(weights.hidden, rate * pace, decay, 1e-3f), direct.step(weights.direct, rate * pace, 0, 1e-3f);
    });
    static PolicyFitting policy(weights.odds);
    auto visit_policy = [](auto&&... arguments) { return policy.visit(arguments...); };
    fit(samples, passes, "the policy's cross-entropy", visit_policy, [](float pace) { policy.step(pace); });
    FILE* file = open_or_exit(argv[2], "wb");
    return fwrite(&weights, sizeof weights, 1, file) != 1 || fclose(file);
}
