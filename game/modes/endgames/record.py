"""What is stored of the endgames: how many drills of each have been finished."""

from dataclasses import dataclass, field

from game.system.files.codec import SKIP_DAMAGED
from game.system.files.versions import JsonFormat


@dataclass
class DrillCount:
    finished: int = 0
    clean: int = 0  # of those, with no hint and nothing thrown away


@dataclass
class EndgamesRecord:
    drills: dict[str, DrillCount] = field(default_factory=dict, metadata=SKIP_DAMAGED)  # by id

    def add_drill(self, endgame_id: str, clean: bool) -> None:
        count = self.drills.setdefault(endgame_id, DrillCount())
        count.finished += 1
        count.clean += clean


ENDGAMES_RECORD = JsonFormat("endgames", EndgamesRecord, version=1)
