"""What is stored of the campaign: the stars won at each stage that has been tried."""

from collections.abc import Collection
from dataclasses import dataclass, field

from game.system.files.codec import SKIP_DAMAGED
from game.system.files.versions import JsonFormat


@dataclass
class CampaignRecord:
    # By the stage's id, which of its three are won, counted from 0.
    stars: dict[str, list[int]] = field(default_factory=dict, metadata=SKIP_DAMAGED)

    def add_stars(self, stage_id: str, stars: Collection[int]) -> None:
        self.stars[stage_id] = sorted({*self.stars.get(stage_id, []), *stars})


CAMPAIGN_RECORD = JsonFormat("campaign", CampaignRecord, version=1)
