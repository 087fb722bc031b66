"""The turn that scored most in a run, kept with the moves that led to it so as to be replayed."""

from dataclasses import dataclass

from game.modes.stratagems.battle.battle import Battle
from game.modes.stratagems.battle.ploys import ENEMY, PLAYER
from game.modes.stratagems.battle.scoring import SPARE_MOVES, Scorer
from game.modes.stratagems.cards import Card
from game.rules import Move
from game.rules.fen import write_fen

_TURNS_SHOWN = 5


@dataclass(frozen=True)
class Moment:
    """A few turns of one battle, of which the last scored `points`."""

    battle: int  # counted from 0
    points: int
    rules: str
    fens: list[str]  # before the first turn, and after each
    moves: list[str]  # in ICCS, or "" for a ploy
    own_cards: list[Card]
    enemys_cards: list[Card]


def best_moment_of(battle: Battle, scorer: Scorer, number: int, is_won: bool) -> Moment | None:
    """The best moment of a battle that has been scored to its end, if anything scored in it."""
    points = [score.gain.points if score.gain else 0 for score in scorer.scores]
    if is_won:  # without the moves to spare, or the first and easiest battle would always be best
        points[-1] += sum(gain.points for gain in scorer.victory() if gain.what != SPARE_MOVES)
    if not any(points):
        return None
    last = points.index(max(points))
    turns = battle.turns()[: last + 1][-_TURNS_SHOWN:]
    return Moment(
        number,
        points[last],
        str(turns[-1].after.rules),
        [write_fen(each) for each in (turns[0].before, *(turn.after for turn in turns))],
        [turn.text if isinstance(turn.action, Move) else "" for turn in turns],
        list(battle.hands[PLAYER]),
        list(battle.hands[ENEMY]),
    )
