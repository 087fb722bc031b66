"""Everything needed to resume a game, and how it is stored as a PGN record.

To save one more thing, add a field with its tag to `GameDetails` or to `MatchSetup`. It is then
written, read back, given to the list of games, and left out of a game that is shared.
"""

import random
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, fields, replace
from typing import Annotated, Any

from game.profile import upgrades
from game.profile.games.setup import MatchSetup
from game.profile.games.tags import TagCodec, read_number, tag, tags_of
from game.records import Record, deals
from game.records.formats.rule_changes import RULES_TAG, VARIANT_TAG
from game.rules import Deal, Game, Outcome, Reason, Side
from game.system.files.versions import upgrade

GAME_VERSION = 6
UNNAMED = "Player"  # in the tags, for a player who has no name
_UPGRADES = {5: upgrades.game_to_5}

# PGN's own tags, in their order. They come first, and stay when a game is shared.
_STANDARD_TAGS = ("Event", "Date", "Red", "Black", "Result")
_WINNERS = {"1-0": Side.RED, "0-1": Side.BLACK, "1/2-1/2": None}
_CLOCK_TAGS = {Side.RED: "RedClock", Side.BLACK: "BlackClock"}


def _read_outcome(tags: Mapping[str, str]) -> Outcome | None:
    if tags["Result"] not in _WINNERS:
        return None
    winner = _WINNERS[tags["Result"]]
    with suppress(KeyError, ValueError):
        return Outcome(winner, Reason(tags["Termination"]))
    # A result that was typed in on the study board comes with no reason.
    return Outcome(winner, Reason.RESIGNATION if winner else Reason.AGREEMENT)


def _write_outcome(outcome: Outcome | None) -> dict[str, str]:
    if not outcome:
        return {"Result": "*"}
    return {"Result": outcome.score, "Termination": outcome.reason.value}


def _read_seconds(milliseconds: str) -> float:
    return read_number(milliseconds) / 1000


def _write_seconds(seconds: float) -> str:
    return str(round(seconds * 1000))


_OUTCOME = TagCodec(("Result", "Termination"), _read_outcome, _write_outcome, required=True)
_ASSISTED = tag("Assisted", lambda text: text == "yes", lambda it: "yes" if it else "no", True)
_CLOCKS = TagCodec(
    tuple(_CLOCK_TAGS.values()),
    lambda tags: {side: _read_seconds(tags[name]) for side, name in _CLOCK_TAGS.items()},
    lambda left: {name: _write_seconds(left[side]) for side, name in _CLOCK_TAGS.items()},
)


def _today() -> str:
    return time.strftime("%Y.%m.%d")


@dataclass
class GameDetails:
    """What is saved of a game besides its moves."""

    setup: Annotated[MatchSetup, tags_of(MatchSetup)]
    _: KW_ONLY
    date: Annotated[str, tag("Date", required=True)] = field(default_factory=_today)
    outcome: Annotated[Outcome | None, _OUTCOME] = None
    assisted: Annotated[bool, _ASSISTED] = False  # an undo or a hint was used
    unaided_plies: Annotated[int, tag("UnaidedPlies", read_number)] = 0  # before the first help
    # The value of the named mate that the player ended the game with.
    mate: Annotated[str, tag("Mate")] = ""
    # The ids of the lines that the opponent has spoken so far.
    said: Annotated[list[str], tag("Said", str.split, " ".join)] = field(default_factory=list)
    seconds_left: Annotated[dict[Side, float], _CLOCKS] = field(default_factory=dict)
    # Spent on the present move, if there is a limit to that.
    seconds_on_move: Annotated[float, tag("MoveTime", _read_seconds, _write_seconds)] = 0.0
    deal: Annotated[Deal | None, tag(deals.DEAL_TAG, Deal.from_text)] = None  # in Jieqi
    engine_name: str = ""  # saved as the name of its side, for an opponent that has no other
    player_name: str = ""  # saved likewise


