// A few pieces on a board: their moves forwards and backwards, and the number of a placement.
// Points and piece codes are those of game/tablebases/material.py.
#pragma once
#include <algorithm>
#include <array>
#include <vector>

enum Kind { GENERAL = 1, ADVISOR, ELEPHANT, HORSE, CHARIOT, CANNON, SOLDIER };
constexpr int RED = 0, BLACK = 1, FILES = 9, RANKS = 10, POINTS = 90, CODES = 16;
constexpr int NOWHERE = POINTS;  // an extra point that is always empty
constexpr int NOBODY = -1, MOST_PIECES = 10;
using Material = std::vector<int>;  // piece codes, in rising order

inline int kind_of(int code) { return code % 8; }
inline int side_of(int code) { return code / 8; }
inline bool slides(int code) { return kind_of(code) == CHARIOT || kind_of(code) == CANNON; }
inline int own_rank(int code, int point) {
    return side_of(code) == RED ? point / FILES : RANKS - 1 - point / FILES;
}

inline bool can_stand(int code, int point) {
    int file = point % FILES, rank = own_rank(code, point);
    bool in_palace = file >= 3 && file <= 5 && rank <= 2;
    switch (kind_of(code)) {
        case GENERAL: return in_palace;
        case ADVISOR: return in_palace && (file + rank) % 2 == 1;
        case ELEPHANT: return rank <= 4 && rank % 2 == 0 && (file + rank) % 4 == 2;
        case SOLDIER: return rank >= 5 || (rank >= 3 && file % 2 == 0);
        default: return true;
    }
}

// The leg or eye that must be empty for a step: NOWHERE if it has none, NOBODY if it is no step.
inline int gate_of(int code, int origin, int target) {
    if (!can_stand(code, origin) || !can_stand(code, target)) return NOBODY;
    int files = target % FILES - origin % FILES, ranks = target / FILES - origin / FILES;
    int square = files * files + ranks * ranks;
    bool forward = own_rank(code, target) > own_rank(code, origin);
    bool sideways = ranks == 0 && own_rank(code, origin) >= 5;
    switch (kind_of(code)) {
        case GENERAL: return square == 1 ? NOWHERE : NOBODY;
        case ADVISOR: return square == 2 ? NOWHERE : NOBODY;
        case ELEPHANT: return square == 8 ? (origin + target) / 2 : NOBODY;
        case HORSE: return square == 5 ? origin + files / 2 + ranks / 2 * FILES : NOBODY;
        case SOLDIER: return square == 1 && (forward || sideways) ? NOWHERE : NOBODY;
        default: return NOBODY;
    }
}

struct Geometry {
    struct Step { int point, gate; };
    std::vector<Step> steps[CODES][POINTS], steps_back[CODES][POINTS];
    signed char gates[CODES][POINTS][POINTS];
    std::vector<int> rays[POINTS][4];

    Geometry() {
        for (int origin = 0; origin < POINTS; origin++) {
            for (int code = 0; code < CODES; code++)
                for (int target = 0; target < POINTS; target++) {
                    int gate = gates[code][origin][target] = gate_of(code, origin, target);
                    if (gate == NOBODY) continue;
                    steps[code][origin].push_back({target, gate});
                    steps_back[code][target].push_back({origin, gate});
                }
            for (int p = origin + FILES; p < POINTS; p += FILES) rays[origin][0].push_back(p);
            for (int p = origin - FILES; p >= 0; p -= FILES) rays[origin][1].push_back(p);
            for (int p = origin + 1; p % FILES; p++) rays[origin][2].push_back(p);
            for (int p = origin; p % FILES; p--) rays[origin][3].push_back(p - 1);
        }
    }
};
inline const Geometry GEOMETRY;

// A piece is its place in the material.
struct Board {
    const Material& codes;
    std::array<int, MOST_PIECES> points{};
    std::array<signed char, POINTS + 1> piece_on;
    bool overlaps = false;

    explicit Board(const Material& material) : codes(material) { piece_on.fill(NOBODY); }
    int pieces() const { return codes.size(); }
    bool empty(int point) const { return piece_on[point] == NOBODY; }

    void put(int piece, int point) {
        overlaps |= !empty(point);
        points[piece] = point;
        piece_on[point] = piece;
    }

    // How many pieces stand between two points, or -1 if they share no line.
    int screens(int one, int other) const {
        int stride = one % FILES == other % FILES ? FILES : one / FILES == other / FILES ? 1 : 0;
        if (!stride) return -1;
        int count = 0;
        for (int p = std::min(one, other) + stride; p < std::max(one, other); p += stride)
            count += !empty(p);
        return count;
    }

