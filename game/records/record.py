"""A game from a file, before and after its moves are played."""

from collections.abc import Callable
from dataclasses import dataclass, field

from game.language import Phrase
from game.records.errors import RecordError
from game.rules import Game


@dataclass
class Record:
    """A game's main line. `comments[n]` follows `n` plies, so 0 is before the first move."""

    tags: dict[str, str] = field(default_factory=dict)  # by PGN's names, whatever the format
    game: Game = field(default_factory=Game)
    comments: dict[int, str] = field(default_factory=dict)
    variations_left_out: bool = False  # the file had other lines too


class MoveFailure(RecordError):
    """An error at the move that `game` would play next."""

    def __init__(self, game: Game, error: RecordError) -> None:
        super().__init__(error.message)
        self.game = game


@dataclass(frozen=True)
class Entry:
    """A game that has been found in a file. Its moves are not looked at until `read`."""

    number: int  # its place in the file, from 1
    tags: dict[str, str]  # `read` may add a Result that it finds among the moves
    _read: Callable[[], Record] = field(repr=False, compare=False)
    source: str = ""  # the file that it is in, within a zip

    def read(self) -> Record:
        """Play the game through, or raise RecordError that says where it fails, and why."""
        try:
            return self._read()
        except MoveFailure as failure:
            place = Phrase(
                "game {game}, move {move} ({side}): {cause}",
                game=self.number,
                move=failure.game.move_number(len(failure.game.moves)),
                side=failure.game.position.turn,
                cause=failure.message,
            )
            raise self._error(place) from failure
        except RecordError as error:
            place = Phrase("game {game}: {cause}", game=self.number, cause=error.message)
            raise self._error(place) from error

    def _error(self, place: Phrase) -> RecordError:
        if not self.source:
            return RecordError(place)
        return RecordError(Phrase("{place} (in {name})", place=place, name=self.source))
