"""Chance that comes out the same on every computer, so that a run can be shared."""

from collections.abc import Callable, Iterable
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Dice:
    """Random choices that depend only on what the dice are named, such as a seed and a purpose.

    Python promises the same numbers in every version for `Random.random` alone, so nothing else
    is used.
    """

    def __init__(self, *name: object) -> None:
        self._name = " ".join(map(str, name))
        self.roll = Random(self._name).random  # from 0 to 1

    def pick(self, options: Iterable[T]) -> T:
        listed = list(options)
        return listed[int(self.roll() * len(listed))]

    def shuffled(self, items: Iterable[T], name_of: Callable[[T], str] = str) -> list[T]:
        """`items` in an order in which each keeps its place, whichever others are left out.

        So two friends who hold different cards are still offered the same ones, where they can be.
        """
        return sorted(items, key=lambda item: Dice(self._name, name_of(item)).roll())
