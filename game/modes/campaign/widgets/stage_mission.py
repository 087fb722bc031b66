"""A stage as the screens that play it see it: how it stands, and where to go once it is over."""

from collections.abc import Sequence

from game.language import Phrase
from game.match.result import MissionStatus, StarGoal
from game.modes.campaign.fights import helpful_moves, judge
from game.modes.campaign.messages import star_goals_of, state_of, stratagem_of
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import (
    STARS_A_STAGE,
    CampaignStage,
    Fight,
    ToStage,
    chapter_of,
)
from game.profile.games.saved_game import SavedGame
from game.rules import Game, Move
from game.rules.ruleset import STANDARD
from game.scenes.places import MissionResult, Place, To
from game.ui.widgets.widget import Words


class StageMission:
    """The `Mission` of a skirmish or a battle."""

    def __init__(self, campaign: Campaign, stage: CampaignStage) -> None:
        assert isinstance(stage.task, Fight)
        self._campaign, self._stage, self._fight = campaign, stage, stage.task

    def status(self, saved: SavedGame) -> MissionStatus:
        card = judge(self._fight, saved)
        star_goals = [
            StarGoal(*each) for each in zip(star_goals_of(self._stage), card.met, strict=True)
        ]
        return MissionStatus(
            self._stage.title,
            state_of(self._fight, saved, card),
            star_goals,
            card.won,
            stratagem=stratagem_of(self._fight) if saved.setup.rules != STANDARD else None,
            advice=(self._fight.guided and self._fight.tip) or "",
        )

    def helpful_moves(self, game: Game) -> Sequence[Move]:
        return helpful_moves(self._fight, game)

    def conclude(self, saved: SavedGame) -> MissionResult:
        card = judge(self._fight, saved)
        self._campaign.record_try(self._stage, card.stars)
        if card.won:
            self._campaign.note_cleared()
        passed = bool(card.won) or self._fight.win_or_lose
        return MissionResult(ways_on(self._campaign, self._stage, passed))


def ways_on(
    campaign: Campaign, stage: CampaignStage, passed: bool
) -> Sequence[tuple[Words, Place]]:
    """The label and the place of each button to offer after `stage`, the main one first."""
    again, to_map = (Phrase("Try again"), ToStage(stage)), (Phrase("Map"), To.CAMPAIGN)
    if not passed:
        return [again, to_map]
    following = campaign.stage_after(stage)
    onward: list[tuple[Words, Place]] = [to_map]
    if stage is chapter_of(stage).stages[-1]:  # the map plays its closing scene, and turns the page
        onward = [(Phrase("March on"), To.CAMPAIGN)]
    elif following and following is not stage:
        onward.insert(0, (Phrase("Next stage"), ToStage(following)))
    return onward if len(campaign.stars(stage)) == STARS_A_STAGE else [*onward, again]
