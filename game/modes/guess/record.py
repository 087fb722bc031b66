"""What is stored of the drills of repertoires: the positions whose move was missed."""

from dataclasses import dataclass, field
from datetime import date

from game.profile import revisits
from game.profile.progress import Revisit
from game.system.files.codec import SKIP_DAMAGED
from game.system.files.versions import JsonFormat


@dataclass(frozen=True)
class Miss:
    """How far a missed position has come in the schedule of revisits."""

    revisit: Revisit
    is_fresh: bool = True  # no later drill has answered it, so it waits even on its own day

    def is_due(self, day: date) -> bool:
        return self.is_fresh or revisits.days_to_wait(self.revisit, day) == 0


@dataclass
class DrillRecord:
    misses: dict[str, Miss] = field(default_factory=dict, metadata=SKIP_DAMAGED)  # by `miss_key`

    def add_miss(self, key: str, day: date) -> None:
        self.misses[key] = Miss(Revisit(day))

    def add_success(self, key: str, day: date) -> None:
        """Move a miss on in the schedule, and forget it once it has stuck."""
        if miss := self.misses.get(key):
            revisit = revisits.after_success(miss.revisit, day)
            self.misses[key] = Miss(revisit, is_fresh=False)
            if revisits.days_to_wait(revisit, day) is None:
                del self.misses[key]


DRILL_RECORD = JsonFormat("guess", DrillRecord, version=1)
