"""The few steps that teach a piece just before the skirmish that uses it."""

from dataclasses import replace
from functools import cache

from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import CampaignStage
from game.modes.lessons.lessons import Lesson, primer, read_lesson
from game.profile.progress import Progress
from game.system.files.document import Document
from game.system.paths import DATA, read_toml


@cache
def briefings() -> dict[str, Lesson]:
    """By the id of the stage."""
    tables = read_toml(DATA / "campaign" / "briefings.toml")["lesson"]
    return {table["id"]: read_lesson(table) for table in tables}


def briefing_due(stage: CampaignStage, progress: Document[Progress]) -> Lesson | None:
    """The stage's briefing, without the pieces that the player has shown that they know."""
    briefing, campaign = briefings().get(stage.id), Campaign(progress)
    if not briefing or campaign.has_seen(briefing.id) or campaign.is_passed(stage):
        return None
    has_won_a_game = any(record.wins for record in progress.value.win_loss.values())
    if has_won_a_game or campaign.lesson_stars(primer().id):
        return None
    # Under Learn, a piece's lesson has the piece's name for its id.
    steps = [step for step in briefing.steps if not campaign.lesson_stars(step.piece.kind.value)]
    return replace(briefing, steps=steps) if steps else None
