// The bot's board again, for speed. Pieces, points and moves are numbered as in bot/encoding.py.
// With -DJIEQI=1 it is the board of Jieqi, where a face-down piece has the number of what it moves as.
#pragma once
#include <algorithm>
#include <cstdint>
#include <cstdlib>
#include <numeric>
#include <random>
#include <vector>

#ifndef JIEQI
#define JIEQI 0
#endif

enum { RED = 0, BLACK = 8, POINTS = 90, NOWHERE = 90, NO_MOVE = 0 };
enum { GENERAL = 1, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER };
constexpr int WORTH[16] = {0, 0, 200, 200, 450, 1000, 450, 150, 0, 0, 200, 200, 450, 1000, 450, 150};
constexpr int PHASE[8] = {0, 0, 0, 0, 1, 2, 1, 0};
constexpr int FACE_DOWN_WORTH = 350;  // for ordering captures

inline int origin_of(int move) { return move >> 7; }
inline int target_of(int move) { return move & 127; }

// A set of points, one bit each.
using Set = unsigned __int128;
inline Set only(int point) { return Set(1) << point; }
inline int size_of(Set set) {
    return __builtin_popcountll(uint64_t(set)) + __builtin_popcountll(uint64_t(set >> 64));
}
inline int first_of(Set set) {
    return uint64_t(set) ? __builtin_ctzll(uint64_t(set)) : 64 + __builtin_ctzll(uint64_t(set >> 64));
}
#define FOR_EACH(point, set) \
    for (Set left = (set); left; left &= left - 1) \
        if (int point = first_of(left); true)

struct Geometry {
    struct Step { int target, block; };
    std::vector<Step> steps[16][POINTS];
    std::vector<int> rays[POINTS][4];
    Set lines[POINTS]{}, between[POINTS][POINTS]{};
    Set sources[16][POINTS]{};     // [piece][target]: where it could step from
    Set block[POINTS][POINTS]{};   // [origin][target]: the leg or the eye
    uint64_t keys[16][POINTS], turn_key;

    Geometry() {
        std::mt19937_64 chance(0);
        turn_key = chance();
        for (int point = 0; point < POINTS; point++) {
            for (auto& row : keys) row[point] = chance();
            add_rays(point);
            for (int side : {RED, BLACK})
                for (int target = 0; target < POINTS; target++) add_step(side, point, target);
        }
    }

    void add_rays(int point) {
        constexpr int ways[4][2] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
        for (int way = 0; way < 4; way++) {
            Set passed = 0;
            for (int file = point % 9, rank = point / 9;;) {
                file += ways[way][0], rank += ways[way][1];
                if (file < 0 || file > 8 || rank < 0 || rank > 9) break;
                int other = rank * 9 + file;
                rays[point][way].push_back(other);
                between[point][other] = passed;
                passed |= only(other);
            }
            lines[point] |= passed;
        }
    }

    void add_step(int side, int origin, int target) {
        int across = target % 9 - origin % 9, up = target / 9 - origin / 9;
        int rank = side ? 9 - target / 9 : target / 9, forward = side ? -up : up;
        int span = across * across + up * up;
        bool in_palace = rank <= 2 && abs(target % 9 - 4) <= 1;
        int kinds[] = {
            span == 1 && in_palace ? GENERAL : 0,
            span == 2 && (JIEQI || in_palace) ? ADVISOR : 0,
            span == 8 && (JIEQI || rank <= 4) ? ELEPHANT : 0,
            span == 5 ? HORSE : 0,
            span == 1 && (forward == 1 || (forward == 0 && rank >= 5)) ? SOLDIER : 0,
        };
        for (int kind : kinds) {
            if (!kind) continue;
            int in_the_way = span > 2 ? origin + across / 2 + up / 2 * 9 : NOWHERE;
            steps[side + kind][origin].push_back({target, in_the_way});
            sources[side + kind][target] |= only(origin);
            if (span > 2) block[origin][target] = only(in_the_way);
        }
    }
};
inline const Geometry GEOMETRY;

