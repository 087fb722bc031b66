// An exhaustive search for mates in which every attacking move checks, but for a few quiet ones.
#pragma once
#include "boards.hpp"

class CheckSearch {
public:
    // Forget everything. After `budget` more positions it gives up, and its answers mean nothing.
    void begin(long budget) { left = budget, salt += 0x9E3779B97F4A7C15; }
    bool gave_up() const { return left < 0; }

    // The fewest checks in which the mover mates, or 0 if that is more than `most`.
    int shortest(const Board& board, int most) {
        for (int moves = 1; moves <= most && !gave_up(); moves++)
            if (mates(board, moves)) return moves;
        return 0;
    }

    // Whether the mover mates within `moves`, of which `quiet` need not check.
    bool mates(const Board& board, int moves, int quiet = 0) {
        if (moves <= 0) return false;
        uint64_t key = (board.key ^ salt) + quiet;
        Known& slot = table[key % table.size()];
        Known known = slot.key == key ? slot : Known{key};
        if (moves >= known.enough || moves <= known.too_few) return moves >= known.enough;
        if (--left < 0) return false;
        bool found = tries(board, moves, quiet, true) || (quiet && tries(board, moves, quiet - 1, false));
        (found ? known.enough : known.too_few) = moves;
        slot = known;
        return found;
    }

    // Whether every reply, if there is one, is mated within `moves`.
    bool is_lost(const Board& board, int moves, int quiet = 0) {
        Moves replies = all_moves(board);
        int& last = last_defence[moves];
        if (int* at = std::find(replies.begin(), replies.end(), last); at != replies.end())
            std::rotate(replies.begin(), at, at + 1);
        for (int reply : replies)
            if (Board next = board; next.play(reply) && !mates(next, moves, quiet)) return last = reply, false;
        return true;
    }

private:
    struct Known { uint64_t key = 0; int too_few = 0, enough = 99; };
    std::vector<Known> table = std::vector<Known>(1 << 19);
    uint64_t salt = 0;
    long left = 0;
    int last_defence[32]{};

    bool tries(const Board& board, int moves, int quiet, bool checking) {
        Set levers = board.levers();
        for (int move : all_moves(board)) {
            if (checking && !may_check(board, levers, move)) continue;
            Board next = board;
            if (next.play(move) && next.checked == checking && is_lost(next, moves - 1, quiet)) return true;
        }
        return false;
    }
};
