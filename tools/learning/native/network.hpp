// The network while it is being made, and the positions that it learns from.
#pragma once
#include <cmath>
#include <cstdio>
#include <cstring>

#include "board.hpp"

#ifndef LANES
#define LANES 256  // the first half add to the score, and the second half subtract
#endif
// The inputs are each `look_of` on each point and then, in Jieqi, the mover's pool and the enemy's.
constexpr int BOARD_INPUTS = 16 * POINTS, INPUTS = BOARD_INPUTS + JIEQI * 2 * POINTS;
constexpr int BIAS = 40;  // a face-down piece on e4, where none is ever judged
constexpr int MOST_INPUTS = 32 + JIEQI * 12;
constexpr int SURE = 16;
constexpr float LOGISTIC = 300;  // a lead of this much scores 73%

inline float expectation(float score) { return 1 / (1 + expf(-score / LOGISTIC)); }

// A piece on a point, as `side` sees it from its own edge of the board.
inline int input(int piece, int point, int side) {
    return (piece ^ side) * POINTS + (side ? POINTS - 1 - point : point);
}

// game/bot/jieqi/evaluation.py: each input for the face-down pieces goes to `use`. Gives their lead.
template <class Use> int pool_inputs(const Board& board, Use use) {
    int lead = 0;
    for (int whose : {RED, BLACK})
        if (int count = JIEQI ? board.face_down_count(whose) : 0) {
            int size = board.pool_size(whose), first = BOARD_INPUTS + (whose != board.side) * POINTS;
            for (int kind = ADVISOR; kind <= SOLDIER; kind++)
                if (int held = board.pool[whose + kind]) use(first + 9 * (kind - ADVISOR) + 4 * count * held / size);
            lead += (whose == board.side ? 1 : -1) * (count * board.pool_worth(whose) / size);
        }
    return lead;
}

// The policy has two outputs for a quiet move: its piece leaving one point, and arriving on another.
constexpr int OUTPUTS = 2 * BLACK * POINTS;
inline int leaving(int piece, int point, int side) { return input(piece, point, side); }
inline int arriving(int piece, int point, int side) { return input(piece, point, side) + OUTPUTS / 2; }
using Odds = float[BOARD_INPUTS][OUTPUTS];  // natural logarithms

// As tools/learning/packing.py reads them. The first two are in hundredths of a soldier.
struct Weights {
    float hidden[INPUTS][LANES];
    float direct[INPUTS];  // straight to the score: in effect, material and placement
    Odds odds;
};

struct Sample {
    uint16_t inputs[MOST_INPUTS];  // for the side to move, as are the rest
    int16_t score, pool_lead;
    uint8_t origin, target;  // of the best move
    uint8_t count, half_points, our_chances, their_chances;
};

inline FILE* open_or_exit(const char* path, const char* mode) {
    FILE* file = fopen(path, mode);
    if (!file) perror(path), exit(2);
    return file;
}

inline void read_weights(const char* path, Weights& weights) {
    FILE* file = open_or_exit(path, "rb");
    if (fread(&weights, sizeof weights, 1, file) != 1) fprintf(stderr, "%s is cut short\n", path), exit(2);
    fclose(file);
}

// game/bot/evaluation/drawn_endings.py, which has the reasons.
inline int winning_chances(const Board& board, int side) {
    enum { DOUBTFUL = 8, DRAWN = 2, DEAD = 0 };
    if (JIEQI) return std::any_of(board.points + side + ADVISOR, board.points + side + 8, size_of) ? SURE : DEAD;
    int enemy = side ^ BLACK, chariots = board.count(side + CHARIOT);
    int horses = board.count(side + HORSE), cannons = board.count(side + CANNON);
    if (chariots + horses + cannons > 1) return SURE;
    int any_soldiers = board.count(side + SOLDIER);
    Set last_rank = Set(511) << (side ? 0 : 81), palace_ranks = Set((1 << 27) - 1) << (side ? 0 : 63);
    int soldiers = any_soldiers - size_of(board.points[side + SOLDIER] & last_rank);
    int advisors = board.count(enemy + ADVISOR), elephants = board.count(enemy + ELEPHANT);
    int guards = advisors + elephants, enemy_chariots = board.count(enemy + CHARIOT);
    int defence = guards + 2 * (board.count(enemy + HORSE) + board.count(enemy + CANNON)) + 5 * enemy_chariots;
    if (chariots && soldiers) return soldiers == 1 && defence >= 7 ? DOUBTFUL : SURE;
    if (chariots) {
        if (enemy_chariots || defence >= 5) return DRAWN;
        if (guards == 4) return board.points[enemy + GENERAL] & last_rank ? DRAWN : DOUBTFUL;
        return advisors == 2 && board.count(enemy + CANNON) ? DOUBTFUL : SURE;
    }
    if (cannons && !soldiers) {
        if (!board.count(side + ADVISOR)) return any_soldiers ? DRAWN : DEAD;
        return defence == advisors || defence == 1 ? SURE : DRAWN;
    }
    if (horses && !soldiers) return !(any_soldiers && defence <= 2) && (defence > 1 || elephants) ? DRAWN : SURE;
    if (horses || cannons) return soldiers > 1 || defence < 4 ? SURE : defence < 6 ? DOUBTFUL : DRAWN;
    if (!soldiers) return DEAD;
    if (defence <= 2 * (soldiers - 1)) return SURE;
    bool high = board.points[side + SOLDIER] & ~palace_ranks;
    if (high && defence == advisors && any_soldiers > 1) return advisors == 1 ? SURE : DOUBTFUL;
    return DRAWN;
}

