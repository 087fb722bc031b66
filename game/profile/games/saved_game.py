"""Everything needed to resume a game, and how it is written as PGN tags."""

import time
from contextlib import suppress
from dataclasses import dataclass, field, replace

from game.bot.characters import Character
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import (
    RIVAL_NAME,
    Opponent,
    OpponentKind,
    opponent_stored_as,
    stored_number,
)
from game.records import Record
from game.rules import Game, Outcome, Side
from game.system.files.codec import in_range
from game.system.files.versions import known_version

GAME_VERSION = 4

_WINNERS = {"1-0": Side.RED, "0-1": Side.BLACK, "1/2-1/2": None}
_STORAGE_TAGS = (
    "SaveVersion Opponent PlayerSide Assisted GivenPlies PlyCount Termination TimeControl "
    "RedClock BlackClock MoveLimit MoveTime Stage RivalElo UnaidedPlies Mate Said"
).split()


@dataclass
class SavedGame:
    setup: MatchSetup
    game: Game
    assisted: bool = False  # an undo or a hint was used
    seconds_left: dict[Side, float] = field(default_factory=dict)
    outcome: Outcome | None = None
    engine_name: str = ""
    date: str = field(default_factory=lambda: time.strftime("%Y.%m.%d"))
    unaided_plies: int = 0  # on the board when help was first used
    mate: str = ""  # the value of the named mate that the player ended the game with
    said: list[str] = field(default_factory=list)  # the ids of the opponent's lines so far
    seconds_on_move: float = 0.0  # spent on the present move, if there is a limit

    @classmethod
    def new(cls, setup: MatchSetup) -> "SavedGame":
        control = setup.time_control
        seconds = dict.fromkeys(Side, float(control.seconds)) if control and control.seconds else {}
        return cls(setup, Game(setup.fen, setup.given_moves), seconds_left=seconds)

    @classmethod
    def from_record(cls, record: Record) -> "SavedGame":
        """Raises ValueError or KeyError if the tags are not those of `to_record`."""
        tags, game = record.tags, record.game
        summary = Summary.from_tags(tags)
        if summary.plies != len(game.moves):
            raise ValueError("the file is cut short")
        limit, seconds_left = _number(tags.get("MoveLimit", "0")), {}
        control = TimeControl(0, 0, limit) if limit else None
        if "TimeControl" in tags:
            seconds, increment = tags["TimeControl"].split("+")
            control = TimeControl(_number(seconds), _number(increment), limit)
            seconds_left = {side: _number(tags[f"{side.title()}Clock"]) / 1000 for side in Side}
        given = tuple(game.moves[: _number(tags["GivenPlies"])])
        stage, elo = summary.stage, summary.rival_elo
        setup = MatchSetup(
            summary.opponent, summary.side, game.start_fen, given, control, stage, elo
        )
        engine_name = summary.opponent_name if summary.opponent is OpponentKind.OWN_ENGINE else ""
        saved = cls(setup, game, summary.assisted, seconds_left, None, engine_name, summary.date)
        saved.unaided_plies = _number(tags.get("UnaidedPlies", "0"))
        saved.mate, saved.said = tags.get("Mate", ""), tags.get("Said", "").split()
        saved.seconds_on_move = min(limit, _number(tags.get("MoveTime", "0")) / 1000)
        return saved

    def note_help(self) -> None:
        if not self.assisted:
            self.assisted, self.unaided_plies = True, len(self.game.moves)

    def to_record(self) -> Record:
        setup, control = self.setup, self.setup.time_control
        names = {setup.side: "Player", setup.side.opponent: self._opponent_name()}
        tags = {
            "Event": "Xiangqi game",
            "Date": self.date,
            "Red": names[Side.RED],
            "Black": names[Side.BLACK],
            "Result": self.outcome.score if self.outcome else "*",
            "SaveVersion": str(GAME_VERSION),
            "Opponent": str(stored_number(setup.opponent)),
            "PlayerSide": setup.side.value,
            "Assisted": "yes" if self.assisted else "no",
            "GivenPlies": str(len(setup.given_moves)),
            "PlyCount": str(len(self.game.moves)),
        }
        if self.outcome:
            tags["Termination"] = self.outcome.reason.value
        seldom_set = {
            "Stage": setup.stage,
            "RivalElo": setup.rival_elo,
            "UnaidedPlies": self.unaided_plies,
            "Mate": self.mate,
            "Said": "" if self.outcome else " ".join(self.said),
            "MoveLimit": control.move_limit if control else 0,  # PGN's TimeControl has no such form
            "MoveTime": int(self.seconds_on_move * 1000),
        }
        tags |= {name: str(value) for name, value in seldom_set.items() if value}
        if control and control.seconds:
            tags["TimeControl"] = f"{control.seconds}+{control.increment}"
            for side, seconds in self.seconds_left.items():
                tags[f"{side.title()}Clock"] = str(round(seconds * 1000))
        return Record(tags=tags, game=self.game.copy())

    def _opponent_name(self) -> str:
        if isinstance(self.setup.opponent, Character):
            return self.setup.opponent.name.template
        if self.setup.opponent is OpponentKind.RIVAL:
            return RIVAL_NAME.template
        return "Player 2" if self.setup.opponent is OpponentKind.SECOND_PLAYER else self.engine_name


@dataclass(frozen=True)
class Summary:
    """What the list of games shows, read from the tags alone."""

    opponent: Opponent
    opponent_name: str
    side: Side
    date: str
    plies: int
    finished: bool
    winner: Side | None
    assisted: bool
    rival_elo: int = 0
    stage: str = ""

    @classmethod
    def from_tags(cls, tags: dict[str, str]) -> "Summary":
        known_version(int(tags["SaveVersion"]), GAME_VERSION)
        opponent = opponent_stored_as(int(tags["Opponent"]))
        side, result = Side(tags["PlayerSide"]), tags["Result"]
        name, plies = tags.get(side.opponent.title(), ""), _number(tags["PlyCount"])
        finished, winner = result in _WINNERS, _WINNERS.get(result)
        assisted, elo = tags["Assisted"] == "yes", _number(tags.get("RivalElo", "0"))
        date, stage = tags["Date"], tags.get("Stage", "")
        return cls(opponent, name, side, date, plies, finished, winner, assisted, elo, stage)

    @classmethod
    def of(cls, record: Record) -> "Summary | None":
        """None unless the record is one of the player's own games."""
        with suppress(ValueError, LookupError):
            return cls.from_tags(record.tags)
        return None


def own_setup(record: Record) -> MatchSetup | None:
    """None unless the record is of a game in which the player had one side."""
    with suppress(ValueError, LookupError):
        setup = SavedGame.from_record(record).setup
        if setup.opponent is not OpponentKind.SECOND_PLAYER:
            return setup
    return None


def for_sharing(record: Record, player_name: str) -> Record:
    """With the tag that other programs look for first, and without those that only we use."""
    tags = {"Game": "Chinese Chess"} | {k: v for k, v in record.tags.items() if k != "Game"}
    own = Summary.of(record)
    if own:
        tags = {name: value for name, value in tags.items() if name not in _STORAGE_TAGS}
    if own and player_name:
        tags[own.side.title()] = player_name
    return replace(record, tags=tags)


def _number(text: str) -> int:
    return in_range(int(text))
