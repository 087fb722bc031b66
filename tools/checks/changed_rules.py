"""Check random combinations of changed rules: `python -m tools.checks.changed_rules [--hands N]`.

In random positions under each, the rules, their refusals, the bot's board and pyffish must agree
on the legal moves and on check. The coach must have only true things to say, and the bot must
find a legal move at a random level.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Iterator
from random import Random

from game.bot.board import Board
from game.bot.characters import characters
from game.bot.encoding import NOWHERE, decode, encode
from game.bot.player import Budget, Player
from game.bot.search.traps import checking_moves
from game.coach.assess import ScoredLine
from game.coach.call_outs import winning_tactic
from game.coach.explain import explain_check, explain_refusal
from game.coach.ideas.mates import name_mate
from game.coach.ideas.mating_net import mating_net_of
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.tactics import find_tactics
from game.coach.ideas.threats import lineups
from game.coach.review.cards import card_text
from game.coach.review.comments import comment_on
from game.coach.review.grades import MoveReview
from game.rules import Game, Kind, Move, Piece, Position, PositionError, Rules, Side
from game.rules.moves import has_legal_move, in_check, legal_moves, reachable_points
from game.rules.points import POINTS
from game.rules.refusal import why_illegal
from game.rules.ruleset import STANDARD
from game.system.tasks import run_through
from tools import fairy_rules

CHANGES = (
    "horse +unblockable",
    "horse +straight",
    "elephant -own-half",
    "elephant +unblockable",
    "elephant +diagonal",
    "advisor -palace",
    "advisor +straight",
    "advisor +horse",
    "soldier +back",
    "soldier +sideways",
    "general +diagonal",
    "general -palace",
    "chariot +diagonal",
    "chariot +cannon +straight",
    "cannon +straight",
    "cannon +two-screens",
    "chariot x3",
    "cannon x3",
    "advisor x3",
    "soldier x7",
)


def random_rules(rng: Random) -> Rules:
    """From one to eight of CHANGES, each for a random side."""
    hand = rng.sample(CHANGES, rng.randint(1, 8))
    return Rules.from_text(", ".join(f"{rng.choice([*Side])} {change}" for change in hand))


def random_game(rules: Rules, rng: Random, plies: int) -> Game:
    """Some of each army on any points that they can stand on, and then random moves."""
    while True:
        position, share = Position((None,) * len(POINTS), Side.RED, rules), rng.uniform(0.3, 1)
        for piece in (Piece(side, kind) for side in Side for kind in reversed(Kind)):
            for _ in range(rules.of(piece).most):
                if piece.kind is Kind.GENERAL or rng.random() < share:
                    point = rng.choice(sorted(rules.of(piece).points))
                    position = position.with_piece(point, piece)
        try:
            game = Game.from_position(position)
        except PositionError:
            continue
        while len(game.moves) < plies and (moves := game.legal_moves()):
            game.play(rng.choice(moves))
        return game


def movement_faults(position: Position) -> Iterator[str]:
    """Where the bot's board, the refusals or a plain search for checks differ from the rules."""
    legal, board = sorted(legal_moves(position)), Board(position)
    general, enemies = position.general(position.turn), position.pieces(position.turn.opponent)
    attacked = any(general in reachable_points(position, at) for at, _ in enemies)
    if not in_check(position) == attacked == (board.checker != NOWHERE):
        yield "they differ on check"
    if sorted(map(decode, board.legal_moves())) != legal:
        yield "the bot has other moves"
    checks = [move for move in legal if in_check(position.after(move))]
    if sorted(map(decode, checking_moves(board))) != checks:
        yield "the bot has other checks"
    tried = [Move(at, to) for at, _ in position.pieces(position.turn) for to in POINTS]
    if set(filter(board.is_quiet_move, map(encode, tried))) != set(board.quiet_moves()):
        yield "the bot mistakes a remembered move"
    if [move for move in tried if not why_illegal(position, move)] != legal:
        yield "the refusals allow other moves"


def pyffish_faults(position: Position) -> Iterator[str]:
    """Where pyffish differs from the rules. It must be a position that it can judge."""
    if different := fairy_rules.legal_moves(position) ^ set(legal_moves(position)):
        yield f"pyffish differs on {' '.join(sorted(map(Move.iccs, different)))}"
    if fairy_rules.in_check(position) != in_check(position):
        yield "pyffish differs on check"


def coach_faults(game: Game, line: tuple[Move, ...]) -> Iterator[str]:
    """Put `line` to the coach, and test by the rules what it makes of the first move."""
    position, move = game.position, line[0]
    after = position.after(move)
    other = ScoredLine(0, (game.legal_moves()[0],))
    for score in (0, -500):  # a sound move, and a fault
        reviewed = MoveReview(other, ScoredLine(score, line))
        comment = run_through(comment_on(game, reviewed))
        str(card_text(position, reviewed, comment, lambda _, each: each.iccs()))
    run_through(winning_tactic(position, move))
    for target in POINTS:
        if refusal := why_illegal(position, tried := Move(move.origin, target)):
            str(explain_refusal(position, tried, refusal).detail)
    for check in (each for each in legal_moves(position) if in_check(position.after(each))):
        explain_check(position.after(check))
        name_mate(position, check)
        if bool(mating_net_of(position, check)) == has_legal_move(position.after(check)):
            yield f"the coach is wrong on whether {check.iccs()} mates"
    for attacker, front, back in lineups(position, position.turn):
        facing = {attacker, back} == set(map(position.general, Side))
        shielded = back not in reachable_points(position, attacker)
        exposed = back in reachable_points(position.with_piece(front, None), attacker)
        if not (facing or (shielded and exposed)):
            yield "the coach sees a pin that is not there"
    for tactic in find_tactics(position, move):
        if tactic.kind in (TacticKind.BLOCKED_LEG, TacticKind.BLOCKED_EYE):
            piece = after.board[blocked := tactic.targets[0]]
            if not piece or move.target not in game.rules.of(piece).steps[blocked].values():
                yield f"{move.iccs()} blocks nothing"


def bot_faults(game: Game, rng: Random) -> Iterator[str]:
    """Whether a search at some level expects a line that the rules forbid."""
    player = Player()
    player.play_as(rng.choice(characters()))
    player.seed = 1
    if found := player.choose(game, Budget(nodes=400)):
        try:
            Game(game.fen(), map(decode, found.line), game.rules)
        except ValueError as error:
            yield f"in the bot's line, {error}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=100, help="combinations of changes")
    parser.add_argument("--games", type=int, default=4, help="for each, of 12 plies")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng, counts = Random(args.seed), Counter[str]()
    alone = [STANDARD.changed(f"{side} {change}") for change in CHANGES for side in Side]
    for rules in alone + [random_rules(rng) for _ in range(args.hands)]:
        for game in (random_game(rules, rng, 12) for _ in range(args.games)):
            for ply in range(len(game.moves)):
                now = game.copy(ply)
                judged = fairy_rules.can_judge(now.position)
                faults = [*movement_faults(now.position), *coach_faults(now, (*game.moves[ply:],))]
                faults += pyffish_faults(now.position) if judged else ()
                faults += bot_faults(now, rng) if ply == 0 else ()
                counts["positions"] += 1
                counts["in check"] += in_check(now.position)
                counts["put to pyffish"] += judged
                counts["faults"] += len(faults)
                for fault in faults:
                    print(f"{rules}; {now.fen()}: {fault}")
    print(", ".join(f"{count:,} {what}" for what, count in counts.items()))
    sys.exit(1 if counts["faults"] else 0)


if __name__ == "__main__":
    main()
