"""The forks, pins and skewers that are worth a shout, because no reply saves the piece."""

from game.coach.ideas.material import REAL_GAIN, cheapest_capture, net_gain
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import Tactic, find_tactics
from game.language import Phrase
from game.rules import Move, Position
from game.rules.moves import legal_moves, outcomes
from game.rules.position import follow
from game.rules.values import piece_value
from game.system.tasks import Steps

SHOUTS = {
    TacticKind.FORK: Phrase("Fork!"),
    TacticKind.PIN: Phrase("Pin!"),
    TacticKind.SKEWER: Phrase("Skewer!"),
}


def winning_tactic(position: Position, move: Move) -> Steps[Tactic | None]:
    """The fork, pin or skewer that `move` makes, if every reply still loses a piece.

    Tries every reply by the rules alone, so it needs no engine and answers within frames.
    """
    tactics = [each for each in find_tactics(position, move) if each.kind in SHOUTS]
    after = position.after(move)
    for tactic in tactics:
        yield None
        # A face-down piece that answers may turn out to be just what is needed.
        replies = [each for reply in legal_moves(after) for each in outcomes(after, reply)]
        for reply in replies:
            yield None
            if not _loses_prey(after, reply, tactic):
                break
        else:
            return tactic if replies else None
    return None


def _loses_prey(position: Position, reply: Move, tactic: Tactic) -> bool:
    paid = piece_value(position, reply.target) if position.board[reply.target] else 0
    after = position.after(reply)
    # The piece that has just moved may be taken instead, as when it captures or blocks.
    prey = {follow(point, reply) for point in tactic.prey} | {reply.target}
    prey.discard(after.general(position.turn))
    takers = filter(None, (cheapest_capture(after, point) for point in prey))
    return any(net_gain(after, capture) - paid >= REAL_GAIN for capture in takers)
