"""Keeping a match in the player's saved games as it is played."""

from datetime import date

from game.match.match import Match
from game.profile.games.scoring import mating_move
from game.profile.games.setup import MatchSetup
from game.profile.store import Store
from game.system.files.slots import Slot


class MatchSaver:
    """Saves one match, and knows the stars that it has brought. Give `save` to the match."""

    def __init__(self, store: Store, setup: MatchSetup, slot: Slot | None = None) -> None:
        """`slot` is that of a game which is being resumed."""
        self._store, self._setup, self._slot = store, setup, slot or Slot()
        self._stars_before = self._stars()

    @property
    def new_stars(self) -> int:
        return self._stars() - self._stars_before

    def save(self, match: Match) -> None:
        """A game is kept from its first move on, and a skirmish only until it is decided."""
        saved = match.saved
        if match.is_over and self._setup.is_skirmish:
            self._store.discard_game(self._slot)
            if mate := mating_move(saved):  # no kept game will count it
                self._store.progress.update(lambda progress: progress.add_mate(mate, date.today()))
        elif saved.plies_played or self._slot.path or saved.outcome:
            self._store.save_game(saved, self._slot)

    def _stars(self) -> int:
        standing = self._store.progress.value.standing(self._setup.rules)
        record = standing.against(self._setup.opponent)
        return record.stars if self._setup.earns_stars else 0
