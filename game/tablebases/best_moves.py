"""Choosing moves by the tables, in a game whose past brings in repetition and the move limit.

These results guide play, and the rules may yet overturn one. Show a player only what `proof` gives.
"""

from game.rules import Game, Move, Position, Side
from game.rules.moves import in_check, legal_moves
from game.rules.repetition import chased_by
from game.tablebases.lookup import DRAWN, TablebaseResult, verdict


def move_verdicts(game: Game) -> dict[Move, TablebaseResult] | None:
    """Each legal move's result, in plies from the present position. None if there is no table.

    Where the rules end the game after a move, their outcome stands instead of the table's.
    """
    results = table_results(game.position)
    if results is None:
        return None
    for move in results:
        if outcome := game.after(move).outcome():
            results[move] = TablebaseResult(outcome.winner, 1) if outcome.winner else DRAWN
    return results


def game_verdict(game: Game) -> TablebaseResult | None:
    """The table's result, or None for a win whose main line would run into the move limit."""
    result = verdict(game.position)
    if not result or not result.winner:
        return result
    return result if _beats_move_limit(game.position, result, game.quiet_plies()) else None


def best_moves(game: Game) -> list[Move]:
    """The moves that win soonest, else that hold the draw, else that last longest.

    There are none where there is no table.
    """
    results = move_verdicts(game)
    if not results:
        return []
    best = _best(results, game.position.turn)
    if results[best[0]].winner is None:
        return [move for move in best if not _repeats_an_offence(game, move)] or best
    return best


def checks_or_chases(position: Position, move: Move) -> bool:
    """Whether `move` is a check or a chase, which the rules let nobody keep up for ever."""
    return in_check(position.after(move)) or bool(chased_by(position, move))


def table_results(position: Position) -> dict[Move, TablebaseResult] | None:
    """Each legal move's result by the tables alone. None if there is no table."""
    if verdict(position) is None:
        return None
    results = {}
    for move in legal_moves(position):
        result = verdict(position.after(move))
        if result is None:
            return None
        results[move] = TablebaseResult(result.winner, result.plies + 1) if result.winner else DRAWN
    return results


def _best(results: dict[Move, TablebaseResult], mover: Side) -> list[Move]:
    best = max(results.values(), key=lambda result: result.worth_to(mover))
    return [move for move, result in results.items() if result == best]


def _repeats_an_offence(game: Game, move: Move) -> bool:
    return game.position.after(move) in game.positions and checks_or_chases(game.position, move)


def _beats_move_limit(position: Position, result: TablebaseResult, quiet_plies: int) -> bool:
    """Follow best play, in which the winner captures when it may and the loser when it must."""
    plies, limit = result.plies, position.rules.move_limit
    # A mate on the limit's last ply still wins. Perpetual check ends here too, at the limit.
    while plies and quiet_plies + plies > limit:
        results = table_results(position)
        if quiet_plies >= limit or not results:
            return False
        best = _best(results, position.turn)
        capturing = {bool(position.board[move.target]): move for move in best}
        wish = position.turn is result.winner
        move = capturing.get(wish, best[0])
        quiet_plies = 0 if position.board[move.target] else quiet_plies + 1
        position, plies = position.after(move), results[move].plies - 1
    return True
