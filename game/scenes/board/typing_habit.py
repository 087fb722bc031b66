"""Noticing a skipped move while a score sheet is typed in."""

from game.records.notation.habits import habit
from game.rules import Side

_MOVES_REMEMBERED = 12


class TypingHabit:
    """How the player has been writing each side's moves, such as 马八进七 and 马8进7.

    Chinese notation reads the same for both sides, so after a skipped move the next is often
    legal for the wrong one. Only the look of the text can give that away.
    """

    def __init__(self) -> None:
        self._typed: list[tuple[str, Side]] = []

    def note(self, text: str, side: Side) -> None:
        """Remember that `text` was played as a move of `side`."""
        self._typed = [*self._typed, (text, side)][-_MOVES_REMEMBERED:]

    def side_of(self, text: str) -> Side | None:
        """The side that `text` looks like, or None if the player does not tell them apart."""
        found = habit([typed for typed, _ in self._typed])
        if not found:
            return None
        looks = [(found.side_of(typed), side) for typed, side in self._typed]
        slips = sum(look is side.opponent for look, side in looks)
        is_kept_to = all((side, side) in looks for side in Side) and 4 * slips <= len(looks)
        return found.side_of(text) if is_kept_to else None
