"""Accuracy, the turning point, the best move and what to study."""

import pytest

from game.coach.adviser import Adviser
from game.coach.assess import ScoredLine
from game.coach.ideas.idea import Idea
from game.coach.ideas.tactic_names import TacticKind
from game.coach.review.analysis import Review
from game.coach.review.comments import Comment
from game.coach.review.grades import MoveReview, accuracy_of
from game.coach.review.turning_point import TurningKind, turning_point
from game.coach.review.weakness import BasicSkill, weaknesses
from game.engine.request import Reply
from game.language import Phrase
from game.modes.lessons.course import all_lessons
from game.rules import Game, Side
from tests.coach.fakes import ScriptedEngine, finish, says
from tests.diagrams import moves

IDLE = "e0e1 e9e8 a0a1 a9a8 i0i1 i9i8 a1a2 a8a7 i1i2 i8i7 a3a4 a6a5".split()


def with_scores(*reds):
    """A review in which each of Red's moves brings Red's score to the next of these."""
    played = IDLE[: 2 * len(reds) - 2]
    game, script = Game(moves=moves(" ".join(played))), {}
    for ply in range(len(played) + 1):
        other = next(m for m in game.copy(ply).legal_moves() if m not in game.moves)
        score = reds[(ply + 1) // 2] * (-1 if ply % 2 else 1)
        script[" ".join(played[:ply])] = Reply(other, score)
    finish(review := Review(Adviser(ScriptedEngine(script)), game))
    return review


@pytest.mark.parametrize(
    ("scores", "loser", "point"),
    [
        ((0, 0, -700, -750), Side.RED, (TurningKind.AT_ONE_MOVE, Side.RED, 2, 3)),
        ((0, -20, -170, -320, -470, -620), Side.RED, (TurningKind.SLID, Side.RED, 2, 7)),
        # Neither a last blunder in a game that was gone, nor a slip that was given back.
        ((0, -100, -400, -420, -29990), Side.RED, (TurningKind.AT_ONE_MOVE, Side.RED, 2, 3)),
        ((0, -300, -100, -700), Side.RED, (TurningKind.AT_ONE_MOVE, Side.RED, 4, 5)),
        ((0, 10, 0), Side.BLACK, (TurningKind.STILL_PLAYABLE, Side.BLACK, 4, 4)),
        ((-900, -950, -990), Side.RED, (TurningKind.LOST_FROM_THE_START, Side.RED, 0, 0)),
        ((400, 400, 0), None, (TurningKind.AT_ONE_MOVE, Side.RED, 2, 3)),
        ((0, -10, 0), None, None),
        ((0,), Side.RED, None),
    ],
)
def test_where_a_game_turned(scores, loser, point):
    assert turning_point(with_scores(*scores), loser) == point


def verdict(best, played):
    return MoveReview(
        ScoredLine(best, tuple(moves("h2e2"))), ScoredLine(played, tuple(moves("a0a1")))
    )


def test_a_decided_game_pads_no_accuracy_but_a_piece_given_away_in_it_counts():
    game = [verdict(0, 0)] * 9 + [verdict(0, -400)]
    assert accuracy_of(game + [verdict(-2000, -2000)] * 20) < accuracy_of(game) + 2
    careful = [verdict(0, 0)] * 9
    gift = verdict(-1400, -1800)._replace(given_away=4)
    assert accuracy_of([*careful, gift]) < accuracy_of(careful) - 4
    careless = [verdict(0, -400)] * 9
    assert accuracy_of([*careless, gift]) < accuracy_of(careless)


class Obedient(ScriptedEngine):
    def poll(self):
        reply = super().poll()
        return Reply(self.asked[-1].only[0], -200) if reply and self.asked[-1].only else reply


def test_a_find_beats_the_next_best_move_and_is_no_recapture():
    script = {
        "": says("b2b9 a9b9", 100),
        "b2b9": says("a9b9", -100),
        "b2b9 a9b9": says("h2e2", 100),
    }
    finish(review := Review(Adviser(Obedient(script)), Game(moves=moves("b2b9 a9b9"))))
    assert review.finds == {Side.RED: 0}


def test_the_costliest_theme_comes_first_with_a_lesson_behind_it():
    fork = Comment(Idea(Phrase("Fork"), theme=TacticKind.FORK))
    game = Game(moves=moves(" ".join(IDLE)))
    found = weaknesses(game, {0: 0.05, 2: 0.1, 4: 0.1}, {0: Comment(None), 2: fork, 4: fork})
    assert found == [
        (TacticKind.FORK, [2, 4]),
        (BasicSkill.DOUBLE_ATTACK, [2, 4]),
        (BasicSkill.HOME_GUARD, [0]),
    ]
    taught = {basics.value for basics in BasicSkill if basics is not BasicSkill.ENDINGS}
    assert taught <= {lesson.id for lesson in all_lessons()}
