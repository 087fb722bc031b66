import pygame
import pytest

from game.modes.study.widgets.live_analysis import BEST_MOVE
from game.records import Notation, Record
from game.rules import Game
from game.scenes.places import To
from game.ui.widgets.moves.engine_lines import EngineLines
from game.ui.widgets.moves.evaluation_bar import EvaluationBar
from tests.diagrams import moves
from tests.engine.stand_ins import is_running, stand_in, until
from tests.scenes.helpers import MATE_IN_ONE, arrows, position, see, tab_to
from tools.tour.live import lines_shown, open_board


@pytest.fixture
def analyse(pilot, tmp_path):
    def begin(manner="plain"):
        pilot.set(engine_path=str(stand_in(tmp_path, f"analyst-{manner}")), notation=Notation.ICCS)
        open_board(pilot, Record({}, Game(moves=moves("h2e2"))))
        pilot.key("f2")
        if manner == "plain":
            pilot.until(lambda: len(lines_shown(pilot)) == 2)

    return begin


def spot_of(pilot, text):
    box = pilot.the(EngineLines).box
    return next(
        at.center for said, at, *_ in pilot.drawn("text") if said == text and box.contains(at)
    )


def after(played):
    return Game(moves=moves(played)).position


def test_lines_are_scored_for_red_and_never_outlast_their_position(pilot, analyse):
    analyse()
    assert "+0.25 1. h2e2 h9g7 2. h0g2 -M3 1. c3c4 g6g5" in pilot.words()
    assert "Depth 4" in pilot.words() and arrows(pilot, BEST_MOVE) == moves("h2e2")
    box = pilot.the(EngineLines).box
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        pygame.event.post(pygame.Event(kind, key=pygame.K_RIGHT, mod=0))
    pilot.loop.frame(0)  # with no step after the key
    assert not lines_shown(pilot) and not arrows(pilot, BEST_MOVE)
    see(pilot, "-0.50 1… h9g7 2. h0g2 i9h9")
    pilot.run(1)
    assert 0.4 < pilot.the(EvaluationBar).red_share < 0.5
    pilot.press("3")
    assert pilot.the(EngineLines).box == box and pilot.app.settings.analysis_lines == 3
    pilot.key("f2")
    assert not (pilot.find(EvaluationBar) or pilot.find(EngineLines) or arrows(pilot, BEST_MOVE))


def test_a_line_is_played_by_click_or_key_as_one_step_of_undo(pilot, analyse):
    def undo():
        pilot.key("ctrl+z")
        assert not pilot.button("Undo the edit").action and position(pilot) == after("")
        pilot.until(lambda: len(lines_shown(pilot)) == 2)
        pilot.run(1)

    analyse()
    pilot.click(spot_of(pilot, "2. h0g2"))
    assert position(pilot) == after("h2e2 h9g7 h0g2")
    undo()
    pilot.click(spot_of(pilot, "-M3"))
    assert position(pilot) == after("c3c4")
    pilot.key("right")
    assert position(pilot) == after("c3c4 g6g5")
    undo()
    tab_to(pilot, pilot.the(EngineLines))
    pilot.key("down", "right", "return")
    assert position(pilot) == after("c3c4 g6g5")


def test_it_stops_out_of_sight_and_resumes(pilot, analyse, tmp_path):
    def await_engine(*commands):
        def heard():
            said = (tmp_path / "log").read_text().splitlines()
            return [line for line in said if line in ("go infinite", "stop")]

        until(lambda: heard() == list(commands))

    analyse()
    pilot.send(pygame.WINDOWMINIMIZED)
    await_engine("go infinite", "stop")
    pilot.send(pygame.WINDOWRESTORED)
    await_engine("go infinite", "stop", "go infinite")
    pilot.go(To.SETTINGS)
    await_engine(*["go infinite", "stop"] * 2)
    pilot.key("escape")
    await_engine(*["go infinite", "stop"] * 2, "go infinite")
    pilot.go(To.MENU)
    until(lambda: not is_running(int((tmp_path / "pid").read_text())))


@pytest.mark.real_coach
def test_a_failure_is_told_once_and_the_bot_can_take_over(pilot, analyse, tmp_path):
    analyse("dies")
    see(pilot, "Analyst 1.0 stopped running.")
    pilot.key("right")
    pilot.run(1)
    assert "stopped running" in pilot.words() and pilot.the(EvaluationBar).red_share is None
    assert (tmp_path / "log").read_text().count("go infinite") == 1
    pilot.press("Try again")
    see(pilot, "stopped running")
    assert (tmp_path / "log").read_text().count("go infinite") == 2
    pilot.press("Analyst")
    pilot.until(lambda: lines_shown(pilot))
    assert "Built-in bot" in pilot.words()


def test_a_mate_is_shown_as_one_and_a_finished_game_says_so(pilot):
    open_board(pilot, Record({}, Game(MATE_IN_ONE, moves("b2b9"))))
    pilot.key("f2")
    see(pilot, "+M1")
    pilot.key("right")
    pilot.run(1)
    assert "The game is over." in pilot.words() and pilot.the(EvaluationBar).red_share == 1


@pytest.mark.parametrize("keys", [(), ("f2",)])
def test_leaving_in_the_middle_of_a_review_ends_the_engine(pilot, tmp_path, keys):
    pilot.set(engine_path=str(stand_in(tmp_path, "analyst-plain")))
    open_board(pilot, Record({}, Game(moves=moves("h2e2 h9g7 h0g2 i9h9"))))
    pilot.until(lambda: (tmp_path / "pid").exists() and (tmp_path / "pid").read_text())
    pilot.key("ctrl+4", *keys)
    pilot.press("Review this game")
    pilot.go(To.MENU)
    until(lambda: not is_running(int((tmp_path / "pid").read_text())))
