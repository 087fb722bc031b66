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
_STRIDE_SECONDS = 0.6


class MapProgress:
    def __init__(self, scene: Scene) -> None:
        self._scene = scene
        self._campaign = Campaign(scene.app.store.progress)
        self._flights: dict[CampaignStage, StarFlight] = {}
        self._take_stock()
        self.flag_left = self.flag
        self.stride = Tween(scene.app.timeline)  # of the flag, from the stage that it left

    def catch_up(self, chapter: CampaignChapter) -> None:
        """Let the stars that are new in `chapter` fly in, and then the flag move on."""
        before, self.flag_left, delay = self.stars, self.flag, _FIRST_DELAY
        self._take_stock()
        landed = delay
        for stage in chapter.stages:
            if new := self.stars[stage] - before[stage]:
                if stage not in self._flights:
                    self._flights[stage] = StarFlight(self._scene)
                self._flights[stage].start(_as_flags(new), delay)
                landed, delay = delay + INTERVAL_SECONDS * len(new), delay + _RIPPLE_SECONDS
        self.stride = self._scene.app.timeline.tween(_STRIDE_SECONDS, landed)

    def stars_at(self, stage: CampaignStage, box: Box) -> StarBurst:
        won, flight = _as_flags(self.stars[stage]), self._flights.get(stage)
        return replace(flight.at(box), won=won) if flight else StarBurst(box, won)

    def _take_stock(self) -> None:
        campaign = self._campaign
        self.stars = {stage: campaign.stars(stage) for stage in stages()}
        self.open = {stage for stage in stages() if campaign.is_open(stage)}
        self.reached = campaign.stages_reached
        self.flag = campaign.next_stage or stages()[-1]
        self.star_count = campaign.stars_won, campaign.stars_possible, campaign.next_unlock


def _as_flags(stars: frozenset[int]) -> list[bool]:
    return [star in stars for star in range(STARS_A_STAGE)]
