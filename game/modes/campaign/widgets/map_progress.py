"""The campaign as the map shows it, which catches up with the player's progress in full view."""

from dataclasses import replace

from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import STARS_A_STAGE, CampaignChapter, CampaignStage, stages
from game.scenes.exercises.star_flight import INTERVAL_SECONDS, StarFlight
from game.ui.core.scene import Scene
from game.ui.draw.layout import Box
from game.ui.draw.tween import Tween
from game.ui.widgets.stars import StarBurst

_FIRST_DELAY = 0.3  # for the map to fade in
_RIPPLE_SECONDS = INTERVAL_SECONDS / 2  # from one stage to the next
_FLAG_SECONDS = 0.6


class MapProgress:
    """A snapshot of the player's progress, for the map to draw.

    It is renewed only when the map is back in view, so that the player sees the new stars arrive.
    """

    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._campaign = Campaign(scene.app.store.progress)
        self._flights: dict[CampaignStage, StarFlight] = {}
        self._read_progress()
        self.previous_flag = self.flag
        self.flag_move = Tween(scene.app.timeline)  # of the flag, from the stage that it left

    def catch_up(self, chapter: CampaignChapter) -> None:
        """Let the stars that are new in `chapter` fly in, and then the flag move on."""
        before, self.previous_flag, delay = self.stars, self.flag, _FIRST_DELAY
        self._read_progress()
        landed = delay
        for stage in chapter.stages:
            if new := self.stars[stage] - before[stage]:
                if stage not in self._flights:
                    self._flights[stage] = StarFlight(self._scene)
                self._flights[stage].start(_as_booleans(new), delay)
                landed, delay = delay + INTERVAL_SECONDS * len(new), delay + _RIPPLE_SECONDS
        self.flag_move = self._scene.app.timeline.tween(_FLAG_SECONDS, landed)

    def stars_at(self, stage: CampaignStage, box: Box) -> StarBurst:
        """The widget for the stars of `stage`, of which the new ones may still be flying."""
        won, flight = _as_booleans(self.stars[stage]), self._flights.get(stage)
        return replace(flight.at(box), won=won) if flight else StarBurst(box, won)

    def _read_progress(self) -> None:
        campaign = self._campaign
        self.stars = {stage: campaign.stars(stage) for stage in stages()}
        self.open = {stage for stage in stages() if campaign.is_open(stage)}
        self.reached = campaign.stages_reached
        self.flag = campaign.next_stage or stages()[-1]
        self.star_count = campaign.stars_won, campaign.stars_possible, campaign.next_unlock


def _as_booleans(stars: frozenset[int]) -> list[bool]:
    return [star in stars for star in range(STARS_A_STAGE)]
