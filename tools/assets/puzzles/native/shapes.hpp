// Rough tests of whether a move has the shape of a tactic. game/coach/ideas/tactics.py decides.
#pragma once
#include <map>
#include <string>

#include "boards.hpp"

// Whether the piece on `origin` bears on `target`, whoever stands there.
inline bool bears_on(const Board& board, int origin, int target) {
    int piece = board.squares[origin], kind = piece & 7;
    if (kind == CHARIOT || kind == CANNON)
        return GEOMETRY.lines[origin] & only(target) &&
               size_of(GEOMETRY.between[origin][target] & board.occupied) == (kind == CANNON);
    return GEOMETRY.sources[piece][target] & only(origin) && !(GEOMETRY.block[origin][target] & board.occupied);
}

inline Set fighters(const Board& board, int side) {
    return board.points[side + CHARIOT] | board.points[side + HORSE] | board.points[side + CANNON];
}

// A move, with the boards before and after it.
struct Change {
    const Board &before, &next;
    int origin, target;

    int mover() const { return before.side; }
    Set prey() const { return fighters(next, next.side); }

    // A cannon that stood still now fires across `point`.
    bool opens_fire_across(int point) const {
        FOR_EACH(cannon, next.points[mover() + CANNON] & ~only(target))
            FOR_EACH(victim, prey() | next.points[next.side + GENERAL])
                if (GEOMETRY.between[cannon][victim] & only(point) && bears_on(next, cannon, victim) &&
                    !bears_on(before, cannon, victim))
                    return true;
        return false;
    }

    bool is_stuck(int point) const {
        Moves moves = next.legal_moves();
        return !next.checked && std::none_of(moves.begin(), moves.end(), [&](int move) { return origin_of(move) == point; });
    }

    // The move lands on a leg or an eye, and what that piece guarded is attacked, or it is stuck.
    bool blocks(int kind) const {
        if (before.squares[target]) return false;
        FOR_EACH(point, next.points[next.side + kind])
            for (auto [step, block] : GEOMETRY.steps[next.side + kind][point])
                if (block == target)
                    FOR_EACH(victim, prey() & (only(step) | only(point)))
                        if (next.attacked(victim, mover()) && (victim == step || is_stuck(point))) return true;
        return false;
    }

    bool takes_a_guard() const {
        if (!before.squares[target]) return false;
        FOR_EACH(victim, prey())
            if (bears_on(before, target, victim) && next.attacked(victim, mover())) return true;
        return false;
    }

    // A piece that cannot leave without uncovering its general or a chariot, and could before.
    bool pins() const {
        auto shields = [&](Board board, int front) {
            board.lift(front);
            FOR_EACH(chariot, board.points[next.side + CHARIOT])
                if (board.attacked(chariot, mover()) && !next.attacked(chariot, mover())) return true;
            return board.exposed(next.side);
        };
        if (next.checked) return false;
        FOR_EACH(front, prey())
            if (shields(next, front) && !shields(before, front)) return true;
        return false;
    }

    // A piece is attacked, and so is every point that it can go to.
    bool traps() const {
        if (next.checked) return false;
        FOR_EACH(victim, prey()) {
            if (!next.attacked(victim, mover())) continue;
            Moves moves = all_moves(next);
            auto escapes = [&](int move) {
                Board fled = next;
                return origin_of(move) == victim && fled.play(move) && !fled.attacked(target_of(move), mover());
            };
            if (std::none_of(moves.begin(), moves.end(), escapes)) return true;
        }
        return false;
    }
};

using Shape = bool (*)(const Change&);

// By the values of TacticKind.
inline const std::map<std::string, Shape> SHAPES = {
    {"pin", [](const Change& it) { return it.pins(); }},
    {"making a screen", [](const Change& it) { return !it.before.squares[it.target] && it.opens_fire_across(it.target); }},
    {"removing a screen", [](const Change& it) { return it.opens_fire_across(it.origin); }},
    {"trap", [](const Change& it) { return it.traps(); }},
    {"removing a defender", [](const Change& it) { return it.takes_a_guard(); }},
    {"blocked leg", [](const Change& it) { return it.blocks(HORSE); }},
    {"blocked eye", [](const Change& it) { return it.blocks(ELEPHANT); }},
};