// The weights in whole sixteenths, which the processor adds sixteen at a time.
struct Network {
    struct Sum {
        alignas(32) int16_t lanes[LANES];
        int direct;

        void add(const Sum& row, int times = 1) {
            for (int lane = 0; lane < LANES; lane++) lanes[lane] += times * row.lanes[lane];
            direct += times * row.direct;
        }
    };
    Sum rows[INPUTS];
    int8_t odds[BOARD_INPUTS][OUTPUTS];  // in eighths

    explicit Network(const Weights& weights) {
        for (int n = 0; n < INPUTS; n++) {
            for (int lane = 0; lane < LANES; lane++) rows[n].lanes[lane] = lround(weights.hidden[n][lane] * 16);
            rows[n].direct = lround(weights.direct[n] * 16);
        }
        for (int n = 0; n < BOARD_INPUTS; n++)
            for (int output = 0; output < OUTPUTS; output++) odds[n][output] = lround(weights.odds[n][output] * 8);
    }

    // Sets `found[n]` to the policy's odds for each of `moves`.
    void rate(const Board& board, const Moves& moves, int* found) const {
        const int8_t* says[32];
        int count = 0, origin = NOWHERE, left_odds = 0;
        FOR_EACH(point, board.occupied) says[count++] = odds[input(board.look_of(point), point, board.side)];
        auto total = [&](int output) {
            int sum = 0;
            for (int n = 0; n < count; n++) sum += says[n][output];
            return sum;
        };
        for (int n = 0; n < moves.count; n++) {
            int move = moves.list[n], piece = board.look_of(origin_of(move));
            if (origin != origin_of(move)) origin = origin_of(move), left_odds = total(leaving(piece, origin, board.side));
            found[n] = left_odds + total(arriving(piece, target_of(move), board.side));
        }
    }

    void sum(const Board& board, int side, Sum& sum) const {
        sum = rows[BIAS];
        FOR_EACH(point, board.occupied) sum.add(rows[input(board.look_of(point), point, side)]);
    }

    // `after` becomes `before` with a move made, which is still to be played on `board`.
    void move(const Board& board, int move, int side, const Sum& before, Sum& __restrict after) const {
        static const Sum nothing{};
        int origin = origin_of(move), target = target_of(move), victim = board.squares[target];
        const Sum &left = rows[input(board.look_of(origin), origin, side)],
                  &came = rows[input(board.look_of(origin), target, side)],
                  &taken = victim ? rows[input(board.look_of(target), target, side)] : nothing;
        for (int lane = 0; lane < LANES; lane++)
            after.lanes[lane] = before.lanes[lane] - left.lanes[lane] + came.lanes[lane] - taken.lanes[lane];
        after.direct = before.direct - left.direct + came.direct - taken.direct;
    }

    int evaluate(const Board& board, Sum sum) const {
        int lead = pool_inputs(board, [&](int input) { sum.add(rows[input]); }), total = sum.direct + 16 * lead;
        for (int lane = 0; lane < LANES / 2; lane++)
            total += int16_t(std::max<int16_t>(sum.lanes[lane], 0) - std::max<int16_t>(sum.lanes[lane + LANES / 2], 0));
        return total / 16 * winning_chances(board, total > 0 ? board.side : board.side ^ BLACK) / SURE;
    }
};
