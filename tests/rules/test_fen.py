import pytest

from game.rules import START_FEN, Game, PositionError, Side, material
from game.rules.values import shares
from tests.diagrams import game_of, moves, random_game


@pytest.mark.parametrize("seed", range(4))
def test_round_trip(seed):
    game = random_game(seed)
    again = Game(game.fen())
    assert (again.position, again.fen()) == (game.position, game.fen())


def test_other_spellings():
    board = START_FEN.split()[0]
    other_letters = board.translate(str.maketrans("nbNB", "heHE"))
    for text in (board, f"  {board} r\n", f"{other_letters} w - - 0 0"):
        assert Game(text).fen() == START_FEN


def test_counters_follow_the_moves():
    game = Game(START_FEN.replace("w - - 0 1", "b - - 7 13"), moves("c6c5 c3c4"))
    assert game.fen().endswith(" b - - 9 14")


@pytest.mark.parametrize(
    ("fen", "cause"),
    [
        ("", "empty"),
        ("9/9 w", "10 ranks"),
        ("3k5/9/9/9/9/9/9/9/8/4K4 w", "rank 1 of the FEN has 8 points"),
        ("3k5/9/9/9/9/9/9/9/4Q4/4K4 w", "'Q' in the FEN"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 x", "side to move"),
        ("3k5/9/9/9/9/9/9/9/9/4K4 w - - ² 1", "not a move count"),
        ("9/9/9/9/9/9/9/9/9/4K4 w", "Black has no general"),
        ("3k5/9/9/9/9/9/9/9/RRR6/4K4 w", "too many pieces of one kind: chariot"),
        ("3k5/9/9/9/9/9/9/9/4B4/4K4 w", "elephant on e1"),
        ("3k5/9/9/9/9/9/9/4A4/9/4K4 w", "advisor on e2"),
        ("3k5/9/9/9/9/9/1P7/9/9/4K4 w", "soldier on b3"),
        ("3k5/9/9/9/9/9/9/9/9/K8 w", "general on a0"),
        ("4k4/9/9/9/9/9/9/9/9/4K4 w", "generals face"),
        ("3k5/9/9/9/9/9/9/9/3R5/4K4 w", "Black is in check"),
    ],
)
def test_an_impossible_position_is_refused_with_the_cause(fen, cause):
    with pytest.raises(PositionError, match=cause):
        Game(fen)


def test_each_side_starts_at_49():
    assert [material(Game().position, side) for side in Side] == [49, 49]


@pytest.mark.parametrize(("pieces", "value"), [(25, 5), (24, 4.5), (17, 4.5), (16, 4)])
def test_a_cannon_fades_as_the_board_empties(pieces, value):
    start = Game().position
    spare = [at for at, piece in start.pieces() if piece.kind not in ("cannon", "general")]
    gone = spare[: 32 - pieces]
    position = start._replace(
        board=tuple(None if n in gone else p for n, p in enumerate(start.board))
    )
    assert ("cannon", value, 2) in shares(position, Side.RED)


def test_a_soldier_doubles_over_the_river():
    game = game_of("""
        . . . k . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        P . . . . . . . p
        . . P . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . K . . . .""")
    assert [material(game.position, side) for side in Side] == [3, 1]