// The piece that belongs on one of the starting points.
inline int starting_piece(int point) {
    constexpr int back_rank[5] = {GENERAL, ADVISOR, ELEPHANT, HORSE, CHARIOT};
    int side = point < POINTS / 2 ? RED : BLACK, rank = side ? 9 - point / 9 : point / 9;
    return side + (rank == 3 ? SOLDIER : rank == 2 ? CANNON : back_rank[abs(point % 9 - 4)]);
}

struct Moves {
    int list[128], count = 0;
    void add(int move) { list[count++] = move; }
    int* begin() { return list; }
    int* end() { return list + count; }
    bool has(int move) { return std::find(begin(), end(), move) != end(); }
};

// Small enough to copy, so a move is never taken back.
struct Board {
    Set points[16]{}, occupied = 0;
    uint64_t key = 0;
    uint8_t squares[NOWHERE + 1]{}, side = RED, phase = 0, quiet = 0;
    bool checked = false;
    Set face_down = 0;
    uint8_t pool[16]{};  // by piece
    int16_t mean_worth[2]{};  // of each side's pool, as the search began

    bool is_face_down(int point) const { return JIEQI && face_down >> point & 1; }
    // The number of a piece that is face up, or else that of its side alone.
    int look_of(int point) const { return squares[point] & (is_face_down(point) ? BLACK : 15); }
    int worth(int point) const { return is_face_down(point) ? mean_worth[squares[point] >> 3] : WORTH[squares[point]]; }
    int face_down_count(int whose) const {
        Set army = 0;
        for (int kind = ADVISOR; kind <= SOLDIER; kind++) army |= points[whose + kind];
        return size_of(army & face_down);
    }
    int pool_size(int whose) const { return std::accumulate(pool + whose, pool + whose + 8, 0); }
    int pool_worth(int whose) const { return std::inner_product(pool + whose, pool + whose + 8, WORTH, 0); }
    void flip(int point) { face_down ^= only(point), key ^= GEOMETRY.keys[RED][point]; }
    void take_from_pool(int piece) { key ^= GEOMETRY.keys[BLACK][5 * piece + --pool[piece]]; }
    void turn_up(int point, int piece) { lift(point), put(piece, point), take_from_pool(piece), checked = exposed(side); }
    // A face-down advisor is the one piece that has fewer moves than it would face up.
    bool is_confined(int origin, int target) const {
        return is_face_down(origin) && (squares[origin] & 7) == ADVISOR && target % 9 != 4;
    }

    void put(int piece, int point) { toggle(piece, point), squares[point] = piece, phase += PHASE[piece & 7]; }
    void lift(int point) {
        int piece = squares[point];
        if (is_face_down(point)) flip(point);
        toggle(piece, point), squares[point] = 0, phase -= PHASE[piece & 7];
    }
    void pass() { side ^= BLACK, key ^= GEOMETRY.turn_key; }
    int count(int piece) const { return size_of(points[piece]); }
    int general(int whose) const { return first_of(points[whose + GENERAL]); }

    // False if the move leaves the mover's general attacked. A face-down piece has yet to `turn_up`.
    bool play(int move) {
        int origin = origin_of(move), target = target_of(move), piece = squares[origin];
        quiet = squares[target] ? 0 : quiet + 1;
        if (squares[target]) lift(target);
        if (is_face_down(origin)) flip(target);
        lift(origin), put(piece, target);
        if (exposed(side)) return false;
        pass();
        checked = exposed(side);
        return true;
    }

    bool exposed(int whose) const {
        int ours = general(whose), theirs = general(whose ^ BLACK);
        if (ours % 9 == theirs % 9 && !(GEOMETRY.between[ours][theirs] & occupied)) return true;
        return JIEQI ? attacked(ours, whose ^ BLACK) : attacked_by_attacker(ours, whose ^ BLACK);
    }

    bool attacked(int point, int by) const {
        const auto& g = GEOMETRY;
        for (int kind : {GENERAL, ADVISOR, ELEPHANT})
            FOR_EACH(origin, points[by + kind] & g.sources[by + kind][point])
                if (!(g.block[origin][point] & occupied) && !is_confined(origin, point)) return true;
        return attacked_by_attacker(point, by);
    }

