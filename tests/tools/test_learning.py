import shutil
from itertools import combinations
from statistics import fmean

import pytest

from game.bot.board import Board
from game.bot.encoding import BLACK, HORSE, MOVES, PIECES, RED, decode
from game.bot.evaluation.drawn_endings import discounted, winning_chances
from game.bot.evaluation.network import XIANGQI_NETWORK, read_network
from game.bot.evaluation.policy import MIDDLE, SCALE
from game.bot.jieqi.board import JieqiBoard, pool_worth
from game.bot.jieqi.evaluation import QUARTERS, jieqi_evaluation, jieqi_network, pool_input
from game.rules import JIEQI, Position, Side
from tests.diagrams import random_game, random_jieqi

np = pytest.importorskip("numpy")

from tools.learning.make import Round, make  # noqa: E402
from tools.learning.packing import packed, trainers_input, unpacked, untrained  # noqa: E402
from tools.learning.programs import Programs  # noqa: E402
from tools.learning.trial import shares, trial  # noqa: E402

SAMPLE = np.dtype(
    [
        ("inputs", "u2", 32),
        ("score", "i2"),
        ("pool_lead", "i2"),
        ("move", "u1", 2),
        ("count", "u1"),
        ("result", "u1"),
        ("chances", "u1", 2),
    ]
)


@pytest.fixture(scope="module")
def programs(tmp_path_factory):
    if not shutil.which("g++"):
        pytest.skip("needs g++")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CXXFLAGS", "-O0")
        return Programs(tmp_path_factory.mktemp("programs"), book_lines=2)


def plain_score(weights, board):
    """The network as a textbook would write it."""
    seen = [
        (piece ^ board.side, 89 - point if board.side else point)
        for point, piece in enumerate(board.squares)
        if piece
    ]
    adding, subtracting = np.split(np.maximum(sum(weights.hidden[each] for each in seen), 0), 2)
    return int(np.floor(adding.sum() - subtracting.sum() + sum(weights.direct[n] for n in seen)))


def plain_odds(weights, board, moves):
    """The policy likewise."""

    def seen(standing, point):
        return board.squares[standing] ^ board.side, 89 - point if board.side else point

    leave, arrive = sum(weights.odds[seen(n, n)] for n in range(90) if board.squares[n]) * SCALE
    return [
        leave[seen(start, start)] + arrive[seen(start, end)] for start, end in map(decode, moves)
    ]


def test_the_integers_give_exactly_what_the_network_does():
    data = XIANGQI_NETWORK.path.read_bytes()
    weights, evaluation = unpacked(data), read_network(XIANGQI_NETWORK)
    for board in map(Board, random_game(2, plies=300).positions[::3]):
        assert evaluation(board) == discounted(board, plain_score(weights, board))


def test_the_integers_give_exactly_what_the_policy_does():
    data, no_history = XIANGQI_NETWORK.path.read_bytes(), [0] * len(MOVES)
    weights, policy = unpacked(data), read_network(XIANGQI_NETWORK).policy
    for board in map(Board, random_game(2, plies=300).positions[::3]):
        moves = board.quiet_moves()
        found = policy(board, moves, no_history)
        assert [found[move] - 2 * MIDDLE for move in moves] == plain_odds(weights, board, moves)


