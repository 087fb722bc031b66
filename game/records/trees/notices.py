"""Telling the reader where a game was not opened as it is written, and why."""

from collections.abc import Iterable

from game.language import Phrase
from game.records.errors import RecordError
from game.rules import Game, Side

MAX_NOTICES = 20


def turn_changed(side: Side) -> Phrase:
    return Phrase("{side} begins, since the moves are not legal with the FEN's turn", side=side)


def cuts_among(notices: Iterable[Phrase]) -> list[Phrase]:
    """The notices of variations that were cut short or left out."""
    return [notice for notice in notices if notice not in map(turn_changed, Side)]


class Notices:
    """The cuts in one game. Past the first few they are only counted."""

    def __init__(self, game: Game) -> None:
        self._game = game
        self._first: list[Phrase] = []
        self._others = 0

    def cut(self, ply: int, error: RecordError, branch_ply: int) -> None:
        """A line that leaves the main line after `branch_ply` moves fails after `ply` of them."""
        if len(self._first) == MAX_NOTICES:
            self._others += 1
            return
        self._first.append(
            Phrase(
                "a variation from move {branch} is cut at move {move} ({side}): {cause}",
                branch=self._game.move_number(branch_ply),
                move=self._game.move_number(ply),
                side=self._mover(ply),
                cause=error.message,
            )
        )

    def phrases(self) -> list[Phrase]:
        more = Phrase("more variations that are cut: {count}", count=self._others)
        return [*self._first, more] if self._others else list(self._first)

    def _mover(self, ply: int) -> Side:
        first = self._game.positions[0].turn
        return first.opponent if ply % 2 else first
