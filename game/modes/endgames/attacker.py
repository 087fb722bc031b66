"""The attacker's move in a drawn endgame: nothing wins, so it sets the hardest question."""

from random import Random

from game.coach.tablebase_advice import gives_away
from game.rules import Game, Move
from game.system.tasks import Steps
from game.tablebases.best_moves import checks_or_chases, move_verdicts


def safe_moves(game: Game) -> list[Move]:
    """The moves that do not lose, by the tablebases."""
    rival = game.position.turn.opponent
    return [
        move for move, exact in (move_verdicts(game) or {}).items() if exact.winner is not rival
    ]


def can_hold_quietly(game: Game, safe: list[Move]) -> bool:
    """Whether a safe move is neither a check nor a chase, so that no rule can come to forbid it."""
    position = game.position
    return any(position.board[move.target] or not checks_or_chases(position, move) for move in safe)


def hardest_move(game: Game, rng: Random) -> Steps[Move]:
    """The drawing move that leaves the fewest safe replies, of those that keep the game going."""
    moves, ranks = safe_moves(game) or game.legal_moves(), {}
    rng.shuffle(moves)
    for move in moves:
        yield None
        ranks[move] = _ease(game, move)
    return min(moves, key=ranks.__getitem__)


def _ease(game: Game, move: Move) -> tuple[int, ...]:
    """A sort key, by which the move that is hardest to answer comes first."""
    after = game.after(move)
    safe = [] if after.outcome() else safe_moves(after)
    traps = len(after.legal_moves()) - len(safe)
    return (
        not can_hold_quietly(after, safe),
        gives_away(game.position, move),  # taking it would be the one safe reply
        after.occurrences(),
        not traps,  # a forced reply is no question
        len(safe),
        -traps,
    )
