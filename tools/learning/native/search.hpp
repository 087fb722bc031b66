// game/bot/search/alphabeta.py and game/bot/jieqi/search.py again, step for step. They have the
// reasons. It has no tablebases and knows no chase. A change to them or to pruning.py belongs here too.
#pragma once
#include <cmath>

#include "network.hpp"

enum { MATE = 30000, MATE_BOUND = 29000, INFINITE = MATE + 1, FOUL = 20000, MAX_PLY = 100 };
enum { MOVE_LIMIT = JIEQI ? 80 : 100, FADE_AFTER = 20, FADE_PLIES = 120 };
enum { AT_LEAST = 1, AT_MOST, EXACT };
enum { REMEMBERED, CAPTURES, KILLERS, QUIET, PUT_OFF };

#define MARGINS(X) \
    X(futility, 55) X(rising, 37) X(delta, 40) X(patience, 2) X(growth, 15) X(lateness, 200) X(window, 10) \
    X(hope, 45) X(hope_depth, 3) X(lead_depth, 4) X(pass_depth, 2) X(blind_depth, 4) X(floor, 1) X(thrifty, 1) \
    X(line_patience, 2) X(check_patience, 2) X(most_doubt, 6) X(doubt_a_ply, 12) X(history_scale, 256) \
    X(glance_depth, 1) X(preview_reduction, 4) X(turn_reduction, 1)
struct Margins {
#define X(name, value) int name = value;
    MARGINS(X)
#undef X
};

class Search {
public:
    Margins m;
    int best, score;

    explicit Search(const Network& network) : network(network) {}

    void new_game() {
        memset(history, 0, sizeof history), memset(killers, 0, sizeof killers), memset(table, 0, sizeof table);
        for (int depth = 0; depth < 32; depth++)
            for (int tried = 0; tried < 128; tried++)
                reductions[depth][tried] = int(0.5 + log(depth + 1) * log(tried + 1) * 100 / m.lateness);
    }

    // Sets `best` and `score` for the last of `game`, which has the legal `moves`.
    void run(const std::vector<Board>& game, Moves moves, long budget) {
        height = std::min<int>(game.back().quiet, game.size() - 1);
        for (int n = 0; n <= height; n++) line[n].board = game[game.size() - 1 - height + n], line[n].move = -1;
        root = line + height;
        for (int side : {RED, BLACK})
            root->board.mean_worth[side >> 3] = root->board.pool_worth(side) / std::max(root->board.pool_size(side), 1);
        for (int side : {RED, BLACK}) network.sum(root->board, side, root->sums[side >> 3]), root->summed[side >> 3] = true;
        first_order(moves), root->standing = -INFINITE;
        nodes = 0, max_nodes = 1L << 60, stopped = false, score = 0, best = moves.list[0];
        for (int depth = 1; depth < 30 && !stopped && depth < 2 * (MATE - abs(score)) + 3; depth++) {
            int window = depth > 3 ? m.window : 2 * INFINITE;
            int alpha = std::max(score - window, -INFINITE), beta = std::min(score + window, +INFINITE);
            while (!stopped) {
                int found = search_root(moves, depth, alpha, beta);
                window *= 3;
                if (found <= alpha) alpha = std::max(found - window, -INFINITE);
                else if (found >= beta) beta = std::min(found + window, +INFINITE);
                else break;
            }
            max_nodes = budget;
        }
    }

private:
    struct Node {
        Board board;
        int move;  // the move that led here
        int standing;  // its evaluation, or -INFINITE in check
        bool summed[2];
        Network::Sum sums[2];
    };
    struct Entry { uint64_t key; int16_t depth, score, move, standing; uint8_t bound; };
    static constexpr int TABLE_SIZE = 1 << 14;

    const Network& network;
    Node line[MOVE_LIMIT + MAX_PLY + 30], *root;
    Entry table[TABLE_SIZE];
    int16_t history[2][90 << 7], killers[MAX_PLY + 30][2];
    int reductions[32][128], height;
    long nodes, max_nodes;
    bool stopped;

    bool push(Node* node, int move) {
        Node* next = node + 1;
        next->board = node->board, next->move = move, next->summed[0] = next->summed[1] = false;
        if (move == NO_MOVE) return next->board.pass(), true;
        return next->board.play(move);
    }

    // Sums are only brought up to date when a position is evaluated.
    const Network::Sum& sum(Node* node, int view) {
        if (node->summed[view]) return node->sums[view];
        if (node->move == NO_MOVE) return sum(node - 1, view);
        network.move(node[-1].board, node->move, view << 3, sum(node - 1, view), node->sums[view]);
        node->summed[view] = true;
        return node->sums[view];
    }

