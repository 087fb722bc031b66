"""See that the bot finishes won endings: `python -m tools.tuning.endgames DEFENDER`.

DEFENDER is named as in tools/tuning/sparring.py, for example `fairy-stockfish:nodes=50000`.
"""

import argparse
import random
from collections.abc import Iterator

from game.bot import EngineError
from game.rules import Game, Kind, Piece, Position, PositionError, Side
from game.rules.fen import write_fen
from game.rules.moves import captures, in_check
from game.rules.pieces import PIECES
from game.rules.points import POINTS, own_rank
from game.rules.ruleset import STANDARD
from tools.tuning.match import play
from tools.tuning.sparring import contestant

ENDINGS = {
    "chariot against two advisors": "KRkaa",
    "horse against a bare general": "KNk",
    "cannon and advisor against a bare general": "KCAk",
    "soldier just over the river against a bare general": "KPk",
}


def placements(letters: str, chance: random.Random) -> Iterator[Game]:
    """Random placements, with Red to move and nothing to take."""
    while True:
        board: list[Piece | None] = [None] * len(POINTS)
        for piece in map(PIECES.__getitem__, letters):
            points = [point for point in sorted(STANDARD.of(piece).points) if not board[point]]
            if piece.kind is Kind.SOLDIER:
                points = [point for point in points if own_rank(piece.side, point) == 5]
            board[chance.choice(points)] = piece
        try:
            game = Game(write_fen(Position(tuple(board), Side.RED)))
        except PositionError:
            continue
        if not in_check(game.position) and not any(captures(game.position, s) for s in Side):
            yield game


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("defender")
    parser.add_argument("--attacker", default="8")
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    for name, letters in ENDINGS.items():
        starts, lengths = placements(letters, random.Random(args.seed)), []
        for number in range(args.games):
            try:
                red, black = contestant(args.attacker, number), contestant(args.defender, number)
                score, ending, game = play(
                    next(starts), {Side.RED: red, Side.BLACK: black}, Side.RED
                )
            except (EngineError, ValueError) as error:
                parser.exit(2, f"{error}\n")
            if score == 1:
                lengths.append((len(game.moves) + 1) // 2)
            else:
                print(f"  {ending}: {game.start_fen}")
        longest = max(lengths, default=0)
        print(f"{name}: won {len(lengths)} of {args.games}, the longest in {longest} moves")


if __name__ == "__main__":
    main()
