"""From the first launch to the end of the first chapter, through real events."""

from dataclasses import replace
from unittest.mock import patch

import pygame
import pytest

from game.bot import Engine
from game.modes.campaign.briefing_screen import BriefingScreen
from game.modes.campaign.briefings import briefing_due, briefings
from game.modes.campaign.fights import card_of, pieces_taken, setup_of, soldiers_across
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import Fight, Study, ToStage, chapters, stage_named, stages
from game.modes.campaign.story_screen import Speaker, StoryScreen
from game.modes.campaign.study_stage import lessons_of, puzzles_of
from game.modes.campaign.unlock_screen import UnlockScreen
from game.modes.campaign.widgets.stage_card import StageCard
from game.modes.daily.today import Today
from game.modes.lessons.lessons import primer
from game.profile.progress import WinLossRecord
from game.profile.settings import BoardStyle
from game.profile.unlocks import unlocks
from game.rules import Game, Kind
from game.scenes.places import To, ToPlay
from game.scenes.play.play_screen import PlayScreen
from game.ui.widgets.buttons import Button
from game.ui.widgets.stars import StarBurst
from tests.modes.campaign.steps import await_turn, begin, is_over
from tests.modes.samples import pass_lessons
from tests.scenes.helpers import position, see
from tools.campaign import minutes
from tools.campaign.choosers import bots_move
from tools.campaign.playing import right_moves


def follow_briefing(pilot, stage):
    """No button is pressed: each step leads to the next, and the last into the fight."""
    for moves in right_moves(briefings()[stage.id]):
        for move in moves:
            pilot.move(move)
        pilot.run(3)
    pilot.finish_disk_work()


def work_through(pilot, study):
    """Enter presses the main button, which goes on."""
    steps = [moves for lesson in lessons_of(study) for moves in right_moves(lesson)]
    for moves in (*steps, *(puzzle.moves[::2] for puzzle in puzzles_of(study))):
        for move in moves:
            pilot.move(move)
        pilot.key("return")


def fight(pilot, task):
    with Engine.at_elo(1500, seed=1) as player:
        await_turn(pilot)
        while not is_over(pilot):
            pilot.move(bots_move(player, task, pilot.scene.match.game))
            await_turn(pilot)


def kinds_in(game):
    return {piece.kind for piece in game.position.board if piece}


def test_a_newcomer_captures_from_a_live_opponent_within_ten_clicks(pilot):
    pilot.director.welcome()
    with patch.object(pilot, "send", wraps=pilot.send) as send:
        pilot.press("Learn by fighting")
        pilot.press("Begin")
        follow_briefing(pilot, stages()[0])
        await_turn(pilot)
        pilot.move("i1i4")
        await_turn(pilot)
    inputs = [call.args[0] for call in send.call_args_list]
    assert inputs == [pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP] * 10
    game = pilot.scene.match.game
    assert (pieces_taken(game), len(game.moves)) == (1, 2)


def test_the_first_chapter_is_played_from_the_welcome_to_the_next_map(pilot, calendar):
    pilot.director.welcome()
    pilot.press("Learn by fighting")
    assert [speaker.face for speaker in pilot.every(Speaker)] == ["liu_bang", "xiang_yu"]
    pilot.press("Begin")
    shown = []
    for stage in chapters()[0].stages:
        if isinstance(pilot.scene, UnlockScreen):
            shown.append(pilot.words())
            pilot.press("Not now")
        if isinstance(pilot.scene, BriefingScreen):
            follow_briefing(pilot, stage)
        if isinstance(stage.task, Study):
            work_through(pilot, stage.task)
        else:
            fight(pilot, stage.task)
        (stars,) = pilot.every(StarBurst)
        assert stars.won[0], stage.id
        pilot.press("March on" if stage is chapters()[0].stages[-1] else "Next stage")
    see(pilot, "Chapter 1 is won")
    assert isinstance(pilot.scene, StoryScreen) and shown
    pilot.press("March on")
    pilot.run(0.1)
    if isinstance(pilot.scene, UnlockScreen):
        pilot.press("Not now")
    pilot.run(5)
    assert pilot.the(StageCard).stage is chapters()[1].stages[0]
    progress = pilot.app.store.progress
    assert Today(progress).streak == 1 and progress.value.mate_puzzles
    rated = progress.value.rating_history.games
    assert [game.opponent.id for game in rated] == ["recruit"], "the boss's game is not rated"


def test_by_the_estimate_a_mate_comes_within_three_minutes_and_a_whole_game_within_ten():
    assert minutes.seconds_to_first_mate() < 180 and minutes.seconds_to_first_game() < 600


def test_a_piece_is_taught_in_three_steps_at_most_before_any_fight_has_it():
    met = set()
    for stage in chapters()[0].stages:
        if briefing := briefings().get(stage.id):
            assert len(briefing.steps) <= 3
            met |= {step.piece.kind for step in briefing.steps}
        if isinstance(stage.task, Fight):
            assert kinds_in(Game(setup_of(stage).fen)) <= met, stage.id


