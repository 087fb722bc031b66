"""Choosing moves by the tables, in a game whose past brings in repetition and the move limit.

These results guide play, and the rules may yet overturn one. Show a player only what `proof` gives.
"""

from game.rules import Game, Move, Position, Side
from game.rules.chase import chased_by
from game.rules.moves import in_check, legal_moves
from game.tablebases.tables import DRAWN, TablebaseResult, verdict


def move_verdicts(game: Game) -> dict[Move, TablebaseResult] | None:
    """Each legal move's result, in plies from the present position. None if there is no table.

    Where the rules end the game after a move, their outcome stands instead of the table's.
    """
    fates = table_fates(game.position)
    if fates is None:
        return None
    for move in fates:
        if outcome := game.after(move).outcome():
            fates[move] = TablebaseResult(outcome.winner, 1) if outcome.winner else DRAWN
    return fates


def game_verdict(game: Game) -> TablebaseResult | None:
    """Like `verdict`, but None for a win whose main line would run into the move limit."""
    fate = verdict(game.position)
    if fate and fate.winner and not _beats_move_limit(game.position, fate, game.quiet_plies()):
        return None
    return fate


def best_moves(game: Game) -> list[Move]:
    """Those that win soonest, else that hold the draw, else that last longest.

    There are none where there is no table.
    """
    fates = move_verdicts(game)
    if not fates:
        return []
    best = _best(fates, game.position.turn)
    if fates[best[0]].winner is None:
        return [move for move in best if not _repeats_an_offence(game, move)] or best
    return best


def harasses(position: Position, move: Move) -> bool:
    """Whether it is a check or a chase, which the rules let nobody keep up for ever."""
    return in_check(position.after(move)) or bool(chased_by(position, move))


def table_fates(position: Position) -> dict[Move, TablebaseResult] | None:
    """Each legal move's result by the tables alone. None if there is no table."""
    if verdict(position) is None:
        return None
    fates = {}
    for move in legal_moves(position):
        fate = verdict(position.after(move))
        if fate is None:
            return None
        fates[move] = TablebaseResult(fate.winner, fate.plies + 1) if fate.winner else DRAWN
    return fates


def _best(fates: dict[Move, TablebaseResult], mover: Side) -> list[Move]:
    def merit(fate: TablebaseResult) -> tuple[int, int]:
        if fate.winner is mover:
            return 1, -fate.plies
        return (-1, fate.plies) if fate.winner else (0, 0)

    best = max(fates.values(), key=merit)
    return [move for move, fate in fates.items() if fate == best]


def _repeats_an_offence(game: Game, move: Move) -> bool:
    return game.position.after(move) in game.positions and harasses(game.position, move)


def _beats_move_limit(position: Position, fate: TablebaseResult, quiet_plies: int) -> bool:
    """Follow best play, in which the winner captures when it may and the loser when it must."""
    plies, limit = fate.plies, position.rules.move_limit
    # A mate on the limit's last ply still wins. Perpetual check ends here too, at the limit.
    while plies and quiet_plies + plies > limit:
        fates = table_fates(position)
        if quiet_plies >= limit or not fates:
            return False
        best = _best(fates, position.turn)
        capturing = {bool(position.board[move.target]): move for move in best}
        wish = position.turn is fate.winner
        move = capturing.get(wish, best[0])
        quiet_plies = 0 if position.board[move.target] else quiet_plies + 1
        position, plies = position.after(move), fates[move].plies - 1
    return True
