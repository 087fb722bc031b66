import shutil
from datetime import date, timedelta
from itertools import pairwise
from pathlib import Path

import pytest

from game.coach.exercises.puzzle_set import puzzles
from game.modes.daily.goals import GROUPS, ensure_goals
from game.modes.daily.record import Goal
from game.modes.daily.today import Today
from game.modes.endgames.endgames import STEPS, endgames
from game.modes.endgames.record import ENDGAMES_RECORD, DrillCount, EndgamesRecord
from game.modes.lessons.course import all_lessons
from game.modes.puzzles.record import PUZZLES_RECORD, PuzzlesRecord
from game.modes.stratagems.run.record import RunStore
from game.profile import activity, revisits
from game.profile.activity import Deed
from game.profile.opponents import opponent_at
from game.profile.store import Store
from game.rules import Side
from tests.modes.samples import pass_lessons
from tests.modes.stratagems.helpers import concluded
from tools.stratagems.samples import fighting, sample_run

FIXTURES = Path(__file__).parents[2] / "profile"
WITH_GOALS = Path(__file__).with_name("progress_with_goals.json")  # it must never change


def targets(progress, has_stage=True):
    ensure_goals(progress, has_stage)
    return {goal.deed: goal.target for goal in Today(progress).goals}


def a_month(progress, calendar, has_stage=True):
    days = []
    for _ in range(30):
        days.append(targets(progress, has_stage))
        calendar.turn(1)
    assert {len(day) for day in days} == {3}
    return days


def become_a_regular(progress):
    progress.update(lambda it: it.add_result(opponent_at(2), Side.RED, Side.RED, False))
    progress.section(PUZZLES_RECORD).become(PuzzlesRecord(rating=1100, best_rush=15))


def test_a_newcomer_is_asked_only_for_what_takes_minutes(progress, calendar):
    asked = {each for day in a_month(progress, calendar) for each in day.items()}
    small = {Deed.STAGE: 1, Deed.CAPTURE: 3, Deed.CHECK: 1, Deed.PUZZLE: 3, Deed.LESSON: 1}
    assert asked == set(small.items())


def test_a_regular_gets_one_of_each_kind_and_never_the_same_two_days_running(progress, calendar):
    become_a_regular(progress)
    revisits.reschedule(progress, puzzles()[0].id, solved=False)
    days = a_month(progress, calendar)
    assert all(deed in group for day in days for deed, group in zip(day, GROUPS, strict=True))
    assert not any(one.keys() & other.keys() for one, other in pairwise(days))
    assert {deed for day in days for deed in day} == set(Deed) - {Deed.PLAY}
    assert {day[Deed.RUSH] for day in days if Deed.RUSH in day} == {9}


def test_nothing_exhausted_is_asked(progress, calendar):
    become_a_regular(progress)
    pass_lessons(progress, *(lesson.id for lesson in all_lessons()))
    mastered = {each.id: DrillCount(STEPS, STEPS) for each in endgames()}
    progress.section(ENDGAMES_RECORD).become(EndgamesRecord(mastered))
    asked = {deed for day in a_month(progress, calendar, has_stage=False) for deed in day}
    assert asked.isdisjoint({Deed.LESSON, Deed.DRILL, Deed.STAGE, Deed.RETRY})


def test_a_day_keeps_its_goals_and_deeds_whatever_the_player_or_the_clock_does(progress, calendar):
    first = targets(progress)
    activity.note(progress, Deed.LESSON)
    become_a_regular(progress)
    calendar.turn(1)
    assert targets(progress) != first and Today(progress).goals_reached == []
    calendar.turn(-1)
    assert targets(progress) == first
    assert Today(progress).goals_reached == [Goal(Deed.LESSON, 1)]


def test_a_deed_belongs_to_its_day_though_it_is_written_after_midnight(tmp_path, calendar):
    store, day = Store(tmp_path), calendar.day
    with store.folder.locked():
        activity.note(store.progress, Deed.LESSON)
        calendar.turn(1)
    store.close()
    assert activity.read(Store(tmp_path).progress).days_played == [day]


def test_two_windows_share_their_goals_and_add_up_their_deeds(tmp_path, calendar):
    one, other = Store(tmp_path), Store(tmp_path)
    first = targets(one.progress)
    one.flush()
    become_a_regular(other.progress)
    ensure_goals(other.progress, has_stage=False)
    for store, puzzle_ids in ((one, "ab"), (other, "bc")):
        for each in puzzle_ids:
            activity.note_puzzle(store.progress, each)
        activity.note_best(store.progress, Deed.RUSH, 4)
        store.close()
    progress = Store(tmp_path).progress
    assert targets(progress) == first and Today(progress).streak == 1
    assert activity.read(progress).on(calendar.day).counts == {"puzzle": 3, "rush": 4}


def test_the_best_streak_outlives_a_break(progress, calendar):
    for days_later in (0, 1, 2, 1, 9, 1):
        calendar.turn(days_later)
        activity.note(progress, Deed.DRILL)
    assert (Today(progress).streak, Today(progress).best_streak) == (2, 4)


def test_a_battle_counts_once_when_it_is_won(tmp_path, calendar):
    runs = RunStore(store := Store(tmp_path))
    runs.save(run := fighting(sample_run(""), "4k4/R8/9/9/9/9/9/1R7/9/3K5 w"))
    assert Today(store.progress).streak == 0
    for _ in range(2):
        runs.save(concluded(run, "b2b9"))
    assert activity.read(store.progress).count(Deed.BATTLE, calendar.day) == 1
    store.close()


@pytest.mark.parametrize("version", [4, 5, 6, 7, 8])
def test_a_streak_of_daily_puzzles_from_each_version_goes_on(tmp_path, calendar, version):
    store = Store(folder := shutil.copytree(FIXTURES / f"version_{version}", tmp_path / "data"))
    calendar.day = date(2026, 12, 26)
    assert (Today(store.progress).streak, Today(store.progress).best_streak) == (2, 5)
    activity.note(store.progress, Deed.LESSON)
    ensure_goals(store.progress, has_stage=True)
    store.close()
    today = Today(Store(folder).progress)
    assert today.days_played == [calendar.day - timedelta(ago) for ago in (2, 1, 0)]
    assert (today.streak, today.best_streak) == (3, 5)


def test_stored_goals_deeds_and_seals_open_whole(tmp_path, calendar):
    shutil.copy(WITH_GOALS, tmp_path / "progress.json")
    calendar.day = date(2027, 1, 1)
    today = Today(progress := Store(tmp_path).progress)
    puzzles_goal = Goal(Deed.PUZZLE, 3, told=True)
    assert today.goals == [Goal(Deed.CHECK, 1), puzzles_goal, Goal(Deed.LESSON, 1)]
    assert (today.goals_reached, today.streak) == ([puzzles_goal], 1)
    assert progress.value.mate_puzzles == activity.read(progress).on(calendar.day).solved
    assert len(progress.value.mate_puzzles) == 3


@pytest.mark.parametrize(("sound", "damaged"), [('"target": 3', '"target": 0'), ('"check"', "7")])
def test_damaged_goals_are_set_afresh_and_the_streak_is_kept(tmp_path, calendar, sound, damaged):
    (tmp_path / "progress.json").write_text(WITH_GOALS.read_text().replace(sound, damaged))
    calendar.day = date(2027, 1, 1)
    today = Today((store := Store(tmp_path)).progress)
    assert today.goals == [] and len(targets(store.progress)) == 3 and today.streak == 1
    store.close()
