"""The path, and the player's way along it."""

import subprocess
import sys

from game.bot.characters import characters
from game.modes.campaign.interludes import ToUnlock, interlude_due
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import Fight, Study, chapters, stage_named, stages
from game.modes.campaign.study_stage import StudyVisit
from game.modes.lessons.course import Course, all_lessons
from game.modes.puzzles.record import PUZZLES_RECORD, PuzzlesRecord
from game.profile.settings import BoardStyle, Finish
from game.profile.store import Store
from game.profile.unlocks import stars_needed, unlocks
from game.ui.scenery.landscapes import VIEWS
from tests.modes.samples import pass_lessons
from tests.modes.solving import solve, wrong_move
from tools.campaign.playing import new_player, study


def test_the_path_is_whole():
    tasks = [stage.task for stage in stages()]
    assert len({stage.id for stage in stages()}) == len(tasks)
    assert all(each.stages[-1].is_battle and each.landscape in VIEWS for each in chapters())
    assert tuple(stage.task.opponent for stage in stages() if stage.is_battle) == characters()
    assert all(task.tip for task in tasks if isinstance(task, Fight) and task.pieces)
    for kind in ("lessons", "puzzles", "endgames"):
        ids = [each for task in tasks if isinstance(task, Study) for each in getattr(task, kind)]
        assert len(ids) == len(set(ids))


def test_the_next_stage_is_known_without_a_lesson_or_a_puzzle_being_read(tmp_path):
    script = f"""
import sys, pathlib
from game.profile.store import Store
from game.modes.campaign.progress import Campaign
print(Campaign(Store(pathlib.Path({str(tmp_path)!r})).progress).next_stage.id)
slow = {{"game.coach.exercises.puzzle_set", "game.modes.lessons.lessons", "pygame"}}
print(slow & sys.modules.keys())
"""
    said = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert said.split() == ["white-snake", "set()"]


def test_at_first_only_one_stage_and_the_last_battles_are_open(progress):
    campaign = Campaign(progress)
    battles = [chapter.stages[-1] for chapter in chapters()]
    assert [stage for stage in stages() if campaign.is_open(stage)] == [stages()[0], *battles]


def test_winning_a_chapters_battle_skips_ahead_and_losing_it_does_not(progress):
    campaign, (_, second, third, *_) = Campaign(progress), chapters()
    campaign.record_try(second.stages[-1], [])
    assert campaign.next_stage is stages()[0]
    campaign.record_try(second.stages[-1], [0])
    assert campaign.next_stage is third.stages[0]
    assert all(map(campaign.is_open, stages()[:22])) and not campaign.is_open(third.stages[1])


def test_the_first_game_need_only_be_played(progress):
    campaign = Campaign(progress)
    for stage in stages()[:4]:
        campaign.record_try(stage, [0])
    assert campaign.next_stage.id == "red-banners"
    campaign.record_try(campaign.next_stage, [])
    campaign.record_try(campaign.next_stage, [])
    assert campaign.next_stage.id == "road-west"


def test_after_the_last_battle_the_stars_that_are_left_come_next(progress):
    campaign = Campaign(progress)
    for stage in stages():
        campaign.record_try(stage, [0] if stage.id == "wu-pass" else [0, 1, 2])
    assert campaign.next_stage.id == "wu-pass"
    campaign.record_try(campaign.next_stage, [1, 2])
    assert (campaign.next_stage, campaign.stars_won) == (None, campaign.stars_possible)


def test_stars_are_kept_from_try_to_try_and_from_window_to_window(tmp_path):
    stage, windows = stage_named("wu-pass"), [Store(tmp_path), Store(tmp_path)]
    for store, stars in zip(windows, ([0, 1], [0, 2]), strict=True):
        Campaign(store.progress).record_try(stage, stars)
        Campaign(store.progress).record_try(stage, [])
        store.close()
    store = Store(tmp_path)
    assert Campaign(store.progress).stars(stage) == {0, 1, 2}
    store.close()


def test_lessons_done_elsewhere_count_and_are_not_asked_for_again(progress):
    campaign, stage = Campaign(progress), stage_named("back-to-wan")
    pass_lessons(progress, "flying-general")
    assert [lesson.id for lesson in StudyVisit(campaign, stage).lessons] == ["cannon-check"]
    assert not campaign.is_passed(stage)
    pass_lessons(progress, "cannon-check")
    assert (StudyVisit(campaign, stage).lessons, campaign.stars(stage)) == ([], {0})


def test_a_stage_without_lessons_gives_its_first_star_for_one_puzzle(progress):
    campaign, stage = Campaign(progress), stage_named("hangu-pass")
    solve(StudyVisit(campaign, stage).problems[0])
    assert campaign.stars(stage) == {0}


def test_a_stages_lessons_count_in_the_course_and_its_puzzles_leave_the_rating_alone():
    with new_player() as store:
        study(stage := stage_named("chenliu"), store)
        course = Course(store.progress)
        assert [lesson.id for lesson in all_lessons() if course.is_done(lesson)] == ["values"]
        assert Campaign(store.progress).stars(stage) == {0, 1, 2}
        assert store.progress.section(PUZZLES_RECORD).value == PuzzlesRecord()


def test_a_missed_puzzle_costs_the_third_star_and_an_unsolved_one_the_second(progress):
    campaign, stage = Campaign(progress), stage_named("chenliu")
    first, *others = StudyVisit(campaign, stage).problems
    first.attempt(wrong_move(first))
    for run in others:
        solve(run)
    assert campaign.stars(stage) == set()
    solve(first)
    assert campaign.stars(stage) == {1}


def test_stars_open_new_looks_and_lock_no_old_one(progress):
    campaign = Campaign(progress)
    old = (BoardStyle.BOXWOOD, BoardStyle.JADE, BoardStyle.CONTRAST, Finish.IVORY)
    assert all(stars_needed(look) <= campaign.stars_won for look in old) and stars_needed(
        Finish.JADE
    )
    opened = []
    for stage in stages():
        campaign.record_try(stage, [0, 1, 2])
        while interlude := interlude_due(campaign, None):
            campaign.note_seen(interlude.name)
            opened += [interlude.unlock] if isinstance(interlude, ToUnlock) else []
    assert opened == list(unlocks()) and campaign.next_unlock is None