    bool attacks(int piece, int point) const {
        int code = codes[piece];
        if (slides(code)) return screens(points[piece], point) == (kind_of(code) == CANNON);
        int gate = GEOMETRY.gates[code][points[piece]][point];
        return gate != NOBODY && empty(gate);
    }

    bool in_check(int side) const {
        int general = 0;
        while (codes[general] != side * 8 + GENERAL) general++;
        for (int piece = 0; piece < pieces(); piece++) {
            if (side_of(codes[piece]) == side) continue;
            bool is_general = kind_of(codes[piece]) == GENERAL;
            if (is_general ? screens(points[piece], points[general]) == 0
                           : attacks(piece, points[general]))
                return true;
        }
        return false;
    }

    // Visit (piece, point) for each move of `side` that takes nothing, whether or not it is safe
    // for the general. Backwards, the point is where the piece may have come from.
    template <class Visit>
    void quiet_moves(int side, bool backwards, Visit visit) const {
        for (int piece = 0; piece < pieces(); piece++) {
            int code = codes[piece], origin = points[piece];
            if (side_of(code) != side) continue;
            for (auto step : (backwards ? GEOMETRY.steps_back : GEOMETRY.steps)[code][origin])
                if (empty(step.point) && empty(step.gate)) visit(piece, step.point);
            if (!slides(code)) continue;
            for (auto& ray : GEOMETRY.rays[origin])
                for (int point : ray) {
                    if (!empty(point)) break;
                    visit(piece, point);
                }
        }
    }

    // Visit (piece, victim) for each capture by `side`, likewise.
    template <class Visit>
    void captures(int side, Visit visit) const {
        for (int piece = 0; piece < pieces(); piece++) {
            if (side_of(codes[piece]) != side) continue;
            for (int victim = 0; victim < pieces(); victim++)
                if (side_of(codes[victim]) != side && kind_of(codes[victim]) != GENERAL &&
                    attacks(piece, points[victim]))
                    visit(piece, victim);
        }
    }
};

// A position's number has a digit for the side to move, then one for each code: the place of
// its one or two points among all that it can have, in rising order.
struct Numbering {
    struct Digit {
        int first, last;  // its pieces, which are the same unless it has a pair
        int weight;
        std::vector<std::array<int, 2>> places;
        std::vector<int> worth = std::vector<int>(POINTS * POINTS);  // by both points
    };
    Material codes;
    std::vector<Digit> digits;
    std::array<int, MOST_PIECES> digit_of{};
    int placements = 1;

    explicit Numbering(const Material& material) : codes(material) {
        for (int last = codes.size() - 1; last >= 0;) {
            int code = codes[last], first = last - (last && codes[last - 1] == code);
            Digit digit{first, last, placements, {}};
            for (int one = 0; one < POINTS; one++)
                for (int other = one; other < POINTS; other++) {
                    if ((one == other) != (first == last)) continue;
                    if (!can_stand(code, one) || !can_stand(code, other)) continue;
                    int worth = digit.places.size() * digit.weight;
                    digit.worth[one * POINTS + other] = digit.worth[other * POINTS + one] = worth;
                    digit.places.push_back({one, other});
                }
            placements *= digit.places.size();
            digit_of[first] = digit_of[last] = digits.size();
            digits.push_back(digit);
            last = first - 1;
        }
    }

    int positions() const { return 2 * placements; }
    int turn(int number) const { return number >= placements; }

    int number(const std::array<int, MOST_PIECES>& points, int turn) const {
        int sum = turn * placements;
        for (auto& digit : digits)
            sum += digit.worth[points[digit.first] * POINTS + points[digit.last]];
        return sum;
    }

    // The number after `piece` goes to `point` and the turn changes.
    int moved(int number, const Board& board, int piece, int point) const {
        auto& digit = digits[digit_of[piece]];
        int one = board.points[digit.first], other = board.points[digit.last];
        number += (turn(number) ? -placements : placements) - digit.worth[one * POINTS + other];
        if (piece == digit.first) one = point;
        if (piece == digit.last) other = point;
        return number + digit.worth[one * POINTS + other];
    }

    Board board(unsigned number) const {
        Board board(codes);
        for (auto& digit : digits) {
            unsigned base = digit.places.size();
            auto [one, other] = digit.places[number % base];
            number /= base;
            board.put(digit.first, one);
            if (digit.last != digit.first) board.put(digit.last, other);
        }
        return board;
    }
};
