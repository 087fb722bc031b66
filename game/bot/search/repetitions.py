"""Keeping the bot on the right side of the repetition rules, by asking the rules' own judge."""

from game.bot.board import Board
from game.bot.encoding import NO_MOVE, NOWHERE, decode
from game.bot.search.scores import PERPETUAL_WIN
from game.rules import Game

# What a move risks: nothing; that the opponent's reply ends the game against us; or the game.
SAFE, TRAPPED, LOST = range(3)


def safest_moves(game: Game, board: Board, moves: list[int]) -> tuple[list[int], dict[int, int]]:
    """The safest of `moves`, and the scores by key of repetitions within two plies."""
    rulings: dict[int, int] = {}
    risks = {move: _risk(game, board, move, rulings) for move in moves}
    least = min(risks.values())
    return [move for move in moves if risks[move] == least], rulings


def repetition_score(board: Board, ply: int, rulings: dict[int, int]) -> int | None:
    """The score of a position that has stood before, or None if play should go on.

    The judge is too slow to ask within a search. It has ruled on the first two plies; beyond
    them, a side that has checked all the way round loses and anything else is a draw.
    """
    if ply <= 2 and board.key in rulings:
        return rulings[board.key]
    if ply == 1:
        return None
    we_check, they_check = True, board.checker != NOWHERE
    for back in range(1, len(board.past) + 1):
        move, _, checker = board.past[-back][:3]
        if move == NO_MOVE:
            return None
        if board.keys[-back] == board.key:
            break
        if checker == NOWHERE:
            if back % 2:
                we_check = False
            else:
                they_check = False
    return PERPETUAL_WIN * (they_check - we_check)


def _risk(game: Game, board: Board, move: int, rulings: dict[int, int]) -> int:
    us, risk = game.position.turn, SAFE
    board.push(move)
    if board.key in board.keys and (outcome := game.after(decode(move)).outcome()):
        opponents_scores = {us: -PERPETUAL_WIN, us.opponent: PERPETUAL_WIN, None: 0}
        rulings[board.key] = opponents_scores[outcome.winner]
        risk = LOST if outcome.winner is us.opponent else SAFE
    else:
        for reply, key in board.repeating_moves():
            later = game.after(decode(move)).after(decode(reply))
            verdict, outcome = later.repetition(), later.outcome()
            if verdict and verdict.offender:
                rulings[key] = -PERPETUAL_WIN if verdict.offender is us else PERPETUAL_WIN
            if outcome and outcome.winner is us.opponent:
                risk = TRAPPED
    board.pop()
    return risk
