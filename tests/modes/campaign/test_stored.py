"""What earlier versions stored of the campaign."""

import json
import shutil
from pathlib import Path

import pytest

from game.modes.campaign.interludes import interlude_due
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import stage_named, stages
from game.profile.store import Store

FIRST_LESSONS = {
    **dict.fromkeys(("chariot", "cannon", "horse"), 3),
    **{"river-and-palace": 3, "soldier": 2, "elephant": 3, "advisor": 3},
    **{"general": 1, "check": 3, "checkmate": 3},
}


def opened_from_version_7(folder, lessons, stars, notices=0):
    """The campaign of a player whose first three stages were lessons."""
    sections = {
        "lessons": {"version": 1, "lessons": {name: {"stars": n} for name, n in lessons.items()}},
        "campaign": {"version": 1, "stars": stars},
    }
    (folder / "progress.json").write_text(json.dumps({"version": 7, "sections": sections}))
    store = Store(folder)
    campaign = Campaign(store.progress)
    assert store.close() and len(store.notices) == notices
    return campaign


def test_stars_that_lessons_gave_are_kept_and_the_new_stage_does_not_bar_the_road(tmp_path):
    campaign = opened_from_version_7(tmp_path, FIRST_LESSONS, {"red-banners": [0, 2]})
    assert [len(campaign.stars(stage)) for stage in stages()[:5]] == [3, 2, 1, 1, 2]
    assert campaign.next_stage.id == "road-west"


def test_a_stage_whose_lessons_were_half_done_has_no_star(tmp_path):
    campaign = opened_from_version_7(tmp_path, {"chariot": 3, "cannon": 0}, {})
    assert (campaign.stars_won, campaign.next_stage) == (0, stages()[0])


@pytest.mark.parametrize(
    ("stage", "lesson"), [("hangu-pass", "double-chariots"), ("back-to-wan", "cannon-check")]
)
def test_a_lessons_star_joins_those_that_its_puzzles_gave(tmp_path, stage, lesson):
    campaign = opened_from_version_7(tmp_path, {lesson: 3}, {stage: [1]})
    assert campaign.stars(stage_named(stage)) == {0, 1}


@pytest.mark.parametrize("damage", ["three", None, [3], -1])
def test_a_damaged_lesson_costs_no_other_stage_its_stars(tmp_path, damage):
    campaign = opened_from_version_7(tmp_path, FIRST_LESSONS | {"horse": damage}, {}, notices=1)
    assert [len(campaign.stars(stage)) for stage in stages()[:3]] == [0, 2, 1]


def test_progress_of_version_8_opens_with_its_stars_and_what_was_shown(tmp_path):
    shutil.copy(Path(__file__).parent / "progress_8.json", tmp_path / "progress.json")
    store = Store(tmp_path)
    campaign = Campaign(store.progress)
    assert (campaign.stars(stages()[0]), campaign.stars(stages()[1])) == ({0, 1, 2}, {0, 2})
    assert campaign.has_seen("mangdang") and not interlude_due(campaign, campaign.next_stage)
    assert store.close() and not store.notices
