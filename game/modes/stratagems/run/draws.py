"""What a run draws: its bosses, the two camps before each battle, and the offers after a win.

Each draw depends only on the run's seed and on how far it has come, so none can be rerolled.
"""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import count
from operator import attrgetter

from game.modes.stratagems.cards import Card, Family, recruits, stratagems
from game.modes.stratagems.dice import Dice
from game.modes.stratagems.run.codes import RunCode
from game.modes.stratagems.run.roster import BATTLES, Captain, act_of, has_boss, roster

MOST_IN_AN_ARMY = {"A": 2, "B": 4, "N": 5, "C": 5, "R": 3, "P": 8}  # before any card adds to it

_RECRUITS_SHARE = 0.6  # of the choices, in which the third offer is of recruits
_ID = attrgetter("id")


@dataclass(frozen=True)
class Prize:
    """What a camp gives up when it is beaten. It is one of these things."""

    points: int = 0
    pieces: str = ""
    banner: bool = False
    family: Family | None = None  # of a fourth card in the next choice


@dataclass(frozen=True)
class Camp:
    """An enemy that the player may choose to fight."""

    captain_id: str
    army: str
    card: Card
    prize: Prize
    gifts: str = ""  # pieces that it has besides its army, for cards that the player took

    def __post_init__(self) -> None:
        if self.captain_id not in roster().captains or not self.card.theirs:
            raise ValueError("no camp is like this")

    @property
    def captain(self) -> Captain:
        return roster().captains[self.captain_id]


_LESSER_PRIZES = [Prize(pieces="PP")]
_LESSER_PRIZES += [Prize(family=each) for each in (Family.MARCH, Family.PLOY, Family.PLUNDER)]
_GREATER_PRIZES = [Prize(pieces="N"), Prize(pieces="C"), Prize(banner=True)]
_PURSES = 1000, 5000  # points, of the lesser and the greater camp in the first act


def bosses(seed: int) -> list[Captain]:
    """The boss of each act."""
    dice, captains = Dice(seed, "bosses"), roster().captains.values()
    return [dice.pick(each for each in captains if each.act == act) for act in (1, 2, 3)]


def draw_camps(code: RunCode, battle: int, tries: int) -> list[Camp]:
    """The lesser and the greater camp, after that many lost `tries` at this battle."""
    seed, act = code.seed, act_of(battle)
    dice = Dice(seed, "camps", battle, tries)
    if has_boss(battle):
        leaders = [bosses(seed)[act - 1]] * 2
    else:
        # The grandest do not come in the first act, nor the Recruit in the last.
        acts = {1: (0, 1, 2), 2: (0, 1, 2, 3), 3: (1, 2, 3)}[act]
        captains = roster().captains.values()
        others = [each for each in captains if each.act in acts and each not in bosses(seed)]
        leaders = dice.shuffled(others, lambda each: each.character.id)[:2]
    prizes = dice.pick(_LESSER_PRIZES), dice.pick([*_GREATER_PRIZES, _purses(battle)[1]])
    camps: list[Camp] = []
    for number, (captain, prize) in enumerate(zip(leaders, prizes, strict=True)):
        army = _army_of(captain, roster().battles[battle].armies[number], dice)
        if has_boss(battle):
            card = captain.cards[number]
        else:
            taken = [code.commander.card, *(camp.card for camp in camps)]
            card = dice.pick(card for card in _enemy_cards(army) if card not in taken)
        camps.append(Camp(captain.character.id, army, card, prize))
    return camps


def with_useful_prizes(
    camps: Sequence[Camp], battle: int, army: str, lacks_a_banner: bool
) -> list[Camp]:
    """The same camps, with points in place of any prize that would come to nothing."""
    is_last = battle == BATTLES - 1

    def is_useful(prize: Prize) -> bool:
        if is_last or prize.banner:
            return bool(prize.points) or (lacks_a_banner and not is_last)
        return has_room_for(prize.pieces, army)

    return [
        camp if is_useful(camp.prize) else replace(camp, prize=points)
        for camp, points in zip(camps, _purses(battle), strict=True)
    ]


def draw_offers(
    dice: Dice,
    tier: int,
    army: str,
    hand: Sequence[Card],
    seen: Sequence[Card],
    extra: Family | None = None,
) -> list[Card]:
    """Three offers, and a fourth if the prize was an `extra` card.

    A card that has been `seen` comes again only after all the others.
    """
    fielded = army + "".join(each.gains for each in hand)
    deck = [
        card
        for card in sorted(dice.shuffled(stratagems(), _ID), key=seen.count)
        if card.tier <= tier and card not in hand and card.suits(fielded)
    ]
    hired = [
        card
        for card in sorted(dice.shuffled(recruits(), _ID), key=seen.count)
        if has_room_for(card.gains, army) and (card.gift or any(map(card.goes_with, hand)))
    ]
    # The first two are of different families, so that the choice is a real one.
    offers = [deck[0], next(card for card in deck if card.family is not deck[0].family)]
    rest = [card for card in deck if card not in offers]
    offers.append(hired[0] if hired and dice.roll() < _RECRUITS_SHARE else rest.pop(0))
    if extra:
        offers.append(next((card for card in rest if card.family is extra), rest[0]))
    return offers


def has_room_for(pieces: str, army: str) -> bool:
    return all((army + pieces).count(letter) <= MOST_IN_AN_ARMY[letter] for letter in pieces)


def _purses(battle: int) -> list[Prize]:
    """Each camp's prize in points, which grows with the act and is doubled by a boss."""
    return [Prize(each * act_of(battle) * (1 + has_boss(battle))) for each in _PURSES]


def _army_of(captain: Captain, plan: str, dice: Dice) -> str:
    army = Counter(plan)
    for given, taken in captain.trades:
        if Counter(given) <= army:
            army = army - Counter(given) + Counter(taken)
    # Horses and cannons come by turns, unless the captain has a taste for one.
    first = dice.pick((0, 1))
    minors = ("NC"[(first + n) % 2] for n in count())
    return "".join(next(minors) if letter == "M" else letter for letter in army.elements())


def _enemy_cards(army: str) -> list[Card]:
    """Those that a camp with `army` may hold. Only bosses have the ones that come with a gift."""
    return [card for card in stratagems() if card.theirs and card.suits(army) and not card.gift]