    int evaluate(Node* node) {
        int score = network.evaluate(node->board, sum(node, node->board.side >> 3)), quiet = node->board.quiet;
        return quiet > FADE_AFTER ? score * (FADE_PLIES + FADE_AFTER - quiet) / FADE_PLIES : score;
    }

    void first_order(Moves& moves) {
        Moves quiet;
        int odds[128];
        for (int move : moves)
            if (!root->board.squares[target_of(move)]) quiet.add(move);
        sort_quiet(root->board, quiet, true, odds);
        std::copy(quiet.begin(), quiet.end(), moves.end() - quiet.count);
        const Entry& entry = table[root->board.key % TABLE_SIZE];
        if (entry.key == root->board.key)
            std::stable_partition(moves.begin(), moves.end(), [&](int move) { return move == entry.move; });
    }

    int search_root(Moves& moves, int depth, int alpha, int beta) {
        int most = -INFINITE;
        for (int tried = 0; tried < moves.count && alpha < beta; tried++) {
            int move = moves.list[tried];
            bool quiet = !root->board.squares[target_of(move)] && !root->board.checked;
            push(root, move);
            bool late = quiet && depth > 2 && tried > 2 && !root[1].board.checked;
            int found = search_move(root, depth, alpha, beta, tried, late ? std::max(reductions[depth][tried] - 1, 0) : 0);
            if (stopped) break;
            most = std::max(most, found);
            if (found > alpha) {
                alpha = score = found, best = move;
                std::rotate(moves.list, moves.list + tried, moves.list + tried + 1);
            }
        }
        return most;
    }

    int search_move(Node* node, int depth, int alpha, int beta, int tried, int reduction) {
        if (tried) {
            int score = -search(node + 1, depth - 1 - reduction, -alpha - 1, -alpha);
            if (score > alpha && reduction) score = -search(node + 1, depth - 1, -alpha - 1, -alpha);
            if (score <= alpha || score >= beta) return score;
        }
        return -search(node + 1, depth - 1, -beta, -alpha);
    }

    int repetition(Node* node) {
        bool we_check = true, they_check = node->board.checked;
        for (int back = 1; node - back >= line && back <= node->board.quiet; back++) {
            if (node[1 - back].move == NO_MOVE) break;
            if (node[-back].board.key == node->board.key) return FOUL * (they_check - we_check);
            if (!node[-back].board.checked) (back % 2 ? we_check : they_check) = false;
        }
        return INFINITE;
    }

    static int nearer(int score, int plies) {
        return abs(score) < MATE_BOUND ? score : score > 0 ? score + plies : score - plies;
    }

    static int mean(const uint8_t* pool, const int* scores) {
        double wins = 0, losses = 0;
        int least = INFINITE, most = -INFINITE;
        for (int kind = ADVISOR; kind <= SOLDIER; kind++)
            if (pool[kind]) {
                double odds = exp(scores[kind] / double(LOGISTIC));
                wins += pool[kind] * odds / (1 + odds), losses += pool[kind] / (1 + odds);
                least = std::min(least, scores[kind]), most = std::max(most, scores[kind]);
            }
        return least >= FOUL ? least : most <= -FOUL ? most : lround(LOGISTIC * log(wins / losses));
    }

    int chance(Node* node, int depth, int alpha, int beta) {
        const Board waiting = node->board;
        const int point = target_of(node->move), whose = waiting.side ^ BLACK;
        const uint8_t* pool = waiting.pool + whose;
        int scores[8], typical = 0;
        for (int kind : {HORSE, CANNON, ADVISOR, ELEPHANT, SOLDIER, CHARIOT})
            if (pool[kind] > pool[typical]) typical = kind;
        for (int view : {0, 1}) sum(node, view);
        auto as = [&](int kind, auto judge) {
            auto swap_rows = [&](int times) {
                for (int side : {RED, BLACK}) {
                    node->sums[side >> 3].add(network.rows[input(whose + kind, point, side)], times);
                    node->sums[side >> 3].add(network.rows[input(whose, point, side)], -times);
                }
            };
            node->board.turn_up(point, whose + kind), swap_rows(1);
            int score = judge();
            node->board = waiting, swap_rows(-1);
            return score;
        };
        auto search_as = [&](int kind, int depth, int alpha, int beta) {
            return as(kind, [&] { return search(node, depth, alpha, beta); });
        };
        if (pool[typical] == waiting.pool_size(whose)) return search_as(typical, depth, alpha, beta);

        bool glancing = depth <= m.glance_depth;
        int preview = glancing ? -1 : std::max(depth - m.preview_reduction, 0), expected, shift;
        Entry& entry = table[waiting.key % TABLE_SIZE];
        if (entry.key == waiting.key && entry.depth >= preview) preview = entry.depth, expected = entry.score, shift = entry.standing;
        else {
            int kinds = 0;
            for (int kind = ADVISOR; kind <= SOLDIER; kind++)
                if (pool[kind])
                    kinds++, scores[kind] = glancing ? as(kind, [&] { return evaluate(node); }) : search_as(kind, preview, -INFINITE, INFINITE);
            if (glancing) nodes += kinds / 2;
            if (stopped) return alpha;
            expected = mean(pool, scores), shift = expected - scores[typical];
            if (abs(expected) >= FOUL || abs(scores[typical]) >= FOUL) return expected;
            entry = {waiting.key, int16_t(preview), int16_t(expected), NO_MOVE, int16_t(shift), EXACT};
        }
        depth -= m.turn_reduction;
        if (preview >= std::max(depth, 0)) return expected;
        auto shifted = [&](int bound) { return abs(bound) < FOUL ? bound - shift : bound; };
        int score = search_as(typical, depth, shifted(alpha), shifted(beta));
        if (abs(score) < FOUL) return score + shift;
        for (int kind = ADVISOR; kind <= SOLDIER; kind++)
            if (pool[kind]) scores[kind] = kind == typical ? score : search_as(kind, depth, alpha, beta);
        return mean(pool, scores);
    }

