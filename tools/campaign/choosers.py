"""Our own bot in the player's seat. It plays under any rules, but must be led to a goal."""

from game.bot import Engine
from game.coach.ideas.material import cheapest_capture
from game.engine.request import Limits
from game.modes.campaign.fights import HAN, helpful_moves, soldiers_across
from game.modes.campaign.stages import Feat, Fight, Objective
from game.rules import Game, Kind, Move
from game.rules.points import CENTRAL_FILE, file_of, over_river, rank_of


def bots_move(player: Engine, fight: Fight, game: Game, nodes: int | None = None) -> Move:
    """Its choice among the moves that bring the goal nearer, if there are any."""
    marches = (move for move in game.legal_moves() if _is_a_due_march(fight, game, move))
    player.ask(game, Limits(nodes, only=tuple(helpful_moves(fight, game) or marches)))
    return player.wait().move


def _is_a_due_march(fight: Fight, game: Game, move: Move) -> bool:
    """Whether a soldier's move serves the storming of the palace, or a star for crossing."""
    position = game.position
    if position.board[move.origin] != (HAN, Kind.SOLDIER):
        return False
    if fight.goal.kind is Objective.STORM:
        before, after = (abs(file_of(point) - CENTRAL_FILE) for point in move)
        return rank_of(move.origin) < rank_of(move.target) < 9 or after < before
    if over_river(HAN, move.origin) or not _is_time_to_cross(fight, game):
        return False
    return over_river(HAN, move.target) or not cheapest_capture(position.after(move), move.target)


def _is_time_to_cross(fight: Fight, game: Game) -> bool:
    """Whether a star wants a soldier across within a few moves, and none has been yet."""
    left = (
        feat.number - len(game.moves) // 2 for feat in fight.feats if feat.kind is Feat.CROSS_BY
    )
    return any(0 < moves <= 5 for moves in left) and not any(map(soldiers_across, game.positions))
