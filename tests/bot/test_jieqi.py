import pytest

from game.bot import Engine, Limits
from game.bot.characters import characters
from game.bot.encoding import CHARIOT, NOWHERE, SOLDIER, decode, encode
from game.bot.jieqi.board import JieqiBoard, board_of
from game.bot.jieqi.evaluation import jieqi_evaluation
from game.bot.jieqi.search import ChanceSearch, mean_score
from game.bot.player import Budget, Player
from game.bot.protocol.server import Session
from game.bot.search.alphabeta import OutOfTimeError
from game.bot.search.memory import SearchMemory
from game.bot.search.pruning import TIGHT
from game.bot.search.scores import INFINITE
from game.engine.request import MATE, mate_in
from game.rules import JIEQI, JIEQI_FEN, Game, Move, Side
from game.rules.moves import in_check, outcomes
from tests.diagrams import jieqi_of, moves, random_jieqi

# The face-down piece can step onto the general's file, and nothing else can.
LAST_PIECE = """
    . . . k . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    X . . . K . . . .
"""


def search_of(game):
    return ChanceSearch(board_of(game), jieqi_evaluation(), SearchMemory(), {}, TIGHT)


def choose(game, only=None, **budget):
    return Player().choose(game, Budget(**budget), only and moves(only))


def said_to(*commands):
    said = []
    Session(["uci", "setoption name UCI_Variant value jieqi", *commands], said.append).run()
    return said[said.index("uciok") + 1 :]


def state_of(board):
    points = [sorted(each) for each in board.points]
    return list(board.squares), points, dict(board.pools), board.key, board.total, board.phase


@pytest.mark.parametrize("seed", range(3))
def test_the_board_agrees_with_the_rules_on_every_move_and_all_that_it_can_turn_up(seed):
    game, values = random_jieqi(seed)[0], jieqi_evaluation().values
    for position in game.seen_by(Side.RED).positions[::8]:
        board = JieqiBoard(position)
        board.keep_total(values)
        before, legal = state_of(board), Game.from_position(position).legal_moves()
        assert sorted(map(decode, board.legal_moves())) == sorted(legal)
        for move in legal[::5]:
            board.push(encode(move))
            found = {(board.key, board.total, board.checker != NOWHERE) for _ in board.outcomes()}
            board.pop()
            afters = [position.after(each) for each in outcomes(position, move)]
            fresh = zip(map(JieqiBoard, afters), afters, strict=True)
            assert found == {(b.key, b.total_of(values), in_check(at)) for b, at in fresh}
        assert state_of(board) == before


def test_scores_are_averaged_as_winning_chances():
    pool = (0, 0, 0, 0, 0, 1, 0, 1)
    assert mean_score({CHARIOT: 100, SOLDIER: -100}, pool) == 0
    assert mean_score({CHARIOT: 3000, SOLDIER: 0}, pool) == 330
    assert mean_score({CHARIOT: MATE - 1, SOLDIER: 0}, pool) == 330
    assert mean_score({CHARIOT: MATE - 1, SOLDIER: MATE - 5}, pool) == MATE - 5
    assert mean_score({CHARIOT: 1 - MATE, SOLDIER: 5 - MATE}, pool) == 5 - MATE


def test_a_mate_is_announced_only_if_every_piece_in_the_pool_gives_it():
    certain, likely = (
        choose(jieqi_of(LAST_PIECE, pool), "a0d0", depth=2) for pool in ("R2", "R2B1")
    )
    assert mate_in(certain.score) == 1
    assert mate_in(likely.score) is None and likely.score > 0


def test_the_richer_the_pool_the_more_a_face_down_piece_is_worth():
    scores = [
        choose(jieqi_of(LAST_PIECE, pool), "a0a1", depth=1).score for pool in ("R2B1", "R1B2")
    ]
    assert scores[0] > scores[1]


def test_of_two_face_down_pieces_it_takes_the_one_that_is_not_protected():
    diagram = """
        . . . k . x . . .
        . . . . . . . . .
        . . p . p . . . .
        . . x . R . x . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . .
    """
    game = jieqi_of(diagram, "r2c1")
    assert decode(choose(game, "e6c6 e6g6", depth=2).line[0]) == Move.from_iccs("e6g6")


def test_it_does_not_turn_a_rich_piece_where_it_would_be_taken():
    diagram = """
        . . . k . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . p . . . . . .
        . . . . . . . . .
        . . X . . . X . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . .
    """
    game = jieqi_of(diagram, "R1C1N1")
    assert decode(choose(game, "c3c4 g3g4", depth=2).line[0]) == Move.from_iccs("g3g4")


@pytest.mark.parametrize("seed", range(3))
def test_a_line_ends_with_the_first_piece_that_it_turns(seed):
    game = random_jieqi(seed, 20)[0]
    *known, _ = map(decode, choose(game, nodes=800).line)
    for move in known:
        game.play(move)  # which refuses the bare move of a face-down piece


def test_running_out_of_time_within_a_turn_leaves_the_board_as_it_was():
    tree = search_of(random_jieqi(1, 6)[0])
    board = tree.board
    board.push(next(move for move in board.legal_moves() if board.outcome_count(move) > 1))
    before = state_of(board)
    tree.limit(40)
    with pytest.raises(OutOfTimeError):
        tree.search(6, -INFINITE, INFINITE, 1)
    assert state_of(board) == before


@pytest.mark.parametrize("character", characters(), ids=lambda each: each.id)
def test_every_character_plays_legal_moves_in_its_style(character):
    player, game = Player(), random_jieqi(character.level, 60)[0]
    player.play_as(character)
    for plies in range(0, len(game.moves), 12):
        view = game.copy(plies)
        assert decode(player.choose(view, Budget(nodes=60)).line[0]) in view.legal_moves()


def test_the_engine_takes_jieqis_positions_and_answers_in_four_characters():
    said = said_to("position startpos moves c3c4R b7b0p", "go depth 2")
    move = said[-1].removeprefix("bestmove ")
    assert len(move) == 4
    assert Move.from_iccs(move) in Game(JIEQI_FEN, moves("c3c4R b7b0p"), JIEQI).legal_moves()


def test_the_engine_counts_each_kind_that_could_turn_up():
    assert said_to("go perft 2")[-1] == "Nodes searched: 66462"


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("position startpos moves c3c4", "move 1: c3c4 is illegal: turned piece not named"),
        ("position fen 3k5/9/9/9/9/9/9/9/9/XX2K4 w R1 0 1", "than its pool holds (1)"),
        ("setoption name UCI_Variant value chess", "xiangqi or jieqi, not 'chess'"),
    ],
)
def test_the_engine_names_what_is_wrong(command, cause):
    assert said_to(command)[0].endswith(cause)


def test_one_process_changes_between_the_two_games():
    games = [random_jieqi(2, 9)[0], Game(), random_jieqi(2, 30)[0]]
    with Engine.built_in(seed=1) as engine:
        for game in games:
            engine.ask(game, Limits(depth=1))
            assert engine.wait().move in game.legal_moves()
