import pytest

from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import opponent_at
from game.records import Record
from game.rules import Game, Side
from game.rules.moves import has_legal_move
from game.scenes.places import ToReview
from game.scenes.seats import unnamed_seats
from game.ui.board.marks import Shape
from game.ui.draw import theme
from game.ui.widgets.moves.evaluation_graph import EvaluationGraph
from game.ui.widgets.widget import ProgressBar
from tests.diagrams import moves
from tests.scenes.helpers import (
    arrows,
    marked,
    plate,
    play,
    position,
    replay,
    retry_from,
    see,
    start,
)

SHORT_GAME = "h2e2 h7e7 e2e6 e7e3 b2b4 e3f3 b4e4"


def await_review(pilot):
    pilot.until(lambda: not pilot.find(ProgressBar))


@pytest.mark.real_coach
def test_review_and_retry(pilot):
    start(pilot, side=Side.BLACK)
    play(pilot, SHORT_GAME)
    see(pilot, "Rematch")
    pilot.press("Review")
    await_review(pilot)
    graph = pilot.the(EvaluationGraph).box
    pilot.click((graph.x + graph.w * 6 / 7, graph.centery))
    see(pilot, "Better: ")
    assert marked(pilot, Shape.RING) and "your" not in pilot.words()
    assert "allows mate" in pilot.words() and marked(pilot, Shape.ARROW)
    assert "Accuracy" in plate(pilot, Side.BLACK).texts[-1]
    pilot.press("Show the refutation")
    pilot.until(lambda: not has_legal_move(position(pilot)))
    assert not marked(pilot, Shape.ARROW)
    game = Game(moves=moves(SHORT_GAME))
    retry_from(pilot, game.positions[-3])
    mistake = game.moves[-2]
    assert arrows(pilot, theme.DANGER) == [mistake]
    pilot.move(mistake)
    see(pilot, "allows mate")
    pilot.press("Hint")
    pilot.press("Which move?")
    pilot.move(*arrows(pilot, theme.ADVICE))
    see(pilot, "Yes, that is a good move")
    assert "The move in the game allowed mate." in pilot.words()


def test_the_summary_of_a_lost_game_leads_to_its_moves_and_to_study(pilot):
    saved = SavedGame(MatchSetup(opponent_at(1), Side.BLACK), Game(moves=moves(SHORT_GAME)))
    pilot.go(ToReview(saved.to_record(), unnamed_seats(), Side.RED))
    pilot.until(lambda: pilot.button("What to study").action)
    assert "Your best move" in pilot.words() and "Black’s chances fell" in pilot.words()
    remembered = pilot.app.store.progress.value.blunders
    assert {Game(fen).position.turn for fen in remembered} == {Side.BLACK}
    pilot.press("Turning point")
    assert position(pilot).turn is Side.RED and "Blunder: " in pilot.words()
    pilot.press("Flip")
    pilot.press("Flip")
    pilot.press("Retry mistakes")
    assert position(pilot).turn is Side.BLACK
    pilot.key("escape")
    pilot.press("Summary")
    pilot.press("What to study")
    assert not pilot.find(EvaluationGraph)


def test_a_review_can_be_cancelled(pilot):
    replay(pilot)
    pilot.press("Review")
    pilot.press("Move by move")
    pilot.press("Cancel")
    pilot.key("end")  # a quick engine may have scored the first position
    assert "stopped" in pilot.words() and not pilot.find(ProgressBar)
    pilot.press("Start again")
    await_review(pilot)
    assert "Book: Horse to g2" in pilot.words() and "Next mistake" in pilot.words()


def test_review_opens_at_the_move_that_was_on_the_board(pilot):
    replay(pilot)
    pilot.key("right", "right")
    pilot.press("Review")
    assert (
        pilot.find(EvaluationGraph) and position(pilot) == Game(moves=moves("h2e2 h9g7")).position
    )


def test_a_refutation_is_a_preview_that_keeps_its_reason_and_changes_nothing(pilot):
    record = Record(game=Game(moves=moves(SHORT_GAME)[:-1]))
    pilot.go(ToReview(record, unnamed_seats(), Side.RED))
    pilot.until(lambda: not pilot.find(ProgressBar))
    pilot.key("end")
    see(pilot, "allows mate")
    pilot.press("Show the refutation")
    pilot.until(lambda: not has_legal_move(position(pilot)))
    assert "The answer to 3… Cannon to f3 It allows mate at once" in pilot.words()
    pilot.until(lambda: position(pilot) == record.game.position)
    assert not pilot.scene.editor.node.children and "Preview" not in pilot.words()
