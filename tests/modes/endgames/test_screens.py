"""The endings and their drills, through real events."""

import pytest

from game import language
from game.modes.campaign.stages import stage_named
from game.modes.endgames.endgames import ToDrill, endgame_named, endgames
from game.records import Record
from game.rules import Game, Side
from game.scenes.exercises.goal_card import Stamp
from game.scenes.places import To, ToReview
from game.scenes.seats import unnamed_seats
from game.ui.draw import theme
from game.ui.widgets.stars import StarBurst
from tests.diagrams import moves
from tests.modes.campaign.steps import begin
from tests.modes.samples import pass_lessons
from tests.scenes.helpers import arrows, at_bottom, position, see, speak, start
from tools.tour.endings import WIN_IN_21, awaited_turn, moves_by_merit
from tools.tour.live import open_board


def win(pilot, count):
    for _ in range(count):
        pilot.move(moves_by_merit(pilot)[0])
    see(pilot, "You win!")


def test_a_drill_is_won_by_keyboard_and_comes_back_tomorrow(launch, calendar, coach):
    pilot = launch()
    pilot.go(To.LEARN)
    pilot.press("Endings")
    pilot.key("return")
    for count in (3, 2, 1):
        move = moves_by_merit(pilot)[0]
        assert f"Win in {count}" in pilot.words()
        pilot.key(*move.iccs(), "return")
    see(pilot, "has no legal move, and in Xiangqi that loses. Every move was the quickest.")
    assert "no_move_left" in pilot.the(Stamp).seal
    pilot.key("return")
    dealt = awaited_turn(pilot)
    pilot.move(moves_by_merit(pilot)[-1])
    see(pilot, "Better: ")
    pilot.key("ctrl+z")
    pilot.run(3)
    assert position(pilot) == dealt and "Step 2 of 5" in pilot.words()
    calendar.turn(1)
    pilot = launch()
    pilot.go(To.TODAY)
    pilot.press("Skip")
    awaited_turn(pilot)
    assert "Soldier v bare general Win in 4" in pilot.words()


def test_a_thrown_draw_is_shown_with_the_right_move_and_taken_back(pilot):
    pilot.go(To.ENDGAMES)
    pilot.press("Full guard v chariot")
    pilot.press("Hold the draw")
    dealt, (right, *_, wrong) = awaited_turn(pilot), moves_by_merit(pilot)
    assert at_bottom(pilot) is Side.BLACK
    pilot.move(wrong)
    see(pilot, "That throws the draw away.")
    pilot.run(3)
    assert position(pilot) == dealt
    assert (arrows(pilot, theme.DANGER), arrows(pilot, theme.LEGAL)) == ([wrong], [right])
    assert "Only a flawless drill counts" in pilot.words()
    pilot.key("ctrl+h")
    assert "Moves that hold: " in pilot.words()
    pilot.move(right)
    see(pilot, "That holds.")
    pilot.press("Solution")
    pilot.press("Next drill")
    assert awaited_turn(pilot) != dealt


def test_a_stage_of_the_last_chapter_gives_its_stars_for_endings(pilot, coach):
    stage = stage_named("tiger")
    pass_lessons(pilot.app.store.progress, *stage.task.lessons)
    begin(pilot, stage.id)
    for name in stage.task.endgames:
        win(pilot, endgame_named(name).lengths[0])
        pilot.key("return")
    assert all(pilot.the(StarBurst).won)
    assert not pilot.app.store.progress.value.revisits


@pytest.mark.parametrize(
    ("fen", "words"),
    [(WIN_IN_21, "Red wins in 21 1."), ("4k4/9/b3n4/9/2b6/9/9/9/9/3K3R1 w", "Draw 1.")],
)
def test_live_analysis_gives_the_tables_verdict_even_with_no_engine(pilot, tmp_path, fen, words):
    pilot.set(engine_path=str(tmp_path / "missing"))
    open_board(pilot, Record({}, Game(fen)))
    pilot.key("f2")
    see(pilot, words)


def test_the_evaluation_card_gives_the_tables_verdict_and_not_its_sum(pilot):
    pilot.set(show_evaluation=True)
    start(pilot, fen="4k4/9/b3n4/9/2b6/7R1/9/9/9/4K4 w")
    see(pilot, "With best play it is a draw.")
    assert "Evaluation for" not in pilot.words()


def test_the_review_names_the_quicker_win(pilot, coach):
    record = Record({}, Game(WIN_IN_21, moves("a0a1")))
    pilot.go(ToReview(record, unnamed_seats(), Side.RED, ply=1))
    pilot.press("Move by move")
    see(pilot, "There was a quicker win. Better: Chariot to a9.")


@pytest.mark.parametrize("code", language.codes())
def test_the_longest_idea_and_the_longest_title_fit(pilot, code):
    speak(pilot, code)
    pilot.set(larger_text=True)
    for part in ("idea", "title"):
        pilot.go(To.ENDGAMES)
        endgame = max(endgames()[1:], key=lambda endgame: len(str(getattr(endgame, part))))
        for _ in ("in the list", "beside its drill"):
            pilot.press(endgame.title.template)
            assert pilot.app.canvas.cut_short == [], endgame.id
        pilot.go(To.MENU)


@pytest.mark.parametrize("code", language.codes())
def test_every_idea_fits_the_narrowest_wing(launch, code):
    pilot = launch((1280, 800))
    pilot.set(language=code, larger_text=True)
    for endgame in endgames():
        pilot.go(ToDrill(endgame))
        assert str(endgame.idea) in pilot.words() and pilot.app.canvas.cut_short == [], endgame.id
        pilot.key("escape")
