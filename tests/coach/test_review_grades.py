"""The grades of masters' moves and of moves in a lost game, and engines on different scales."""

import pytest

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine
from game.coach.review.analysis import Review
from game.coach.review.grades import Grade, MoveReview
from game.coach.review.scale import BETTER_PLACED, USUAL_LEAD, rescaled
from game.engine.request import Reply, mate_score
from game.openings import book
from game.openings.masters import MasterCounts
from game.openings.mirror import mirror_move
from game.rules import Game, Side
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import game_of, moves, random_game
from tools.assets.masters import counts_file
from tools.master_games import MasterGame


def reviewed(game, script, engine=ScriptedEngine):
    finish(review := Review(Adviser(engine(script)), game))
    return review


def line(score, text):
    return ScoredLine(score, tuple(moves(text)))


def condemned(played):
    """The review of the last move, by an engine that thinks it loses a chariot's worth."""
    game = Game(moves=played)
    other = next(move for move in game.copy(len(played) - 1).legal_moves() if move != played[-1])
    script = {
        " ".join(move.iccs() for move in played[:-1]): Reply(other, 0),
        " ".join(move.iccs() for move in played): Reply(game.legal_moves()[0], 900),
    }
    return reviewed(game, script).moves[-1]


@pytest.mark.parametrize("played", ["h2e2", "b2e2", "h2e2 h9g7", "b2e2 b9c7", "b0a2"])
def test_a_move_that_masters_often_play_is_never_a_fault(played):
    move = condemned(moves(played))
    assert (move.grade, move.loss, move.better) == (Grade.BOOK, 0, None)


@pytest.mark.parametrize(
    ("plies", "games", "others", "grade"),
    [
        (1, 20, 400, Grade.BOOK),
        (1, 19, 400, Grade.BLUNDER),
        (31, 5, 45, Grade.BOOK),
        (31, 5, 46, Grade.BLUNDER),
        (31, 4, 0, Grade.BLUNDER),
    ],
)
def test_often_is_by_number_or_share_however_late_and_badly_scoring(
    monkeypatch, plies, games, others, grade
):
    *before, last = played = random_game(1, plies).moves
    twins = (last, mirror_move(last))
    other = next(move for move in Game(moves=before).legal_moves() if move not in twins)
    lost, won = MasterGame("0-1", "", played), MasterGame("1-0", "", [*before, other])
    counts = MasterCounts(counts_file([lost] * games + [won] * others))
    monkeypatch.setattr(book, "master_counts", lambda: counts)
    assert last not in book.book_moves(Game(moves=before).position)
    assert condemned(played).grade is grade
    assert condemned([*map(mirror_move, played)]).grade is grade


LOST = """
    . . . . k . . . r
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . r .
    P . . . . . . . .
    . . . . . . N . .
    . . . . . . . . .
    . . . K . . . . .
"""
FORKED = """
    . . . . k . . . r
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . . . . . . . . .
    . N . . . r . N .
    . . . . . . . . .
    . . . K . . . . .
"""


@pytest.mark.parametrize(
    ("diagram", "best", "played", "answer", "grade"),
    [
        (LOST, "d0d1", "d0d1", "h4h3", Grade.LOSING),
        (LOST, "d0d1", "g2e1", "h4h3", Grade.LOSING),
        (LOST, "d0d1", "a3a4", "h4a4", Grade.INACCURACY),
        (LOST, "d0d1", "g2f4", "h4f4", Grade.MISTAKE),
        (LOST, "d0d1", "g2e1", "h4h1 a3a4 h1e1", Grade.LOSING),
        (FORKED, "b2a4 f2h2", "h2i4", "f2b2", Grade.LOSING),
    ],
    ids=["the best", "another", "a soldier", "a horse", "no worse by score", "one must go"],
)
def test_in_a_lost_game_only_what_is_given_away_is_a_fault(diagram, best, played, answer, grade):
    script = {"": says(best, -1500), played: says(answer, 1540)}
    assert reviewed(game_of(diagram, played=played), script).moves[0].grade is grade


def test_a_piece_that_is_lost_by_force_is_given_away():
    script = {"": says("d0d1", -1500), "g2e1": says("h4h1 a3a4 h1e1", 1900)}
    assert reviewed(game_of(LOST, played="g2e1"), script).moves[0].given_away == 4


def test_a_gift_that_was_taken_counts_though_the_engine_had_something_better():
    script = {
        "": says("d0d1", -1500),
        "a3a4": says("i9i0", 1700),
        "a3a4 h4a4": says("d0d1", -1600),
    }
    move = reviewed(game_of(LOST, played="a3a4 h4a4"), script).moves[0]
    assert move.grade is Grade.INACCURACY and [move.refutation[0]] == moves("h4a4")


@pytest.mark.parametrize(
    ("best", "mated_in", "grade"),
    [
        (-2500, 1, Grade.MISTAKE),
        (-2500, 9, Grade.LOSING),
        (mate_score(-3), 1, Grade.MISTAKE),
        (mate_score(-2), 1, Grade.LOSING),
        (mate_score(-6), 3, Grade.MISTAKE),
        (mate_score(-5), 3, Grade.LOSING),
    ],
)
def test_hastening_mate_clearly_is_a_fault(best, mated_in, grade):
    move = MoveReview(line(best, "h2e2"), line(mate_score(-mated_in), "a0a1"))
    assert move.grade is grade and (move.loss > 0.01) is grade.is_fault


class Loud(ScriptedEngine):
    """It thinks three times as much of well-placed pieces as the bot does."""

    def poll(self):
        game, reply = self.game, super().poll()
        if reply and game.fen().startswith(BETTER_PLACED):
            return Reply(reply.move, (3 if game.position.turn is Side.RED else -3) * USUAL_LEAD)
        return reply


def test_a_loud_engine_is_toned_down_about_placement_and_believed_about_material():
    game, script = Game(moves=moves("e0e1")), {"": says("h2e2", 30), "e0e1": says("h9g7", 240)}
    assert reviewed(game, script).moves[0].grade is Grade.BLUNDER
    move = reviewed(game, script, Loud).moves[0]
    assert (move.best.score, move.played.score, move.grade) == (10, -80, Grade.INACCURACY)
    script = {"": says("d0d1", -1300), "g2f4": says("h4f4", 1700)}
    move = reviewed(game_of(LOST, played="g2f4"), script, Loud).moves[0]
    assert (move.best.score, move.played.score) == (-1300, -1700)


@pytest.mark.parametrize("score", [0, mate_score(3)])
def test_a_draw_or_a_mate_is_not_rescaled(score):
    assert rescaled(game_of(LOST).position, line(score, "d0d1"), 0.4).score == score


def test_a_trade_of_soldiers_gives_nothing_away_though_one_is_over_the_river():
    game = Game("4k3r/9/9/r5p2/6P2/9/9/9/9/3K5 w", moves("g5g6"))
    script = {"": says("d0d1", -1500), "g5g6": says("a6g6", 1540)}
    assert reviewed(game, script).moves[0].grade is Grade.LOSING


def test_a_move_is_not_blamed_for_a_mate_that_the_preferred_move_runs_into_sooner():
    script = {
        "": says("d0d1", -1500),
        "a3a4": says("h4h1", mate=3),
        "d0d1": says("i9i1", mate=2),
    }
    move = reviewed(game_of(LOST, played="a3a4"), script).moves[0]
    assert move.grade is Grade.LOSING and move.best.line[0].iccs() == "a3a4"