    int search(Node* node, int depth, int alpha, int beta) {
        const Board& board = node->board;
        if (node->move != NO_MOVE && board.is_face_down(target_of(node->move))) return chance(node, depth, alpha, beta);
        int ply = node - root;
        if (board.quiet >= 4)
            if (int score = repetition(node); score != INFINITE) return score;
        if (board.quiet >= MOVE_LIMIT) return 0;
        if (board.checked) depth = std::max(depth, 0) + 1;
        if (depth <= 0 || ply >= MAX_PLY) return quiesce(node, alpha, beta);
        if (++nodes >= max_nodes) stopped = true;
        if (stopped || alpha >= MATE - ply - 1) return alpha;

        bool scouting = beta - alpha == 1;
        Entry& entry = table[board.key % TABLE_SIZE];
        int remembered = NO_MOVE, standing;
        if (entry.key != board.key) standing = board.checked ? 0 : evaluate(node);
        else {
            remembered = entry.move, standing = entry.standing;
            int score = nearer(entry.score, -ply);
            bool in_time = abs(entry.score) < MATE_BOUND || board.quiet + MATE - abs(entry.score) <= MOVE_LIMIT;
            if (in_time && entry.depth >= depth && scouting && board.quiet + depth < MOVE_LIMIT &&
                entry.bound & (score >= beta ? AT_LEAST : AT_MOST))
                return score;
        }

        node->standing = board.checked ? -INFINITE : standing;
        bool may_bet = abs(beta) < FOUL && board.phase > 2, betting = may_bet && scouting && !board.checked;
        if (betting && standing >= beta) {
            int margin = m.futility * depth - (ply >= 2 && standing > node[-2].standing ? m.rising : 0);
            if (depth <= m.lead_depth && standing - margin >= beta) return standing;
            if (depth >= m.pass_depth && node->move != NO_MOVE) {
                push(node, NO_MOVE);
                int score = -search(node + 1, depth - 4 - depth / 4, -beta, -alpha);
                if (score >= beta) return score < FOUL ? score : beta;
            }
        }
        if (depth >= m.blind_depth && remembered == NO_MOVE) depth--;

        int most = ply - MATE, best_move = NO_MOVE, bound = AT_MOST;
        int patience = (m.patience + m.growth * depth * depth / 10) * (scouting ? 1 : m.line_patience);
        if (board.checked) patience = scouting && depth <= 2 ? m.check_patience : INFINITE;
        if (!may_bet) patience = INFINITE;
        int hope = standing + m.hope * (depth + 1);
        if (betting && depth <= m.hope_depth && hope <= alpha) most = hope, patience = 0;
        Moves tried, put_off;
        Set levers = 0;
        bool idle = !patience;
        for (int stage = REMEMBERED; stage <= PUT_OFF && most < beta; stage++) {
            if (stage == KILLERS && patience != INFINITE) levers = board.levers();
            Moves found = stage == PUT_OFF ? put_off : moves(node, stage, remembered);
            bool rated = stage == QUIET && !board.checked && !idle;
            int odds[128];
            if (stage == QUIET && !idle) sort_quiet(board, found, rated, odds);
            for (int n = 0; n < found.count; n++) {
                int move = found.list[n], origin = origin_of(move), target = target_of(move);
                int doubt = rated ? odds[0] - odds[n] : 0;
                if (betting && doubt > m.most_doubt + 6 * depth) patience = 0, idle = most > -FOUL;
                bool must_check = idle && !board.squares[target];
                if (must_check && !board.aims(move) && !(levers & (only(origin) | only(target)))) continue;
                if (stage == CAPTURES && m.thrifty && !board.checked && loses_material(board, move)) {
                    put_off.add(move);
                    continue;
                }
                if (tried.has(move) || !push(node, move)) continue;
                const Board& after = node[1].board;
                if (must_check && !after.checked) continue;
                int reduction = 0;
                if (stage == QUIET && depth > 1 && !board.checked && !after.checked) {
                    reduction = reductions[std::min(depth, 31)][tried.count] + doubt / m.doubt_a_ply;
                    if (reduction && !scouting) reduction--;
                }
                int score = search_move(node, depth, alpha, beta, tried.count, reduction);
                if (stopped) return alpha;
                tried.add(move);
                if (score > most) most = score;
                if (score > alpha) alpha = score, best_move = move, bound = EXACT;
                if (score >= beta) break;
                idle = tried.count >= patience && most > -FOUL;
            }
        }
        if (most >= beta) {
            bound = AT_LEAST;
            if (best_move && !board.squares[target_of(best_move)]) reward(node, best_move, tried, depth);
        }
        if (m.floor && idle) most = std::max(most, std::min(node->standing, alpha));
        entry = {board.key, int16_t(depth), int16_t(nearer(most, ply)), int16_t(best_move ? best_move : remembered),
                 int16_t(standing), uint8_t(bound)};
        return most;
    }

