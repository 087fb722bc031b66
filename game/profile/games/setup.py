"""What is agreed before a game: who plays whom, from which position, with how much time."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple

from game.profile.games.tags import TagCodec, read_number, tag
from game.profile.opponents import RIVAL, Opponent
from game.profile.rating_scale import scale_of
from game.records.formats.rule_changes import RULES_TAG, VARIANT_TAG, rules_in, with_rules
from game.rules import START_FEN, Move, Rules, Side
from game.rules.fen import JIEQI_FEN, is_standard_start, usual_start
from game.rules.ruleset import STANDARD


class TimeControl(NamedTuple):
    """How much time the players have, in seconds."""

    seconds: int  # for each side's whole game; 0 if only the limit counts
    increment: int
    move_limit: int = 0  # the most that one move may take; 0 for no limit


def _read_opponent(tags: Mapping[str, str]) -> Opponent:
    return Opponent.from_stored(tags["Opponent"]).matched_to(read_number(tags.get("RivalElo", "0")))


def _write_opponent(opponent: Opponent) -> dict[str, str]:
    strength = {"RivalElo": str(opponent.rating)} if opponent == RIVAL else {}
    return {"Opponent": opponent.to_stored(), **strength}


def _read_time_control(tags: Mapping[str, str]) -> TimeControl:
    seconds, increment = tags.get("TimeControl", "0+0").split("+")
    return TimeControl(*map(read_number, (seconds, increment, tags.get("MoveLimit", "0"))))


def _write_time_control(control: TimeControl) -> dict[str, str]:
    tags = {"TimeControl": f"{control.seconds}+{control.increment}"} if control.seconds else {}
    if control.move_limit:  # PGN's TimeControl has no form for it
        tags["MoveLimit"] = str(control.move_limit)
    return tags


_OPPONENT = TagCodec(("Opponent", "RivalElo"), _read_opponent, _write_opponent, required=True)
_TIME_CONTROL = TagCodec(("TimeControl", "MoveLimit"), _read_time_control, _write_time_control)
_RULES = TagCodec((RULES_TAG, VARIANT_TAG), rules_in, lambda rules: with_rules({}, rules))


@dataclass(frozen=True)
class MatchSetup:
    """All that is needed to start a game, or to start it again. An annotated field is saved."""

    opponent: Annotated[Opponent, _OPPONENT]
    side: Annotated[Side, tag("PlayerSide", Side, required=True)] = Side.RED  # the player's
    fen: str = START_FEN  # this and the given moves are saved as part of the game itself
    given_moves: tuple[Move, ...] = ()  # already on the board when play begins
    time_control: Annotated[TimeControl | None, _TIME_CONTROL] = None
    stage: Annotated[str, tag("Stage")] = ""  # the id of its stage in the campaign
    rules: Annotated[Rules, _RULES] = STANDARD

    def __post_init__(self) -> None:
        object.__setattr__(self, "opponent", self.opponent.on_scale(scale_of(self.rules)))

    @property
    def own_side(self) -> Side | None:
        """The side whose wins and mistakes are the player's own. None between two people."""
        return None if self.opponent.is_person else self.side

    @property
    def is_standard(self) -> bool:
        """Whether play begins from the usual start, under the rules of Xiangqi or of Jieqi."""
        if self.rules.is_jieqi:
            return self.fen == JIEQI_FEN and not self.given_moves
        return is_standard_start(self.fen) and not self.given_moves and self.rules == STANDARD

    @property
    def is_counted(self) -> bool:
        """Whether the result goes on the player's record against this opponent."""
        return self.is_standard and self.opponent.is_rated

    @property
    def earns_stars(self) -> bool:
        """Whether a win counts for the stars of the ladder."""
        return self.is_standard and self.opponent.level is not None

    @property
    def is_skirmish(self) -> bool:
        """A stage's short fight from a set position, which is kept only until it is decided."""
        return bool(self.stage) and not is_standard_start(self.fen)

    def under(self, rules: Rules) -> "MatchSetup":
        """The same players and clocks, from the usual start of a game with those rules."""
        return replace(self, rules=rules, fen=usual_start(rules), given_moves=())

    def harder(self) -> "MatchSetup | None":
        """The same set-up against the next level up, if there is one."""
        following = self.opponent.next_level()
        return replace(self, opponent=following) if following else None
