"""A mined puzzle, and what the rules can say of it: its themes and its difficulty."""

from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate

from game.coach.exercises.twins import ProblemPattern
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.material import REAL_GAIN, end_of, exchange, kind_on
from game.coach.ideas.mates import name_mate
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import tactics_in
from game.coach.ideas.themes import MATES_IN, BasicTheme, Theme
from game.rules import Game, Move, Position
from game.rules.moves import in_check, legal_moves

# Most mates pin or fork something on the way. These are the tactics that give the check itself.
CHECKING_TACTICS = (TacticKind.DOUBLE_CHECK, TacticKind.DISCOVERED_CHECK)


@dataclass
class Candidate:
    """A puzzle that may join the set: its position, its goal and the lines that solve it."""

    fen: str
    goal: str
    lines: list[list[str]]
    game: int | None = None  # unknown for a puzzle that is already in the set

    def __post_init__(self) -> None:
        # "Mate in 2" should show a checkmate as its solution, even if a stalemate is as fast.
        self.lines.sort(key=lambda line: not self._ends_in_check(line))

    def _ends_in_check(self, line: list[str]) -> bool:
        return in_check(end_of(self.start, [Move.from_iccs(word) for word in line]))

    @cached_property
    def start(self) -> Position:
        return Game(self.fen).position

    @cached_property
    def moves(self) -> list[Move]:
        return [Move.from_iccs(word) for word in self.lines[0]]

    @cached_property
    def turns(self) -> list[tuple[Position, Move]]:
        """The solver's moves, each with the position before it."""
        positions = accumulate(self.moves, Position.after, initial=self.start)
        return list(zip(positions, self.moves, strict=False))[::2]

    @cached_property
    def outline(self) -> ProblemPattern:
        return ProblemPattern.of(self.start, self.moves)

    @cached_property
    def sacrifices(self) -> int:
        return sum(map(self._is_sacrifice, range(len(self.turns))))

    @property
    def group(self) -> tuple[str, int]:
        """Its goal and its length, by which the quotas go."""
        return self.goal, len(self.turns)

    @cached_property
    def mate(self) -> Mate | None:
        return name_mate(*self.turns[-1]) if self.goal == "mate" else None

    @cached_property
    def themes(self) -> list[Theme]:
        tactics = tactics_in(self.start, self.moves)
        themes: list[Theme] = []
        if self.goal == "mate":
            themes += [MATES_IN[len(self.turns) - 1], *filter(None, [self.mate])]
            themes += [tactic for tactic in tactics if tactic in CHECKING_TACTICS]
        else:
            themes += [
                BasicTheme.COMBINATION if len(self.turns) > 1 else BasicTheme.FREE_PIECE,
                *tactics,
            ]
        if self.sacrifices:
            themes.append(BasicTheme.SACRIFICE)
        if any(not _is_forcing(*turn) and not in_check(turn[0]) for turn in self.turns[:-1]):
            themes.append(BasicTheme.QUIET_MOVE)
        return themes

    @cached_property
    def rating(self) -> int:
        """An estimate from what makes a solution hard to see; no player's results went into it."""
        total = 150.0 if self.goal == "mate" else 100.0
        for turn, (position, move) in enumerate(self.turns):
            choices = legal_moves(position)
            forcing = [choice for choice in choices if _is_forcing(position, choice)]
            total += 170 + 2 * len(choices) + 12 * len(forcing)
            total += 200 * (move not in forcing) + 220 * self._is_sacrifice(turn)
            total += 50 * (kind_on(position, move.origin) in ("horse", "cannon"))
        return round(total / 10) * 10

    def _is_sacrifice(self, turn: int) -> bool:
        """Whether the piece that moves is taken at once, for clearly less than it is worth."""
        position, move = self.turns[turn]
        taken = any(reply.target == move.target for reply in self.moves[2 * turn + 1 :][:1])
        return taken and exchange(position, move) <= -REAL_GAIN


def _is_forcing(position: Position, move: Move) -> bool:
    return position.board[move.target] is not None or in_check(position.after(move))