    int quiesce(Node* node, int alpha, int beta) {
        const Board& board = node->board;
        nodes++;
        Entry& entry = table[board.key % TABLE_SIZE];
        bool known = m.thrifty && entry.key == board.key;
        int16_t standing = known ? entry.standing : evaluate(node);
        if (m.thrifty && !known && entry.depth <= 2) entry = {board.key, 0, standing, NO_MOVE, standing, AT_LEAST};
        if (known && beta - alpha == 1 && entry.bound & (entry.score >= beta ? AT_LEAST : AT_MOST) && abs(entry.score) < FOUL)
            return entry.score;
        int most = standing;
        if (most >= beta || node - root >= MAX_PLY) return most;
        alpha = std::max(alpha, most);
        Moves captures;
        board.add_captures(captures);
        for (int move : captures) {
            int hope = standing + board.worth(target_of(move)) + m.delta;
            if (hope <= alpha) return std::max(most, hope);
            if (loses_material(board, move) || !push(node, move)) continue;
            int score = JIEQI || node[1].board.checked ? -search(node + 1, 0, -beta, -alpha) : -quiesce(node + 1, -beta, -alpha);
            most = std::max(most, score), alpha = std::max(alpha, score);
            if (score >= beta) break;
        }
        return most;
    }

    static bool loses_material(const Board& board, int move) {
        return board.worth(origin_of(move)) > board.worth(target_of(move)) &&
               board.attacked(target_of(move), board.side ^ BLACK);
    }

    Moves moves(Node* node, int stage, int remembered) {
        const Board& board = node->board;
        Moves found;
        if (stage == REMEMBERED && remembered) found.add(remembered);
        if (stage == CAPTURES) board.add_captures(found);
        if (stage == KILLERS) {
            for (int move : killers[node - root])
                if (board.is_quiet_move(move)) found.add(move);
        }
        if (stage == QUIET) board.add_quiet_moves(found);
        return found;
    }

    // By their history, and by the policy if they are `rated`. `odds` gets what each is sorted by.
    void sort_quiet(const Board& board, Moves& moves, bool rated, int* odds) {
        const Moves plain = moves;
        if (rated) network.rate(board, moves, odds);
        for (int n = 0; n < moves.count; n++) {
            int past = history[board.side >> 3][moves.list[n]];
            odds[n] = (rated ? odds[n] + past / m.history_scale : past) * 128 + 127 - n;
        }
        std::sort(odds, odds + moves.count, std::greater<>());
        for (int n = 0; n < moves.count; n++) moves.list[n] = plain.list[127 - (odds[n] & 127)], odds[n] >>= 7;
    }

    void reward(Node* node, int move, Moves& tried, int depth) {
        int view = node->board.side >> 3, step = std::min(depth * depth, 64);
        int16_t* killer = killers[node - root];
        if (killer[0] != move) killer[1] = killer[0], killer[0] = move;
        for (int other : tried)
            history[view][other] += ((other == move ? 4096 : -4096) - history[view][other]) * step >> 8;
    }
};
