// Find slips that seem to lose material: `blows MOVES SEED [TACTIC]`, with boards on the input.
// It prints the board after each such slip, and the one move that wins. Fairy-Stockfish judges them.
// A tactic is rare, so it is also looked for with a few pieces moved.
#include <set>

#include "shapes.hpp"

constexpr int SOLDIERS[8] = {0, 0, 2, 2, 4, 9, 4, 1};  // the worth of each kind
constexpr int LEAST_GAIN = 3, TRIALS = 5000, VARIATIONS = 100, SETTINGS = 6;

int taken_by(const Board& board, int move) { return SOLDIERS[board.squares[target_of(move)] & 7]; }

// Whether the mover gains that much by captures alone, with both sides free to stop.
bool takes_back(const Board& board, int gain) {
    Moves captures;
    board.add_captures(captures);
    for (int move : captures)
        if (int worth = taken_by(board, move); worth >= gain)
            if (Board next = board; next.play(move) && !takes_back(next, worth - gain + 1)) return true;
    return false;
}

bool holds(const Board& board, int gain, int moves, int quiet);

bool wins_with(const Board& board, int move, int gain, int moves, int quiet) {
    int worth = taken_by(board, move);
    if (moves == 1 && worth < gain) return false;
    Board next = board;
    if (!next.play(move)) return false;
    if (moves > 1 && !worth && !next.checked && !quiet--) return false;
    return !holds(next, gain - worth, moves - 1, quiet);
}

// Whether the mover gains that much within `moves`: checks, captures and `quiet` others.
bool wins(const Board& board, int gain, int moves, int quiet) {
    for (int move : all_moves(board))
        if (wins_with(board, move, gain, moves, quiet)) return true;
    return false;
}

// Whether the defender, who is to move, can lose less than `gain` from here.
bool holds(const Board& board, int gain, int moves, int quiet) {
    if (!moves) return gain > 0 || takes_back(board, 1 - gain);
    // Most moves threaten nothing, and passing shows that soonest.
    if (gain > 0 && !board.checked && !wins(passed(board), gain, moves, quiet)) return true;
    bool is_mated = true;
    for (int reply : all_moves(board))
        if (Board next = board; next.play(reply)) {
            int owed = gain + taken_by(board, reply);
            if (owed > 0 && !wins(next, owed, moves, quiet)) return true;
            is_mated = false;
        }
    return is_mated;  // a mate is another kind of puzzle
}

// The one move that wins material in `length` moves, if none does so sooner and it has `shape`.
int only_blow(const Board& board, int length, Shape shape) {
    if (wins(board, LEAST_GAIN, 1, 0) != (length == 1)) return NO_MOVE;
    Moves blows, others;
    auto is_blow = [&](int move) { return wins_with(board, move, LEAST_GAIN, length, length == 2); };
    for (int move : all_moves(board))
        // In a long line, looking beyond checks for the first move costs more than it finds.
        if (Board next = board; next.play(move) && (length < 3 || next.checked)) {
            if (shape && !shape({board, next, origin_of(move), target_of(move)})) others.add(move);
            else if (is_blow(move)) blows.add(move);
        }
    if (blows.count != 1 || std::any_of(others.begin(), others.end(), is_blow)) return NO_MOVE;
    return length > 2 && wins(board, LEAST_GAIN, length - 1, 0) ? NO_MOVE : blows.list[0];
}

// The mover's lead in material.
int lead_of(const Board& board) {
    int lead = 0;
    for (int kind = ADVISOR; kind <= SOLDIER; kind++)
        lead += SOLDIERS[kind] * (board.count(board.side + kind) - board.count((board.side ^ BLACK) + kind));
    return lead;
}

// Few blows are far enough ahead of the next best move, so each is offered in many settings,
// all of them about level in material.
void print_settings(const Board& start, int blow, int length, Shape shape) {
    for (int trial = 0, printed = 0; trial < 20 * SETTINGS && printed < SETTINGS; trial++) {
        Board board = nudged(nudged(start, RED), BLACK);
        for (int lifts = chance() % 12; lifts; lifts--)
            if (int point = chance() % POINTS; (board.squares[point] & 7) > GENERAL) board.lift(point);
        if (board.exposed(RED) || board.exposed(BLACK) || abs(lead_of(board)) > 2) continue;
        if (only_blow(board, length, shape) == blow) write_board(board, {blow}), printed++;
    }
}

std::set<int> met;  // the blows that have had their settings

void print_slips(const Board& board, int length, Shape shape) {
    for (int slip : board.legal_moves()) {
        if (length == 1 && taken_by(board, slip)) continue;  // taking back is no puzzle
        Board start = after(board, slip);
        int blow = only_blow(start, length, shape);
        if (!blow) continue;
        if (!shape) write_board(start, {blow});
        else if (!start.checked && met.insert(blow).second) print_settings(start, blow, length, shape);
    }
}

// Whether the mover has a move of that shape, and nothing to take at once.
bool is_promising(const Board& board, Shape shape) {
    if (board.exposed(RED) || board.exposed(BLACK)) return false;
    for (int move : all_moves(board))
        if (Board next = board; next.play(move) && shape({board, next, origin_of(move), target_of(move)}))
            return !wins(board, LEAST_GAIN, 1, 0);
    return false;
}

int main(int count, char** arguments) {
    int length = atoi(arguments[1]);
    chance.seed(atoi(arguments[2]));
    Shape shape = count > 3 ? SHAPES.at(arguments[3]) : nullptr;
    for (Board board; read_board(board);) {
        met.clear();
        print_slips(board, length, shape);
        for (int trial = 0, tried = 0; shape && met.empty() && trial < TRIALS && tried < VARIATIONS; trial++) {
            Board varied = board;
            for (int nudges = 2 + trial % 4; nudges; nudges--) varied = nudged(varied, nudges % 2 * BLACK);
            if (is_promising(passed(varied), shape)) print_slips(varied, length, shape), tried++;
        }
    }
}
