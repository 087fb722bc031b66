"""The campaign."""

from collections.abc import Iterator

from game.modes.campaign.interludes import ToStory, ToUnlock
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import CampaignStage, Study, ToBriefing, ToStage, chapters, stages
from game.modes.campaign.study_stage import lessons_of, puzzles_of
from game.profile.unlocks import unlocks
from game.rules import Move
from game.scenes.places import To
from tools.campaign.playing import right_moves, see_interludes
from tools.pilot import Pilot
from tools.scripted_player import ScriptedPlayer


def the_first_fight(pilot: Pilot) -> Iterator[str]:
    pilot.go(ToStory(chapters()[0], is_closing=False))
    pilot.run(3)
    yield "story-opening"
    pilot.go(ToBriefing(stages()[0]))
    yield "briefing"
    pilot.opponent = ScriptedPlayer([Move.from_iccs("e4e3"), Move.from_iccs("e3e2")])
    pilot.press("Skip to the battle")
    pilot.finish_disk_work()
    pilot.run(3)
    yield "first-fight"
    for move in ("i1i4", "i4i6", "i6i9"):
        pilot.until(lambda: pilot.scene.person.is_to_move)
        pilot.move(move)
    pilot.run(9)
    pilot.opponent = None
    yield "first-win"


def interludes(pilot: Pilot) -> Iterator[str]:
    pilot.go(ToUnlock(unlocks()[0]))
    yield "unlock-board"
    pilot.go(To.MENU)
    pilot.go(ToUnlock(unlocks()[-1]))
    yield "unlock-pieces"
    pilot.go(To.MENU)
    pilot.go(ToStory(chapters()[-1], is_closing=True))
    pilot.run(5)
    yield "story-closing"


def the_map(pilot: Pilot) -> Iterator[str]:
    pilot.go(To.CAMPAIGN)
    yield "campaign-start"
    pilot.go(To.MENU)
    campaign = Campaign(pilot.app.store.progress)
    for index, stage in enumerate(stages()[:24]):
        campaign.record_try(stage, [[0, 1, 2], [0, 2], [0, 1, 2], [0]][index % 4])
    see_interludes(campaign)
    pilot.go(To.CAMPAIGN)
    yield "campaign"
    pilot.key("up")
    yield "campaign-boss"
    pilot.key("down")
    pilot.key("down", "down", "left")
    yield "campaign-locked"


def a_study(pilot: Pilot) -> Iterator[str]:
    stage = _named("guan-ying")
    assert isinstance(stage.task, Study)
    _begin(pilot, stage)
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
    _begin(pilot, _named("two-thousand-flags"))
    pilot.run(4)
    yield "skirmish"
    pilot.key("ctrl+r", "return")
    pilot.run(6)
    yield "skirmish-lost"


def a_boss(pilot: Pilot) -> Iterator[str]:
    _begin(pilot, _named("lantian"))
    pilot.run(4)
    yield "boss"


def _begin(pilot: Pilot, stage: CampaignStage) -> None:
    see_interludes(Campaign(pilot.app.store.progress), stage)
    pilot.go(ToStage(stage))
    pilot.finish_disk_work()


def _named(stage_id: str) -> CampaignStage:
    return next(stage for stage in stages() if stage.id == stage_id)


STOPS = (the_first_fight, interludes, the_map, a_study, a_skirmish, a_boss)
