"""One opponent's voice through one game. The lines are data, in game/data/talk.toml."""

import zlib
from collections.abc import Container
from functools import cache
from random import Random
from typing import NamedTuple

from game.bot.characters import Mood
from game.coach.talk.events import TalkEvent, event_of_end, events_of_move
from game.language import Phrase
from game.rules import Game, Reason, Side
from game.system.paths import DATA, read_toml

FILE = DATA / "talk.toml"
QUIET_PLIES = 4  # after a line, so many moves pass without one


@cache
def lines_by_face() -> dict[str, dict[str, list[str]]]:
    """The English lines, by face and then by topic."""
    return read_toml(FILE)


def line_id(english: str) -> str:
    """A short id for a line, under which a saved game notes that it was said."""
    return f"{zlib.crc32(english.encode()):x}"


class Remark(NamedTuple):
    """An opponent's reaction. The face shows the mood even when there is no line."""

    mood: Mood
    line: Phrase | None = None


class Talker:
    """Chooses what one opponent says, and never the same line twice.

    It remembers what it has said, and not the moves, so an undo brings no line back.
    """

    def __init__(self, face_id: str, side: Side, rng: Random, said: Container[str] = ()) -> None:
        """`said` has the `line_id` of each line that this game heard before it was resumed."""
        self._side, self._rng = side, rng
        self._unsaid = {
            topic: [line for line in lines if line_id(line) not in said]
            for topic, lines in lines_by_face()[face_id].items()
        }
        self._plies_since_line = QUIET_PLIES

    def greet(self, is_jieqi: bool = False) -> Remark:
        topic = "greeting_jieqi" if is_jieqi else "greeting"
        return self._remark(TalkEvent(Mood.PLEASED, (topic,)))

    def after_move(self, game: Game) -> Remark | None:
        """The reaction to the last move, if any. Call it once for each move of either side."""
        self._plies_since_line += 1
        events = events_of_move(game, self._side)
        for event in events:
            may_speak = self._plies_since_line > QUIET_PLIES or event.is_urgent
            if may_speak and (remark := self._remark(event)).line:
                self._plies_since_line = 0
                return remark
        return next((Remark(each.mood) for each in events if each.shows), None)

    def farewell(self, game: Game, winner: Side | None, reason: Reason | None) -> Remark:
        """The reaction to the result. `reason` is None when a skirmish's goal ended the game."""
        return self._remark(event_of_end(game, self._side, winner, reason))

    def _remark(self, event: TalkEvent) -> Remark:
        for topic in event.topics:
            if lines := self._unsaid.get(topic):
                line = lines.pop(self._rng.randrange(len(lines)))
                return Remark(event.mood, Phrase(line, **event.values))
        return Remark(event.mood)
