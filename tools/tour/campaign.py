"""The campaign."""

from collections.abc import Iterator

from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import CampaignStage, Study, ToStage, stages
from game.modes.campaign.study_stage import lessons_of, puzzles_of
from game.scenes.places import To
from tools.campaign.playing import right_moves
from tools.pilot import Pilot


def the_map(pilot: Pilot) -> Iterator[str]:
    pilot.go(To.CAMPAIGN)
    yield "campaign-start"
    pilot.go(To.MENU)
    campaign = Campaign(pilot.app.store.progress)
    for index, stage in enumerate(stages()[:23]):
        campaign.record_try(stage, [[0, 1, 2], [0, 2], [0, 1, 2], [0]][index % 4])
    pilot.go(To.CAMPAIGN)
    yield "campaign"
    pilot.key("down", "down", "left")
    yield "campaign-locked"


def a_study(pilot: Pilot) -> Iterator[str]:
    stage = _named("guan-ying")
    assert isinstance(stage.task, Study)
    pilot.go(ToStage(stage))
    for moves in right_moves(lessons_of(stage.task)[0]):
        pilot.key("return")
        for move in moves:
            pilot.move(move)
    yield "stage-lesson"
    for puzzle in puzzles_of(stage.task):
        pilot.key("return")
        for move in puzzle.moves[::2]:
            pilot.move(move)
    yield "stage-puzzle"
    pilot.key("return")
    pilot.run(2)
    yield "stage-cleared"


def a_skirmish(pilot: Pilot) -> Iterator[str]:
    pilot.go(ToStage(_named("two-thousand-flags")))
    pilot.run(4)
    yield "skirmish"
    pilot.key("ctrl+r", "return")
    pilot.run(6)
    yield "skirmish-lost"


def _named(stage_id: str) -> CampaignStage:
    return next(stage for stage in stages() if stage.id == stage_id)


STOPS = (the_map, a_study, a_skirmish)
