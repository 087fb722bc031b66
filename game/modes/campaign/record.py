"""What is stored of the campaign: the stars at each stage tried, and what has been shown."""

from collections.abc import Collection
from dataclasses import dataclass, field

from game.system.files.codec import SKIP_DAMAGED
from game.system.files.versions import JsonFormat


@dataclass
class CampaignRecord:
    # By the stage's id, which of its three are won, counted from 0.
    stars: dict[str, list[int]] = field(default_factory=dict, metadata=SKIP_DAMAGED)
    seen: list[str] = field(default_factory=list, metadata=SKIP_DAMAGED)  # each is shown only once

    def add_stars(self, stage_id: str, stars: Collection[int]) -> None:
        self.stars[stage_id] = sorted({*self.stars.get(stage_id, []), *stars})

    def add_seen(self, name: str) -> None:
        self.seen = sorted({*self.seen, name})


CAMPAIGN_RECORD = JsonFormat("campaign", CampaignRecord, version=2)