@dataclass(kw_only=True)
class Summary(GameDetails):
    """What a saved game's tags say, which is quick to read for the list of games.

    No move is read, so its `setup` lacks the start: the `fen` and the `given_moves`.
    """

    plies: Annotated[int, tag("PlyCount", read_number, required=True)]
    given_plies: Annotated[int, tag("GivenPlies", read_number, required=True)]

    @classmethod
    def from_tags(cls, stored: Mapping[str, str]) -> "Summary":
        """Read what any version of `to_tags` wrote. Raises ValueError or KeyError otherwise."""
        tags = dict(stored)
        upgrade(tags, int(tags["SaveVersion"]), GAME_VERSION, _UPGRADES)
        summary: Summary = _SUMMARY.read(tags)
        setup = summary.setup
        if bool(summary.seconds_left) != bool(setup.time_control and setup.time_control.seconds):
            raise ValueError("the clocks do not fit the time control")
        if (summary.deal is not None) != setup.rules.is_jieqi:
            raise ValueError("a game has a deal if it is Jieqi, and only then")
        if not setup.opponent.name:
            summary.engine_name = tags.get(setup.side.opponent.title(), "")
        if (name := tags.get(setup.side.title(), "")) != UNNAMED:
            summary.player_name = name
        return summary

    @classmethod
    def of(cls, record: Record) -> "Summary | None":
        """The summary of one of the player's own games, or None for any other record."""
        with suppress(ValueError, LookupError):
            return cls.from_tags(record.tags)
        return None

    def to_tags(self) -> dict[str, str]:
        side, opponent = self.setup.side, self.setup.opponent
        return {
            **dict.fromkeys(_STANDARD_TAGS, ""),
            "Event": "Jieqi game" if self.setup.rules.is_jieqi else "Xiangqi game",
            side.title(): self.player_name or UNNAMED,
            side.opponent.title(): opponent.english_name or self.engine_name,
            "SaveVersion": str(GAME_VERSION),
            **_SUMMARY.write(self),
        }


_SUMMARY = tags_of(Summary)
_PRIVATE_TAGS = {"SaveVersion", *_SUMMARY.names}.difference(
    _STANDARD_TAGS, [RULES_TAG, VARIANT_TAG, deals.DEAL_TAG]
)


@dataclass
class SavedGame(GameDetails):
    """One of the player's games, finished or not. A match plays on in it."""

    game: Game

    @classmethod
    def new(cls, setup: MatchSetup, rng: random.Random | None = None) -> "SavedGame":
        """A game that is about to begin. `rng` shuffles the pieces for Jieqi."""
        control = setup.time_control
        seconds = dict.fromkeys(Side, float(control.seconds)) if control and control.seconds else {}
        game = Game(setup.fen, setup.given_moves, setup.rules)
        deal = Deal.shuffled(game.position, rng or random.Random()) if game.rules.is_jieqi else None
        return cls(setup, game, seconds_left=seconds, deal=deal)

    @classmethod
    def from_record(cls, record: Record) -> "SavedGame":
        """Read what `to_record` made. Raises ValueError or KeyError for any other record."""
        summary, game = Summary.from_tags(record.tags), record.game
        if summary.plies != len(game.moves):
            raise ValueError("the file is cut short")
        given = tuple(game.moves[: summary.given_plies])
        if summary.setup.rules != game.rules:
            raise ValueError("the start does not fit the rules")
        if summary.deal and not deals.fits(summary.deal, game, len(given)):
            raise ValueError("the deal does not fit the moves")
        summary.setup = replace(summary.setup, fen=game.start_fen, given_moves=given)
        return cls(game=game, **_details_of(summary))

    def to_record(self) -> Record:
        plies, given_plies = len(self.game.moves), len(self.setup.given_moves)
        summary = Summary(plies=plies, given_plies=given_plies, **_details_of(self))
        return Record(tags=summary.to_tags(), game=self.game.copy())

    @property
    def plies_played(self) -> int:
        """How many plies have been played since play began, leaving out the given moves."""
        return len(self.game.moves) - len(self.setup.given_moves)

    def note_help(self) -> None:
        """Remember that an undo or a hint was used, and when that first happened."""
        if not self.assisted:
            self.assisted, self.unaided_plies = True, len(self.game.moves)


def own_setup(record: Record) -> MatchSetup | None:
    """The set-up of a game in which the player had one side, or None for any other record."""
    with suppress(ValueError, LookupError):
        setup = SavedGame.from_record(record).setup
        return setup if setup.own_side else None
    return None


def has_secrets(record: Record) -> bool:
    """Whether it is one of the player's games of Jieqi, and still being played."""
    own = Summary.of(record)
    # A result can be taken off on the study board, but the reason for it stays.
    return bool(own and own.deal and not own.outcome and "Termination" not in record.tags)


def without_secrets(record: Record) -> Record:
    """The record itself or, if it `has_secrets`, a copy with only what the player has seen."""
    return for_sharing(record, "") if has_secrets(record) else record


def for_sharing(record: Record, player_name: str) -> Record:
    """A copy with the tag that other programs look for first, and without those only we use.

    Jieqi keeps its deal once it is over. Until then it has only what the player has seen.
    """
    tags = {"Game": "Chinese Chess"} | {k: v for k, v in record.tags.items() if k != "Game"}
    own = Summary.of(record)
    if own:
        tags = {name: value for name, value in tags.items() if name not in _PRIVATE_TAGS}
    if own and has_secrets(record):
        del tags[deals.DEAL_TAG]
        side = own.setup.own_side
        record = Record(game=record.game.seen_by(side)) if side else record
    if own and player_name:
        tags[own.setup.side.title()] = player_name
    return replace(record, tags=tags)


def _details_of(details: GameDetails) -> dict[str, Any]:
    return {each.name: getattr(details, each.name) for each in fields(GameDetails)}
