// play OPENINGS SAMPLES GAMES NODES SEED FIRST SECOND: two players meet, and positions are kept.
//
// A player is a file of weights, perhaps with other margins: `weights,futility=70`. Each start is
// played with both colours, unless the players are the same. It prints the first one's results.
#include <fstream>
#include <memory>
#include <sstream>
#include <string>

#include "search.hpp"

constexpr int DECIDED = 1800;    // a score at which the game is given up
constexpr int STALE_PLIES = 50;  // without a capture; the game is called a draw
constexpr int LOPSIDED = 700;    // a start is seldom used if one side leads by more

static std::mt19937_64 chance;

// A line has the side to move, and then the piece on each point.
static std::vector<Board> read_openings(const char* path) {
    std::vector<Board> openings;
    std::ifstream file(path);
    for (int side, piece; file >> side;) {
        Board& board = openings.emplace_back();
        for (int point = 0; point < POINTS && file >> piece; point++)
            if (piece) board.put(piece, point);
        if (side) board.pass();
    }
    if (openings.empty()) fprintf(stderr, "%s holds no opening\n", path), exit(2);
    return openings;
}

static Search& read_player(const std::string& text) {
    std::istringstream parts(text);
    std::string part;
    getline(parts, part, ',');
    auto weights = std::make_unique<Weights>();
    read_weights(part.c_str(), *weights);
    Search& player = *new Search(*new Network(*weights));
    for (std::string value; getline(parts, part, '=') && getline(parts, value, ',');) {
#define X(name, _) if (part == #name) player.m.name = stoi(value); else
        MARGINS(X) fprintf(stderr, "there is no margin %s\n", part.c_str()), exit(2);
#undef X
    }
    return player;
}

// A game as each side sees it. The two differ only in Jieqi, by who has seen a captured piece.
struct Game {
    std::vector<Board> views[2];
    uint8_t deal[POINTS];

    explicit Game(Board board) {
        if (JIEQI)
            for (int side : {RED, BLACK}) {
                std::vector<int> points, pieces;
                FOR_EACH(point, board.occupied)
                    if (int piece = board.squares[point]; (piece & BLACK) == side && piece != side + GENERAL)
                        points.push_back(point), pieces.push_back(piece), board.pool[piece]++, board.flip(point);
                std::shuffle(pieces.begin(), pieces.end(), chance);
                for (size_t n = 0; n < points.size(); n++) deal[points[n]] = pieces[n];
            }
        views[0] = views[1] = {board};
    }

    const std::vector<Board>& movers_view() const { return views[views[0].back().side >> 3]; }
    const Board& board() const { return movers_view().back(); }

    // In Jieqi, most pieces that are gone have been seen.
    void remove(int point) {
        bool is_seen = board().is_face_down(point) && chance() % 8;
        for (auto& view : views) {
            if (is_seen) view.back().take_from_pool(deal[point]);
            view.back().lift(point);
        }
    }

    void play(int move) {
        int origin = origin_of(move), target = target_of(move);
        for (int viewer : {RED, BLACK}) {
            Board next = views[viewer >> 3].back();
            if (next.is_face_down(target) && next.side == viewer) next.take_from_pool(deal[target]);
            next.play(move);
            if (next.is_face_down(target)) next.turn_up(target, deal[origin]);
            views[viewer >> 3].push_back(next);
        }
    }
};

// An opening off the beaten track: a few random moves on, and one time in three with pieces gone.
// In Jieqi the random moves may be many, and so leave pieces face down as late as people do.
static Game start(const std::vector<Board>& openings, Search& judge) {
    for (;;) {
        Game game(openings[chance() % openings.size()]);
        for (int tries = chance() % 3 ? 0 : chance() % (JIEQI ? 150 : 60); tries--;)
            if (int point = chance() % POINTS; (game.board().squares[point] & 7) > GENERAL)
                game.remove(point);
        if (game.board().exposed(RED) || game.board().exposed(BLACK)) continue;
        Moves moves = game.board().legal_moves();
        for (int left = 1 + chance() % (JIEQI && chance() % 3 == 0 ? 80 : 5); left-- && moves.count; moves = game.board().legal_moves())
            game.play(moves.list[chance() % moves.count]);
        if (!moves.count) continue;
        judge.run(game.movers_view(), moves, 300);
        if (abs(judge.score) < LOPSIDED / 2 || (abs(judge.score) < LOPSIDED * 2 && chance() % 4 == 0)) return game;
    }
}

static Sample sample_of(const Board& board, int score, int best) {
    Sample sample{};
    sample.origin = input(0, origin_of(best), board.side) % POINTS;
    sample.target = input(0, target_of(best), board.side) % POINTS;
    FOR_EACH(point, board.occupied) sample.inputs[sample.count++] = input(board.look_of(point), point, board.side);
    sample.pool_lead = pool_inputs(board, [&](int input) { sample.inputs[sample.count++] = input; });
    sample.score = score, sample.half_points = board.side;  // until the result is known
    sample.our_chances = winning_chances(board, board.side);
    sample.their_chances = winning_chances(board, board.side ^ BLACK);
    return sample;
}

// Red's result, in half points.
static int play(Game game, Search& red, Search& black, long nodes, std::vector<Sample>& samples) {
    for (;;) {
        const std::vector<Board>& view = game.movers_view();
        const Board& board = view.back();
        Moves moves = board.legal_moves();
        if (!moves.count) return board.side ? 2 : 0;
        int seen = std::count_if(view.begin(), view.end(), [&](auto& other) { return other.key == board.key; });
        int chances = std::max(winning_chances(board, RED), winning_chances(board, BLACK));
        if (seen > 2 || board.quiet >= (chances < SURE / 2 ? 6 : STALE_PLIES)) return 1;
        Search& player = board.side ? black : red;
        player.run(view, moves, nodes);
        bool quiet = !board.checked && !board.squares[target_of(player.best)];
        if (quiet && seen == 1 && board.quiet <= FADE_AFTER + 10)
            samples.push_back(sample_of(board, std::clamp(player.score, -DECIDED - 400, DECIDED + 400), player.best));
        if (abs(player.score) >= DECIDED) return (player.score > 0) == (board.side == RED) ? 2 : 0;
        game.play(player.best);
    }
}

int main(int argc, char** argv) {
    if (argc != 8) return fputs("play OPENINGS SAMPLES GAMES NODES SEED FIRST SECOND\n", stderr), 2;
    std::vector<Board> openings = read_openings(argv[1]);
    FILE* file = open_or_exit(argv[2], "wb");
    long games = atol(argv[3]), nodes = atol(argv[4]), results[3] = {};
    chance.seed(atol(argv[5]));
    Search &first = read_player(argv[6]), &second = read_player(argv[7]);
    first.new_game();
    Game game(openings[0]);
    for (long number = 0; number < games; number++) {
        bool swapped = number % 2;
        if (!swapped || !strcmp(argv[6], argv[7])) game = start(openings, first);
        first.new_game(), second.new_game();
        std::vector<Sample> samples;
        int red = play(game, swapped ? second : first, swapped ? first : second, nodes, samples);
        results[swapped ? 2 - red : red]++;
        for (Sample& sample : samples) sample.half_points = sample.half_points == RED ? red : 2 - red;
        if (fwrite(samples.data(), sizeof(Sample), samples.size(), file) != samples.size()) return perror(argv[2]), 2;
    }
    printf("%ld %ld %ld\n", results[2], results[1], results[0]);
    return fclose(file);
}