def test_jieqis_integers_give_exactly_what_its_network_does():
    weights = unpacked(jieqi_network().path.read_bytes(), JIEQI)
    for board in map(JieqiBoard, random_jieqi(3, 120)[0].seen_by(Side.RED).positions[::5]):
        side, lead = board.side, 0
        seen = [
            (piece ^ side, 89 - n if side else n) for n, piece in enumerate(board.squares) if piece
        ]
        for whose, pool in board.pools.items():
            if count := board.face_down_count(whose):
                lead += (1 if whose == side else -1) * (count * pool_worth(pool) // sum(pool))
                held = [
                    (kind, QUARTERS * count * n // sum(pool)) for kind, n in enumerate(pool) if n
                ]
                seen += [pool_input(whose ^ side, *each) for each in held]
        places = [trainers_input(*each) for each in seen]
        adding, subtracting = np.split(np.maximum(sum(weights.hidden[n] for n in places), 0), 2)
        score = adding.sum() - subtracting.sum() + sum(weights.direct[n] for n in places) + lead
        assert jieqi_evaluation()(board) == np.floor(score)


def test_jieqis_native_games_give_each_side_a_pool_that_fits_its_pieces(tmp_path, monkeypatch):
    if not shutil.which("g++"):
        pytest.skip("needs g++")
    monkeypatch.setenv("CXXFLAGS", "-O0")
    programs = Programs(tmp_path, 1, JIEQI)
    make(tmp_path, [Round(2, 10, 1, 1, 0.5, 0)], programs, jobs=1)
    layout = np.dtype([("inputs", "u2", 44), *SAMPLE.descr[1:]])
    samples, file = np.fromfile(tmp_path / "positions-1-0", layout), jieqi_network()
    known = {90 * code + point for code, point in (trainers_input(*each) for each in file.inputs)}
    assert len(samples) > 10
    for sample in samples:
        inputs = sample["inputs"][: sample["count"]]
        assert set(inputs) <= known
        for face_down, pool in ((0, 16), (8, 17)):
            assert (face_down in inputs // 90) == (pool in inputs // 90)


def test_packing_loses_nothing_more_the_second_time():
    once = packed(untrained())
    assert packed(unpacked(once)) == once


def test_weights_that_could_overflow_a_lane_are_refused():
    weights = untrained()
    weights.hidden[RED + HORSE, 40, 7] = 9000
    with pytest.raises(ValueError, match="a lane could reach"):
        packed(weights)


def test_self_play_and_training_resume_where_they_stopped(programs, tmp_path):
    rounds = [Round(2, 20, 1, 1, 0.5, 0)] * 2
    whole = packed(make(tmp_path, rounds, programs, jobs=1))
    (tmp_path / "weights-2").rename(tmp_path / "weights-2.part")
    (tmp_path / "positions-2-0").unlink()
    kept = [tmp_path / "weights-1", tmp_path / "positions-1-0"]
    written = [path.stat().st_mtime_ns for path in kept]
    assert packed(make(tmp_path, rounds, programs, jobs=1)) == whole
    assert [path.stat().st_mtime_ns for path in kept] == written


def test_training_learns_what_it_is_told(programs, tmp_path):
    board = Board(random_game(1, plies=300).position)
    inputs = [90 * piece + point for point, piece in enumerate(board.squares) if piece]
    board.side = RED
    weights, samples = untrained(), np.zeros(20_000, SAMPLE)
    samples["inputs"][:, : len(inputs)], samples["count"] = inputs, len(inputs)
    samples["score"], samples["result"], samples["chances"] = -2000, 0, 16
    moves = board.quiet_moves()
    samples["move"] = decode(moves[3])
    samples.tofile(tmp_path / "told")
    weights.write(tmp_path / "before")
    programs.train(tmp_path / "before", tmp_path / "after", 1, 20, 0, [tmp_path / "told"])
    after = type(weights).read(tmp_path / "after")
    assert plain_score(after, board) < plain_score(weights, board) - 50
    assert np.argmax(plain_odds(after, board, moves)) == 3


def test_the_native_games_judge_drawn_endings_as_the_bot_does(programs, tmp_path):
    untrained().write(weights := tmp_path / "weights")
    assert len(programs.play(str(weights), str(weights), 12, 20, 1, tmp_path / "seen")) == 12
    samples = np.fromfile(tmp_path / "seen", SAMPLE)
    assert len(set(samples["chances"].ravel())) > 2
    for sample in samples:
        placed = {point: code for code, point in (divmod(n, 90) for n in sample["inputs"] if n)}
        board = Board(Position(tuple(PIECES.get(placed.get(n)) for n in range(90)), Side.RED))
        assert list(sample["chances"]) == [winning_chances(board, side) for side in (RED, BLACK)]


@pytest.mark.parametrize("count", [1, 2, 3, 4, 7, 8])
def test_in_a_trial_no_change_tilts_another(count):
    columns = list(zip(*shares(count), strict=True))
    assert [fmean(column) for column in columns] == [0.5] * count
    for one, other in combinations(columns, 2):
        assert fmean(a == b for a, b in zip(one, other, strict=True)) == 0.5


def test_a_trial_blames_the_change_that_loses(programs, tmp_path):
    weights = untrained()
    weights._replace(direct=-weights.direct).write(giving := tmp_path / "giving")
    harmless, ruinous = trial(programs, tmp_path, ["window=21", str(giving)], 16, 1, jobs=1)
    assert fmean(ruinous) < 0.3 < fmean(harmless) < 0.7
