"""The map and its stages, through real events."""

from itertools import combinations

import pygame
import pytest

from game import language
from game.match.engine_player import SHORTEST_REPLY
from game.modes.campaign.fights import setup_of, stage_played_on
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import Fight, Study, ToStage, chapters, stage_named, stages
from game.modes.campaign.study_stage import lessons_of, puzzles_of
from game.modes.campaign.widgets.map_road import HanFlag, StageMarker
from game.modes.campaign.widgets.stage_card import StageCard, StageGoals
from game.profile.games.saved_game import SavedGame
from game.records import read_games, write_pgn
from game.rules import Game, Side
from game.rules.fen import write_fen
from game.scenes.places import To
from game.scenes.result.result_screen import ResultScreen
from game.ui.board.view import BoardView
from game.ui.widgets.buttons import Button
from game.ui.widgets.stars import StarBurst
from game.ui.widgets.widget import State
from tests.modes.samples import pass_lessons
from tests.scenes.helpers import play, position, see, speak, start
from tools.campaign.playing import right_moves
from tools.referee import Referee, find_program


def offers(pilot, label):
    return label in [str(button.label) for button in pilot.every(Button)]


def is_over(pilot):
    return isinstance(pilot.scene, ResultScreen)


def await_turn(pilot):
    def is_due():
        if offers(pilot, "Play on"):  # the coach may find fault with the referee's move
            pilot.press("Play on")
        state = pilot.the(BoardView).state
        return (state.legal and state.position.turn is Side.RED) or is_over(pilot)

    pilot.run(SHORTEST_REPLY)  # which `until` would spend in real time
    pilot.until(is_due, stride=3)


def work_through(pilot, study):
    """Enter presses the main button, which goes on."""
    steps = [moves for lesson in lessons_of(study) for moves in right_moves(lesson)]
    for moves in (*steps, *(puzzle.moves[::2] for puzzle in puzzles_of(study))):
        for move in moves:
            pilot.move(move)
        pilot.key("return")


def fight(pilot, referee, opening=""):
    moves = iter(opening.split())
    await_turn(pilot)
    while not is_over(pilot):
        best = referee.opinions(write_fen(position(pilot)), 8_000)[0].line[0]
        pilot.move(next(moves, best))
        await_turn(pilot)


def chosen(pilot):
    return pilot.the(StageCard).stage.id


@pytest.mark.skipif(not find_program(), reason="Fairy-Stockfish plays the player's moves")
def test_the_first_chapter_is_played_from_its_map_to_the_next(pilot):
    pilot.go(To.CAMPAIGN)
    pilot.press("To training")
    with Referee() as referee:
        for stage in chapters()[0].stages:
            if isinstance(stage.task, Study):
                work_through(pilot, stage.task)
                assert "Stage cleared" in pilot.words(), stage.id
            else:
                marches = "e3e4 e4e5 a3a4 a4a5 i3i4 i4i5" if stage.id == "road-west" else ""
                fight(pilot, referee, marches)
                assert "You win!" in pilot.words(), stage.id
            assert pilot.the(StarBurst).won[0], stage.id
            pilot.press("Map" if stage is chapters()[0].stages[-1] else "Next stage")
    pilot.run(0.1)
    assert "The rising at Pei" in pilot.words()
    assert [stars.won[0] for stars in pilot.every(StarBurst)] == [True] * 10
    pilot.run(5)
    assert "The feast at Hongmen" in pilot.words() and chosen(pilot) == "three-laws"


def test_the_keys_walk_the_path_and_a_locked_stage_offers_the_way_to_skip(pilot):
    pilot.go(To.CAMPAIGN)
    assert "Win to skip ahead" in pilot.words()
    pilot.key("right")
    assert chosen(pilot) == "mangdang"
    pilot.key("return")
    assert chosen(pilot) == "lantian"
    pilot.key("down", "return")
    assert "Get a soldier across by move 12" in pilot.words() and position(pilot) == Game().position
    pilot.key("escape")
    assert chosen(pilot) == "king-of-han"


def test_a_click_chooses_a_stage_and_another_begins_it_unless_it_is_locked(pilot):
    pilot.go(To.CAMPAIGN)
    for title in ("The road west", "The road west", "The white snake"):
        pilot.press(title)
        assert str(pilot.the(StageCard).stage.title) == title
    pilot.press("The white snake")
    assert "The chariot is your strongest piece." in pilot.words()


def test_new_stars_fly_in_on_the_map_and_the_flag_moves_on(pilot):
    pilot.go(ToStage(stages()[0]))
    work_through(pilot, stages()[0].task)
    pilot.press("Map")
    first, second = (marker.box for marker in pilot.every(StageMarker)[:2])
    assert not any(tween.done for tween in pilot.the(StarBurst).tweens)
    assert pilot.the(HanFlag).box.center == pytest.approx(first.midtop)
    pilot.key("home")  # any key cuts it short
    assert all(tween.done for tween in pilot.the(StarBurst).tweens)
    assert pilot.the(HanFlag).box.center == pytest.approx(second.midtop)
    assert "3 / 150" in pilot.words()


def test_a_study_whose_lesson_is_done_begins_at_its_puzzles(pilot):
    pass_lessons(pilot.app.store.progress, "values")
    pilot.go(ToStage(stage_named("chenliu")))
    for _ in range(4):
        pilot.press("Skip")
    assert pilot.the(StageGoals).won == {0}
    pilot.press("Try again")
    assert "1 of 4" in pilot.words()


def test_a_failed_skirmish_gives_a_tip_and_another_try_and_is_not_kept(pilot):
    pilot.go(ToStage(stage_named("road-west")))
    assert "Soldiers over the river: 0 of 3\nMoves left: 12" in pilot.words()
    play(pilot, "e3e4")
    pilot.key("ctrl+r", "return")
    see(pilot, "Push the soldiers that have no enemy in front of them.")
    pilot.run(1)
    pilot.key("return")
    assert "Moves left: 12" in pilot.words()
    assert pilot.app.store.game_to_continue() is None
    assert Campaign(pilot.app.store.progress).stars_won == 0


@pytest.mark.parametrize("way_back", ["Continue", "the stage"])
def test_a_battle_is_resumed_with_its_mission(launch, way_back):
    pilot, battle = launch(), stage_named("lantian")
    pilot.go(ToStage(battle))
    play(pilot, "a3a4")
    pilot = launch()
    if way_back == "Continue":
        pilot.key("c")
    else:
        pilot.go(ToStage(battle))
        pilot.finish_disk_work()
    assert "Capture an enemy chariot" in pilot.words() and position(pilot) != Game().position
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
    pilot, skirmish = launch(), stage_named("road-west")
    pilot.go(ToStage(skirmish))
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
    see(pilot, "Moves left: 11")


def test_a_decided_skirmish_leaves_no_game_and_gives_continue_back(launch):
    pilot = launch()
    start(pilot)
    pilot.move("h2e2")
    game = pilot.app.store.game_to_continue()
    pilot.go(ToStage(stage_named("road-west")))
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
