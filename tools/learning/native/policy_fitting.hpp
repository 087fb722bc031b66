// Teaching the policy which quiet move the search chose.
//
// Each weight is learned as the sum of two: one of its own, and one that it shares with every pair
// of the same pieces that stand as far apart. So a horse's attack is learned once for all points.
#pragma once
#include "fitting.hpp"

class PolicyFitting {
public:
    explicit PolicyFitting(Odds& odds) : odds(odds) { memcpy(own, odds, sizeof own); }

    // The cross-entropy of one sample. If `learning`, its slope is added to the batch's.
    float visit(const Sample& sample, bool mirrored, bool learning) {
        Board board;
        int inputs[32], pieces = 0, best = seen(sample.origin, mirrored) << 7 | seen(sample.target, mirrored);
        for (; pieces < sample.count && sample.inputs[pieces] < BOARD_INPUTS; pieces++) {
            int input = inputs[pieces] = seen(sample.inputs[pieces], mirrored), look = input / POINTS, point = input % POINTS;
            board.put(look & 7 ? look : starting_piece(point), point);
            if (!(look & 7)) board.flip(point);
        }
        Moves moves;
        board.add_quiet_moves(moves);

        // A piece's moves come together, and share the output for its leaving.
        int outputs[160], from[128], to[128], count = 0;
        for (int n = 0; n < moves.count; n++) {
            int origin = origin_of(moves.list[n]), piece = board.look_of(origin);
            if (n && origin == origin_of(moves.list[n - 1])) from[n] = from[n - 1];
            else outputs[from[n] = count++] = leaving(piece, origin, RED);
            outputs[to[n] = count++] = arriving(piece, target_of(moves.list[n]), RED);
        }
        float sums[160] = {}, pushes[160] = {}, shares[128], total = 0, loss = 0;
        for (int n = 0; n < pieces; n++)
            for (int k = 0; k < count; k++) sums[k] += odds[inputs[n]][outputs[k]];
        for (int n = 0; n < moves.count; n++) total += shares[n] = expf(sums[from[n]] + sums[to[n]]);
        for (int n = 0; n < moves.count; n++) {
            float error = shares[n] / total - (moves.list[n] == best);
            if (moves.list[n] == best) loss = -logf(shares[n] / total);
            pushes[from[n]] += error, pushes[to[n]] += error;
        }
        for (int n = 0; learning && n < pieces; n++)
            for (int k = 0; k < count; k++) own_adam.slope[inputs[n]][outputs[k]] += pushes[k];
        return loss;
    }

    void step(float pace) {
        for_each_row(shared_adam.slope, [&](int input, int first, float* row) {
            for (int file = 0; file < 9; file++) row[file] += own_adam.slope[input][first + file];
        });
        own_adam.step(own, RATE * pace, DECAY, 1), shared_adam.step(shared, RATE * pace, 0, 1);
        for_each_row(shared, [&](int input, int first, float* row) {
            for (int file = 0; file < 9; file++) odds[input][first + file] = own[input][first + file] + row[file];
        });
    }

private:
    static constexpr float RATE = 0.02, DECAY = 0.05;
    using Shared = float[16][OUTPUTS / POINTS][19][17];  // by two pieces, and ranks and files apart

    Odds &odds, own;
    Shared shared{};
    Adam<Odds> own_adam{};
    Adam<Shared> shared_adam{};

    // For each input and each rank of outputs: the first of those, and its nine places in `table`.
    template <class Use> static void for_each_row(Shared& table, Use use) {
        for (int input = 0; input < BOARD_INPUTS; input++)
            for (int first = 0; first < OUTPUTS; first += 9) {
                int ranks_apart = first % POINTS / 9 - input % POINTS / 9;
                use(input, first, table[input / POINTS][first / POINTS][9 + ranks_apart] + 8 - input % 9);
            }
    }
};
