import pytest

from game.bot.draws import accepts_draw
from game.rules import START_FEN, Game, Side

ENDING = "3k5/4a4/9/9/r8/9/8R/9/4A4/5K3 w"
STUCK = START_FEN.replace("0 1", "70 40")
CHARIOT_ODDS = START_FEN.replace("rnbakabnr", "1nbakabnr")


@pytest.mark.parametrize(
    ("fen", "side", "score", "accepts"),
    [
        (START_FEN, Side.BLACK, None, False),
        (START_FEN, Side.BLACK, -20, False),
        (START_FEN, Side.BLACK, -400, True),
        (ENDING, Side.BLACK, 10, True),
        (ENDING, Side.BLACK, 100, False),
        (STUCK, Side.BLACK, 100, True),
        (STUCK, Side.BLACK, 29_990, False),
        (CHARIOT_ODDS, Side.BLACK, None, True),
        (CHARIOT_ODDS, Side.RED, None, False),
    ],
)
def test_the_answer_to_a_draw_offer(fen, side, score, accepts):
    assert accepts_draw(Game(fen), side, score) is accepts
