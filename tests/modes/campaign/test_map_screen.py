"""The map and its stages, through real events."""

from itertools import combinations

import pygame
import pytest

from game import language
from game.modes.campaign.fights import setup_of, stage_played_on
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import Fight, ToStage, chapters, stages
from game.modes.campaign.widgets.map_road import HanFlag, StageMarker
from game.modes.campaign.widgets.stage_card import StageCard
from game.profile.games.saved_game import SavedGame
from game.records import read_games, write_pgn
from game.rules import Game
from game.scenes.places import To
from game.ui.widgets.stars import StarBurst
from game.ui.widgets.widget import State
from tests.diagrams import moves
from tests.modes.campaign.steps import await_turn, begin
from tests.modes.samples import pass_lessons
from tests.scenes.helpers import play, position, see, speak, start
from tools.scripted_player import ScriptedPlayer


def chosen(pilot):
    return pilot.the(StageCard).stage.id


def test_the_keys_walk_the_path_and_a_locked_stage_offers_the_way_to_skip(pilot):
    pilot.go(To.CAMPAIGN)
    assert "Win to skip ahead" in pilot.words()
    pilot.key("right")
    assert chosen(pilot) == "mangdang"
    pilot.key("return")
    assert chosen(pilot) == "lantian"
    pilot.key("down", "return")
    pilot.press("Begin")
    assert "Get a soldier across by move 12" in pilot.words()
    assert position(pilot).board == Game().position.board
    pilot.key("escape")
    assert chosen(pilot) == "king-of-han"


def test_a_click_chooses_a_stage_and_another_begins_it_unless_it_is_locked(pilot):
    pilot.go(To.CAMPAIGN)
    for title in ("The road west", "The road west", "The white snake"):
        pilot.press(title)
        assert str(pilot.the(StageCard).stage.title) == title
    pilot.press("The white snake")
    pilot.press("Begin")
    assert "A soldier steps one point forward" in pilot.words()


def test_new_stars_fly_in_on_the_map_and_the_flag_moves_on(pilot):
    pilot.opponent = ScriptedPlayer(moves("e4e3 e3e2"))
    begin(pilot, "white-snake")
    pilot.press("Skip to the battle")
    for move in moves("i1i4 i4i6 i6i9"):
        await_turn(pilot)
        pilot.move(move)
    see(pilot, "Next stage")
    pilot.run(1)
    pilot.press("Map")
    first, second = (marker.box for marker in pilot.every(StageMarker)[:2])
    assert not any(tween.done for tween in pilot.the(StarBurst).tweens)
    assert pilot.the(HanFlag).box.center == pytest.approx(first.midtop)
    pilot.key("home")  # any key cuts it short
    assert all(tween.done for tween in pilot.the(StarBurst).tweens)
    assert pilot.the(HanFlag).box.center == pytest.approx(second.midtop)
    assert "3 / 153" in pilot.words()


def test_a_study_whose_lesson_is_done_begins_at_its_puzzles(pilot):
    pass_lessons(pilot.app.store.progress, "values")
    begin(pilot, "chenliu")
    for _ in range(4):
        pilot.press("Skip")
    assert list(pilot.the(StarBurst).won) == [True, False, False]
    pilot.press("Try again")
    assert "1 of 4" in pilot.words()


def test_a_failed_skirmish_gives_a_tip_and_another_try_and_is_not_kept(pilot):
    begin(pilot, "road-west")
    assert "Soldiers across: 0 of 3" in pilot.words()
    play(pilot, "a3a4")
    pilot.key("ctrl+r", "return")
    see(pilot, "Clear the far bank with your chariot first.")
    pilot.run(1)
    pilot.key("return")
    assert "Moves left: 20" in pilot.words()
    assert pilot.app.store.game_to_continue() is None
    assert Campaign(pilot.app.store.progress).stars_won == 0


@pytest.mark.parametrize("way_back", ["Continue", "the stage"])
def test_a_battle_is_resumed_with_its_mission(launch, way_back):
    pilot = launch()
    battle = begin(pilot, "lantian")
    play(pilot, "a3a4")
    pilot = launch()
    if way_back == "Continue":
        pilot.key("c")
    else:
        pilot.go(ToStage(battle))
        pilot.finish_disk_work()
    assert "Get a soldier across by move 20" in pilot.words() and position(pilot) != Game().position
    pilot.key("escape")
    assert chosen(pilot) == "lantian"


@pytest.mark.parametrize("code", language.codes())
def test_every_stages_card_fits(pilot, code):
    speak(pilot, code)
    pilot.set(larger_text=True)
    pilot.go(To.CAMPAIGN)
    card = pilot.the(StageCard)
    for card.stage in stages():
        card.draw(pilot.app.canvas, State.PLAIN)
    assert pilot.app.canvas.cut_short == []


@pytest.mark.parametrize("size", [(800, 600), (1500, 600), (800, 1000)])
def test_every_marker_stands_clear_in_a_window_of_any_shape(launch, size):
    pilot = launch(size)
    pilot.go(To.CAMPAIGN)
    for chapter in chapters():
        boxes = [widget.box for widget in (*pilot.every(StageMarker), pilot.the(StageCard))]
        assert all(map(pilot.app.canvas.area.contains, boxes)), chapter.number
        assert not any(a.colliderect(b) for a, b in combinations(boxes, 2)), chapter.number
        pilot.key("down")


@pytest.mark.parametrize("way_back", ["Continue", "the stage"])
def test_a_skirmish_outlasts_the_window(launch, way_back):
    pilot = launch()
    skirmish = begin(pilot, "road-west")
    play(pilot, "a3a4")
    pilot.send(pygame.WINDOWCLOSE)
    pilot = launch()
    pilot.go(To.LIBRARY)
    see(pilot, str(skirmish.title))
    pilot.key("escape")
    if way_back == "Continue":
        pilot.key("c")
    else:
        pilot.go(ToStage(skirmish))
    see(pilot, "Moves left: 19")


def test_a_decided_skirmish_leaves_no_game_and_gives_continue_back(launch):
    pilot = launch()
    start(pilot)
    pilot.move("h2e2")
    game = pilot.app.store.game_to_continue()
    begin(pilot, "road-west")
    play(pilot, "a3a4")
    pilot.key("ctrl+r", "return")
    see(pilot, "Try again")
    store = launch().app.store
    assert store.game_to_continue() == game
    assert list(store.folder.path.glob("*/*.pgn")) == [game]


def test_every_skirmish_can_be_stored():
    for stage in (each for each in stages() if isinstance(each.task, Fight)):
        (record,) = read_games(write_pgn(SavedGame.new(setup_of(stage)).to_record()).encode())
        assert stage_played_on(SavedGame.from_record(record).setup) is stage