    bool attacked_by_attacker(int point, int by) const {
        const auto& g = GEOMETRY;
        FOR_EACH(origin, points[by + CHARIOT] & g.lines[point])
            if (!(g.between[point][origin] & occupied)) return true;
        FOR_EACH(origin, points[by + CANNON] & g.lines[point])
            if (size_of(g.between[point][origin] & occupied) == 1) return true;
        FOR_EACH(origin, points[by + HORSE] & g.sources[by + HORSE][point])
            if (!(g.block[origin][point] & occupied)) return true;
        return points[by + SOLDIER] & g.sources[by + SOLDIER][point];
    }

    // Legal or not: the biggest victim first, and then the smallest attacker.
    void add_captures(Moves& found) const {
        const auto& g = GEOMETRY;
        Set prey = 0;
        for (int kind = ADVISOR; kind <= SOLDIER; kind++) prey |= points[(side ^ BLACK) + kind];
        auto rough = [&](int point) { return is_face_down(point) ? FACE_DOWN_WORTH : WORTH[squares[point]]; };
        auto add = [&](int origin, int target) {
            if (!is_confined(origin, target)) found.add((rough(target) * 32 - rough(origin)) << 14 | origin << 7 | target);
        };
        for (int kind : {CHARIOT, CANNON})
            FOR_EACH(origin, points[side + kind])
                FOR_EACH(target, prey & g.lines[origin])
                    if (size_of(g.between[origin][target] & occupied) == (kind == CANNON)) add(origin, target);
        for (int kind : {HORSE, SOLDIER, ELEPHANT, ADVISOR, GENERAL})
            FOR_EACH(origin, points[side + kind])
                for (auto [target, block] : g.steps[side + kind][origin])
                    if (squares[target] & 7 && (squares[target] & BLACK) != side && !squares[block] &&
                        (squares[target] & 7) != GENERAL)
                        add(origin, target);
        std::sort(found.begin(), found.end(), std::greater<>());
        for (int& move : found) move &= 0x3FFF;
    }

    void add_quiet_moves(Moves& found) const {
        for (int kind : {CHARIOT, CANNON})
            FOR_EACH(origin, points[side + kind])
                for (auto& ray : GEOMETRY.rays[origin])
                    for (int target : ray) {
                        if (squares[target]) break;
                        found.add(origin << 7 | target);
                    }
        for (int kind : {HORSE, SOLDIER, ELEPHANT, ADVISOR, GENERAL})
            FOR_EACH(origin, points[side + kind])
                for (auto [target, block] : GEOMETRY.steps[side + kind][origin])
                    if (!squares[target] && !squares[block] && !is_confined(origin, target)) found.add(origin << 7 | target);
    }

    Moves legal_moves() const {
        Moves all, legal;
        add_captures(all), add_quiet_moves(all);
        for (int move : all)
            if (Board(*this).play(move)) legal.add(move);
        return legal;
    }

    bool is_quiet_move(int move) const {
        int origin = origin_of(move), target = target_of(move), piece = squares[origin];
        if (!piece || (piece & BLACK) != side || squares[target] || is_confined(origin, target)) return false;
        if ((piece & 7) == CHARIOT || (piece & 7) == CANNON)
            return GEOMETRY.lines[origin] & only(target) && !(GEOMETRY.between[origin][target] & occupied);
        return GEOMETRY.sources[piece][target] & only(origin) && !(GEOMETRY.block[origin][target] & occupied);
    }

    // The points where coming or going might give check.
    Set levers() const {
        int enemy = general(side ^ BLACK);
        Set found = 0;
        FOR_EACH(point, points[side + CHARIOT] | points[side + CANNON]) found |= GEOMETRY.between[enemy][point];
        for (int piece : {side + HORSE, side + ELEPHANT})
            FOR_EACH(point, points[piece] & GEOMETRY.sources[piece][enemy]) found |= GEOMETRY.block[point][enemy];
        return found;
    }

    bool aims(int move) const {
        int enemy = general(side ^ BLACK), piece = squares[origin_of(move)];
        bool slides = (piece & 7) == CHARIOT || (piece & 7) == CANNON;
        return (slides ? GEOMETRY.lines[enemy] : GEOMETRY.sources[piece][enemy]) & only(target_of(move));
    }

private:
    void toggle(int piece, int point) {
        points[piece] ^= only(point), occupied ^= only(point), key ^= GEOMETRY.keys[piece][point];
    }
};
