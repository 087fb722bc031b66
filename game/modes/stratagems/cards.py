"""The cards. They are data, in game/data/stratagems/cards.toml."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from functools import cache
from typing import Any, NamedTuple

from game.language import Phrase
from game.rules import Rules, Side
from game.system.paths import DATA, read_toml

FILE = DATA / "stratagems" / "cards.toml"


class Family(StrEnum):
    """What a card changes."""

    MARCH = "march"  # how pieces move
    MUSTER = "muster"  # the armies at the start of a battle
    PLOY = "ploy"  # the board, once a battle and in place of a move
    PLUNDER = "plunder"  # the score, the prizes or the night
    RECRUIT = "recruit"  # the army, for good; it is never held


class Perk(StrEnum):
    """What a Plunder card does. Its `amount` says how much."""

    CHECKS_FEED = "checks feed"
    LOSSES_FEED = "losses feed"
    QUIET_MOVES = "quiet moves"
    LATER_NIGHT = "later night"
    SPARE_MOVES = "spare moves"
    PRISONERS = "prisoners"
    SMALL_FRY = "small fry"
    SPARE_BANNER = "spare banner"


_COMBO_PERKS = (Perk.CHECKS_FEED, Perk.LOSSES_FEED, Perk.QUIET_MOVES, Perk.SMALL_FRY)


class Diagram(NamedTuple):
    """A card's moving picture: a part of the board, as it is before and after."""

    corner: str  # the point at its bottom left
    before: str  # pieces, such as `Ne5 pe6`
    after: str
    barred: str = ""  # a point to cross out
    icon: str = ""  # of a badge, for what cannot be seen on the board
    label: str = ""


@dataclass(frozen=True, eq=False)
class Card:
    """A stratagem or a recruit. Pieces are FEN letters, in capitals for either side."""

    id: str  # it is stored, so it never changes
    family: Family
    chinese: tuple[str, str]  # its name in traditional and in simplified characters
    name: Phrase
    text: Phrase
    diagram: Diagram
    theirs: Phrase | None = None  # the text in the enemy's hand. Without one, he never holds it
    seal: int = 0  # the place in its Chinese name of the character that stands for it
    tier: int = 0  # how many times the player's collection must have grown to hold it
    needs: str = ""  # it is offered only to an army with this piece
    gift: str = ""  # the pieces that the enemy gains if it is taken
    rules: str = ""  # as `Rules` reads them, but with `own` or `enemy` for the side
    gives_up: str = ""
    gains: str = ""
    over_river: bool = False  # where the pieces gained start
    enemy_loses: tuple[str, ...] = ()  # one of these sets, by chance
    perk: Perk | None = None
    amount: int = 1

    def suits(self, army: str) -> bool:
        return self.needs in army

    def goes_with(self, other: "Card") -> bool:
        """Whether the two make a build: they work on one kind of piece, or on the combo."""

        def helps(one: Card, another: Card) -> bool:
            if one.rules and one.needs:
                return one.needs in another.gains + (another.needs if another.rules else "")
            return one.perk in _COMBO_PERKS and another.perk in _COMBO_PERKS

        return helps(self, other) or helps(other, self)

    def rules_for(self, holder: Side) -> str:
        """The text of its change to the rules, in the hand of that side."""
        whose, _, change = self.rules.partition(" ")
        return f"{holder if whose == 'own' else holder.opponent} {change}" if change else ""

    def to_stored(self) -> str:
        return self.id

    @classmethod
    def from_stored(cls, card_id: str) -> "Card":
        """The card with that id. Raises ValueError if there is none."""
        for card in _every_card():
            if card.id == card_id:
                return card
        raise ValueError(f"no card has the id {card_id!r}")


def stratagems() -> list[Card]:
    """The thirty-six, family by family."""
    return [card for card in _every_card() if card.family is not Family.RECRUIT]


def recruits() -> list[Card]:
    return [card for card in _every_card() if card.family is Family.RECRUIT]


def card_with(perk: Perk, hand: Iterable[Card]) -> Card | None:
    """The card in `hand` that has `perk`, if one has."""
    return next((card for card in hand if card.perk is perk), None)


def rules_under(held: Iterable[tuple[Side, Card]]) -> Rules:
    """The rules of a battle in which those sides hold those cards."""
    return Rules.from_text(",".join(card.rules_for(side) for side, card in held))


@cache
def _every_card() -> tuple[Card, ...]:
    table = read_toml(FILE)
    hired = [{"family": Family.RECRUIT, **each} for each in table["recruit"]]
    return tuple(map(_read_card, [*table["card"], *hired]))


def _read_card(table: dict[str, Any]) -> Card:
    readers: dict[str, Any] = {
        **dict.fromkeys(("name", "text", "theirs"), Phrase),
        **dict.fromkeys(("chinese", "enemy_loses"), tuple),
        "family": Family,
        "perk": Perk,
        "diagram": lambda fields: Diagram(**fields),
    }
    return Card(**{key: readers[key](it) if key in readers else it for key, it in table.items()})
