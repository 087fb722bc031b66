"""The one table of high scores, made of the best runs that each player keeps."""

from collections.abc import Sequence
from typing import NamedTuple

from game.modes.stratagems.run.record import HIGH_SCORES, STRATAGEMS_RECORD, HighScore
from game.profile.players.roster import Player, Roster
from game.profile.progress import PROGRESS_FORMAT
from game.profile.store import Store


class OwnedScore(NamedTuple):
    """A run, and whose it is. Somebody who plays alone is not named."""

    run: HighScore
    player: Player | None


def others_scores(store: Store) -> tuple[Player | None, list[OwnedScore]]:
    """The present player, if there are others, and the others' best runs. Never in a frame."""
    roster = Roster(store)
    others = roster.others(roster.present)
    return roster.present if others else None, [
        OwnedScore(run, player)
        for player in others
        for run in player.look_at(PROGRESS_FORMAT).section(STRATAGEMS_RECORD).value.high_scores
    ]


def best_of(scores: Sequence[OwnedScore]) -> list[OwnedScore]:
    """The table. Of equal scores the earlier is first. A copied player's runs show once."""
    runs = {each.run.run_id: each for each in reversed(scores)}
    in_order = (each for each in scores if runs[each.run.run_id] is each)
    return sorted(in_order, key=lambda each: (-each.run.score, each.run.day))[:HIGH_SCORES]
