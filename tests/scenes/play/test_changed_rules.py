"""The same match, screens and saved games serve a game under changed rules."""

from game.coach import hints
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.profile.settings import Aids
from game.rules import Game, Move, Rules, Side
from game.scenes.places import ToPlay
from game.ui.board.marks import Shape
from game.ui.board.view import BoardView
from tests.diagrams import moves
from tests.engine.stand_ins import stand_in
from tests.scenes.helpers import ask_for_the_move, position, see
from tools.scripted_player import ScriptedPlayer

RULES = Rules.from_text("red horse +unblockable, red chariot x3")
THIRD_CHARIOT = "rnbakabnr/9/1c5c1/p1p1p1p1p/9/9/P1P1P1P1P/1C5C1/R8/RNBAKABNR w - - 0 1"


def begin(pilot, side=Side.RED, given=""):
    pilot.set(aids=Aids.NEVER)
    setup = MatchSetup(opponent_at(1), side, THIRD_CHARIOT, tuple(moves(given)), rules=RULES)
    pilot.go(ToPlay(setup))
    pilot.app.timeline.skip()
    pilot.frame()


def test_a_whole_game_against_the_bot_by_its_hints_is_kept_and_not_rated(launch, monkeypatch):
    monkeypatch.setattr(hints, "THINK_MS", 150)  # so that the game is short
    pilot = launch()
    begin(pilot)
    pilot.move("b0d1")  # over the elephant
    match = pilot.scene.match
    while True:
        pilot.until(lambda: match.is_over or match.turn is Side.RED, stride=20)
        if match.is_over:
            break
        ask_for_the_move(pilot)
        pilot.move(hinted(pilot))
    see(pilot, "Rematch")
    assert "You win!" in pilot.words() and "Not rated" in pilot.words()
    assert match.game.moves[0] == Move.from_iccs("b0d1") and match.game.rules == RULES

    pilot = launch()
    progress = pilot.app.store.progress.value
    assert progress.rating is None and progress.against(opponent_at(1)).wins == 0
    (path,) = pilot.app.store.games.finished.iterdir()
    assert pilot.app.store.games.record(path).game.positions == match.game.positions


def hinted(pilot):
    arrows = [mark for mark in pilot.the(BoardView).state.marks if mark.shape is Shape.ARROW]
    return Move(arrows[0].point, arrows[0].to) if arrows else None


def test_it_is_resumed_under_its_rules_and_the_other_side_keeps_the_standard_ones(launch):
    pilot = launch()
    pilot.opponent = ScriptedPlayer(moves(""))
    begin(pilot, Side.BLACK, given="b0d1")
    pilot.move("b9d8")
    assert "leg" in pilot.words()
    pilot.move("h9g7")
    pilot = launch()
    pilot.opponent = ScriptedPlayer(moves(""))
    pilot.press("Continue")
    assert position(pilot) == Game(THIRD_CHARIOT, moves("b0d1 h9g7"), RULES).position


def test_the_bot_gives_the_hints_in_place_of_an_engine_that_knows_only_the_standard_rules(
    pilot, tmp_path
):
    pilot.set(engine_path=str(stand_in(tmp_path, "ucci")))
    begin(pilot)
    ask_for_the_move(pilot)
    assert hinted(pilot) and "standard rules" not in pilot.words()
