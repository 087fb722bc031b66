"""The commanders, captains, ranks and battles, from game/data/stratagems/run.toml."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from game.bot.characters import Character, characters
from game.language import Phrase
from game.modes.stratagems.cards import Card
from game.system.paths import DATA, read_toml

FILE = DATA / "stratagems" / "run.toml"
BATTLES, BATTLES_AN_ACT = 9, 3


@dataclass(frozen=True, eq=False)
class Commander:
    """Whom the player leads a run as."""

    id: str  # also that of his face
    name: Phrase
    blurb: Phrase
    army: str
    card: Card
    needs: dict[str, int]  # the least that these fields of the record must be, for him to be open
    goal: Phrase | None  # the same in words


class Captain(NamedTuple):
    """One of the bot's characters, as the leader of a camp."""

    character: Character
    act: int  # that he may be the boss of, counted from 1; or 0
    cards: list[Card]  # that he holds as a boss, in the lesser and the greater camp
    trades: list[list[str]]  # pieces that he gives up, and those that he takes for them


class Rank(NamedTuple):
    """A level of difficulty. It changes how well the enemy plays, and nothing that is drawn."""

    rating: int  # of the player that it is meant for
    enemy: int  # the enemy's Elo, which each battle raises or lowers


class BattlePlan(NamedTuple):
    """What is the same about one of the nine battles in every run."""

    armies: list[str]  # of the lesser and the greater camp
    elo: int  # added to that of the rank's enemy


class Roster(NamedTuple):
    """All of the file."""

    commanders: list[Commander]
    captains: dict[str, Captain]  # by the character's id
    ranks: list[Rank]
    battles: list[BattlePlan]
    wins_for_tier: list[int]
    daily_ranks: list[int]


@cache
def roster() -> Roster:
    table = read_toml(FILE)
    commanders = [
        Commander(
            each["id"],
            Phrase(each["name"]),
            Phrase(each["blurb"]),
            each["army"],
            Card.from_stored(each["card"]),
            each.get("needs", {}),
            Phrase(each["goal"]) if "goal" in each else None,
        )
        for each in table["commander"]
    ]
    captains = {}
    for character in characters():
        each = table["captain"][character.id]
        cards = list(map(Card.from_stored, each.get("cards", [])))
        captains[character.id] = Captain(
            character, each.get("act", 0), cards, each.get("trades", [])
        )
    ranks = [Rank(**each) for each in table["rank"]]
    battles = [BattlePlan(**each) for each in table["battle"]]
    return Roster(
        commanders, captains, ranks, battles, table["wins_for_tier"], table["daily_ranks"]
    )


def rank_for(rating: int) -> int:
    """The highest rank, counted from 1, that is meant for no more than `rating`."""
    return max(1, sum(rank.rating <= rating for rank in roster().ranks))


def act_of(battle: int) -> int:
    """The act, counted from 1, of a battle that is counted from 0."""
    return min(battle, BATTLES - 1) // BATTLES_AN_ACT + 1


def has_boss(battle: int) -> bool:
    return battle % BATTLES_AN_ACT == BATTLES_AN_ACT - 1
