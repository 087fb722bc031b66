"""What is shown once between two stages: an unlock, or a chapter's closing or opening scene."""

from typing import NamedTuple

from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import CampaignChapter, CampaignStage, chapter_of, chapters
from game.profile.unlocks import Unlock, unlocks


class ToUnlock(NamedTuple):
    """A board or a finish that has just been opened."""

    unlock: Unlock
    then: CampaignStage | None = None  # to begin afterwards; or else the map follows

    @property
    def name(self) -> str:
        return f"{type(self.unlock.look).__name__} {self.unlock.look}"


class ToStory(NamedTuple):
    """The scene that opens a chapter, or the one that closes it."""

    chapter: CampaignChapter
    is_closing: bool
    then: CampaignStage | None = None

    @property
    def name(self) -> str:
        return f"{'closing' if self.is_closing else 'opening'} {self.chapter.landscape}"


def interlude_due(campaign: Campaign, then: CampaignStage | None) -> ToUnlock | ToStory | None:
    """The first that is yet to be seen, before the stage `then` or, without one, before the map.

    Only the latest unlock and the latest chapter won count, so that they never pile up.
    """
    stars = campaign.stars_won
    opened = [ToUnlock(unlock, then) for unlock in unlocks() if unlock.stars <= stars]
    won = [ToStory(it, True, then) for it in chapters() if campaign.is_passed(it.stages[-1])]
    due: list[ToUnlock | ToStory] = [*won[-1:], *opened[-1:]]
    if then and not campaign.is_passed(chapter_of(then).stages[-1]):
        due.append(ToStory(chapter_of(then), False, then))
    return next((each for each in due if not campaign.has_seen(each.name)), None)
