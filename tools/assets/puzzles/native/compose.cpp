// Compose a mate by continuous check: `compose MOVES SEED`, with boards to start from on the input.
// Pieces are moved until the defender threatens mate and the mover has one of that length. Then
// every piece that plays no part comes off. It prints the first success: a board and its line.
#include <optional>

#include "check_search.hpp"

constexpr int THREAT = 2;  // the defender would mate in this many checks, were it his move
// Positions. The first keeps a proof small enough for Python to repeat it.
constexpr long PROOF_BUDGET = 4000, QUIET_BUDGET = 1'500'000, QUIETER_BUDGET = 500'000;
constexpr int TRIALS = 300, CLIMB = 2000, PATIENCE = 400, POLISH = 300;

CheckSearch search;

struct Problem {
    Board board;
    std::vector<int> line;
    int rival_keys = 0, rival_moves = 0;  // other checks that mate as fast: at first, and later
    int merit = 0;
    int length() const { return (line.size() + 1) / 2; }

    // How often the checking piece merely takes what was put in its way.
    int padding() const {
        int count = 0;
        for (size_t ply = 2; ply < line.size(); ply += 2)
            count += origin_of(line[ply]) == target_of(line[ply - 2]) && target_of(line[ply]) == target_of(line[ply - 1]);
        return count;
    }
};

bool is_threatened(const Board& board) {
    if (board.exposed(RED) || board.exposed(BLACK)) return false;
    search.begin(PROOF_BUDGET);
    return search.mates(passed(board), THREAT);
}

// Of the replies that put mate off longest, a capture is the one that a player expects to see.
int longest_defence(const Board& board, int moves, int quiet) {
    for (int reply : board.legal_moves())
        if (!search.mates(after(board, reply), moves - 1, quiet)) return reply;
    return NO_MOVE;
}

// Long, with one way through, sacrifices and many pieces at work, little plain grabbing,
// and the generals at home.
int merit_of(const Problem& problem) {
    Board board = problem.board;
    int sacrifices = 0, grabs = 0, movers = 0;
    int ranks_out = board.general(RED) / 9 + 9 - board.general(BLACK) / 9;
    Set moved = 0;
    for (size_t ply = 0; ply < problem.line.size(); board.play(problem.line[ply++])) {
        if (ply % 2) continue;
        int origin = origin_of(problem.line[ply]), target = target_of(problem.line[ply]);
        bool is_taken = ply + 1 < problem.line.size() && target_of(problem.line[ply + 1]) == target;
        sacrifices += is_taken && board.worth(origin) > board.worth(target);
        grabs += is_fighter(board.squares[target]) * (ply ? 1 : 3);
        movers += !(moved & only(origin));
        moved = (moved & ~only(origin)) | only(target);
    }
    return 100 * problem.length() - 70 * bool(problem.rival_keys) - 30 * problem.rival_moves +
           20 * std::min(sacrifices, 2) + 8 * std::min(movers, 4) - 8 * grabs - 60 * problem.padding() - 10 * ranks_out;
}

// The mate in `length`, against the defence that is longest even if `quiet` moves need not check.
std::optional<Problem> solved(const Board& start, int length, int quiet) {
    Problem problem{start};
    Board board = start;
    for (int moves = length; moves; moves--) {
        Moves mating;
        for (int move : board.legal_moves())
            if (Board next = after(board, move); next.checked && search.is_lost(next, moves - 1)) mating.add(move);
        if (search.gave_up() || !mating.count) return {};
        if (moves > 1) (moves == length ? problem.rival_keys : problem.rival_moves) += mating.count > 1;
        problem.line.push_back(mating.list[0]), board.play(mating.list[0]);
        if (moves == 1) break;
        int reply = longest_defence(board, moves - 1, quiet);
        if (!reply) return {};
        problem.line.push_back(reply), board.play(reply);
    }
    problem.merit = merit_of(problem);
    return search.gave_up() ? std::nullopt : std::optional(problem);
}

std::optional<Problem> problem_in(const Board& board, int least, int most) {
    if (!is_threatened(board)) return {};
    search.begin(PROOF_BUDGET);
    int length = search.shortest(board, most);
    return length >= least ? solved(board, length, 0) : std::nullopt;
}

// The board after a few of `side`'s nudges that make `is_reached` true.
template <class Test>
std::optional<Board> steered(const Board& start, int side, Test is_reached) {
    for (int trial = 0; trial < TRIALS; trial++) {
        Board board = start;
        for (int nudges = 1 + trial % 6; nudges; nudges--) board = nudged(board, side);
        if (is_reached(board)) return board;
    }
    return {};
}

bool is_finished(const Problem& problem, int length) {
    return problem.length() == length && !problem.rival_keys && problem.rival_moves <= 1 && problem.padding() <= 1;
}

// Keep each nudge that does little harm, until the mate is long enough or stops growing.
Problem climbed(Problem problem, int length) {
    for (int step = 0, stop = PATIENCE, best = 0; step < std::min(stop, CLIMB); step++) {
        Board board = nudged(problem.board, chance() % 2 * BLACK);
        if (board.key == problem.board.key) continue;
        auto next = problem_in(board, problem.length(), length);
        if (!next || next->merit < problem.merit - int(chance() % 10)) continue;
        problem = *next;
        if (problem.merit > best) best = problem.merit, stop = step + (is_finished(problem, length) ? POLISH : PATIENCE);
    }
    return problem;
}

Problem without_clutter(Problem problem) {
    for (int round = 0; round < 2; round++)
        FOR_EACH(point, problem.board.occupied) {
            Board board = problem.board;
            if ((board.squares[point] & 7) == GENERAL) continue;
            board.lift(point);
            auto next = problem_in(board, problem.length(), problem.length());
            if (next && next->merit >= problem.merit && is_finished(*next, problem.length())) problem = *next;
        }
    return problem;
}

// The problem, unless a line with quiet moves mates sooner: one, or as many as the budget allows.
std::optional<Problem> proved(const Problem& problem) {
    search.begin(QUIETER_BUDGET);
    for (int quiet = 2; quiet < problem.length() && !search.gave_up(); quiet++)
        if (search.mates(problem.board, problem.length() - 1, quiet)) return {};
    search.begin(QUIET_BUDGET);
    if (search.mates(problem.board, problem.length() - 1, 1)) return {};
    return solved(problem.board, problem.length(), 1);
}

std::optional<Problem> composed(const Board& start, int length) {
    auto board = steered(start, start.side ^ BLACK, is_threatened);
    if (board) board = steered(*board, start.side, [&](const Board& it) { return problem_in(it, 2, 4); });
    auto problem = board ? problem_in(*board, 2, 4) : std::nullopt;
    if (problem) problem = climbed(*problem, length);
    if (!problem || !is_finished(*problem, length)) return {};
    problem = proved(without_clutter(*problem));
    return problem && is_finished(*problem, length) ? problem : std::nullopt;
}

int main(int, char** arguments) {
    int length = atoi(arguments[1]);
    chance.seed(100 * atoi(arguments[2]) + length);
    for (Board start; read_board(start);)
        if (auto problem = composed(start, length)) {
            write_board(problem->board, problem->line);
            break;
        }
}
