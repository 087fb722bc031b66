"""The benchmark's reading of the coach's words, with a referee whose opinions are set."""

import pytest

from game.rules import Game, Move
from tests.diagrams import moves
from tools.benchmarks.coach.reading import verdicts
from tools.benchmarks.coach.subject import Subject
from tools.referee import ScoredLine


class SetOpinions:
    """It finds every position level, and always expects the same answer."""

    def __init__(self, answer):
        self.answer = moves(answer)

    def on(self, position, nodes=0):
        return ScoredLine(0, self.answer)


@pytest.mark.parametrize(
    ("played", "move", "answer", "text", "holds"),
    [
        ("h2e2 h9g7 h0g2 i9h9", "i0h0", "b9c7", "The chariot takes an open file, and so on.", True),
        ("h0g2 h7e7", "i0h0", "h9g7", "The chariot takes an open file, and so on.", False),
        ("e3e4 a6a5", "e4e5", "a5a4", "The soldier crosses the river, and so on.", True),
        ("e3e4 a6a5", "e4e5", "e6e5", "The soldier crosses the river, and so on.", False),
        ("", "b2b9", "a9b9", "It wins the horse.", False),
        ("", "b2b9", "a9b9", "It trades the cannon for the horse.", True),
        ("", "h2e2", "h9g7", "Red is losing.", False),
        ("", "h2e2", "h9g7", "It is a sentence that has no check.", False),
    ],
)
def test_a_sentence_holds_only_if_the_rules_and_the_referee_bear_it_out(
    played, move, answer, text, holds
):
    subject = Subject(SetOpinions(answer), Game(moves=moves(played)), Move.from_iccs(move))
    assert [verdict for _, verdict in verdicts(subject, text, [])] == [holds]