def test_the_crossing_is_not_won_by_pushing_soldiers(pilot):
    begin(pilot, "road-west")
    for move in ("c4c5", "e4e5", "g4g5"):
        await_turn(pilot)
        pilot.move(move)
    await_turn(pilot)
    assert not is_over(pilot) and soldiers_across(position(pilot)) < 2


def test_a_briefing_leaves_out_the_pieces_whose_lessons_are_done(progress):
    pass_lessons(progress, "soldier", "general")
    steps = briefing_due(stages()[0], progress).steps
    assert [step.piece.kind for step in steps] == [Kind.CHARIOT]
    pass_lessons(progress, "chariot")
    assert not briefing_due(stages()[0], progress) and briefing_due(stages()[1], progress)
    pass_lessons(progress, primer().id)
    assert not briefing_due(stages()[1], progress)


def test_nobody_who_has_won_a_game_is_told_how_the_pieces_move(progress):
    progress.update(lambda value: value.win_loss.update(recruit=WinLossRecord(wins=1)))
    assert not any(briefing_due(stage, progress) for stage in stages())


def test_a_briefing_can_be_skipped_and_is_not_shown_again(pilot):
    begin(pilot, "mangdang")
    pilot.press("Skip to the battle")
    assert isinstance(pilot.scene, PlayScreen)
    pilot.key("escape")
    pilot.go(ToStage(stage_named("mangdang")))
    assert position(pilot) == Game(setup_of(stage_named("mangdang")).fen).position


def test_a_boss_announces_his_stratagem_on_the_map_and_beside_the_board(pilot):
    assert all(chapter.stages[-1].task.stratagem for chapter in chapters())
    pilot.go(To.CAMPAIGN)
    pilot.press("Lantian")
    name = str(card_of(stage_named("lantian").task).name)
    assert name in pilot.words() and "this game is not rated" in pilot.words()
    begin(pilot, "lantian")
    see(pilot, name)
    assert pilot.scene.match.game.position.rules != Game().position.rules


def test_both_rivals_speak_as_each_chapter_opens_and_closes():
    for scene in (each for it in chapters() for each in (it.opening, it.closing)):
        assert {speech.face for speech in scene} == {"liu_bang", "xiang_yu"}


@pytest.mark.parametrize(("answer", "is_used"), [("Use it", True), ("Not now", False)])
def test_an_unlock_is_shown_once_and_can_be_used_at_once(launch, answer, is_used):
    pilot, unlock = launch(), unlocks()[0]
    assert isinstance(unlock.look, BoardStyle)
    for stage in stages()[: -(-unlock.stars // 3)]:
        Campaign(pilot.app.store.progress).record_try(stage, [0, 1, 2])
    pilot.go(To.CAMPAIGN)
    see(pilot, "Unlocked")
    pilot.press(answer)
    assert (pilot.app.settings.theme is unlock.look) is is_used
    pilot = launch()
    pilot.go(To.CAMPAIGN)
    pilot.run(0.1)
    assert pilot.find(StageCard)


def test_a_hint_in_a_raid_is_a_capture(pilot, coach):
    stage = begin(pilot, "arrow-letter")
    pilot.press("Skip to the battle")
    await_turn(pilot)
    pilot.press("Hint")
    see(pilot, "Which move?")
    pilot.press("Which move?")
    assert "Cannon takes soldier" in pilot.words() and pilot.scene.match.setup.stage == stage.id


def test_a_finished_briefing_has_no_button_whose_late_click_would_land_in_the_battle(pilot):
    stage = begin(pilot, "white-snake")
    for (move,) in right_moves(briefings()[stage.id]):
        pilot.run(3)
        pilot.move(move)
    assert [str(button.label) for button in pilot.every(Button)] == ["Back"]


def test_a_double_click_on_next_skips_no_puzzle(pilot):
    stage = begin(pilot, "hangu-pass")
    for move in puzzles_of(stage.task)[0].moves[::2]:
        pilot.move(move)
    spot = pilot.button("Next").box.center
    pilot.click(spot)
    pilot.click(spot)
    assert "2 of" in pilot.words()


def test_a_named_mate_given_to_a_boss_earns_its_seal(pilot):
    boss = setup_of(stage_named("lantian"))
    retreated = "4k4/R8/p8/9/9/9/9/1R7/9/3K5 w"  # no ordinary soldier can stand there
    pilot.go(ToPlay(replace(boss, fen=retreated, stage="")))
    await_turn(pilot)
    pilot.move("b2b9")
    see(pilot, "Mates collected")
    pilot.go(To.NAMED_MATES)
    assert "1 / 23" in pilot.words() and "An example" in pilot.words()
