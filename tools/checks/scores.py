"""Show that engines' scores come out in soldiers: `python -m tools.checks.scores [ENGINE ...]`.

The bot is always shown, both built in and as an outside engine. The client prefers UCCI, so write
`uci:PATH` to hear an engine's UCI instead, which needs `sh`. It fails if a figure is out of bounds.
"""

import argparse
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path

from game.bot import Engine, Limits, Reply
from game.coach.adviser import Adviser
from game.coach.review.analysis import Review
from game.coach.review.grades import Grade
from game.rules import Game, Move, Position, Side, material
from game.rules.points import half_turned, point_named

BOT = [sys.executable, str(Path(__file__).parents[2] / "main.py"), "--ucci"]
LOOK = Limits(movetime_ms=500, book=False)
LEEWAY = 0.35  # of the material count, since a piece is worth more in some places than in others

# The client measures at the start position, so these odds are given after an opening instead.
OPENING = "c3c4 g6g5 b0c2 h9g7 g0e2 c9e7 f0e1 d9e8"
ODDS = {"a horse": ["h0"], "a chariot": ["i0"], "two chariots": ["a0", "i0"]}
# Red is far behind already when the last move but one gives a chariot away.
LOST_GAME = "b2b6 h9g7 b6e6 g7e6 h2e2 b7e7 i0i1 b9c7 i1h1 i9h9 h1h7 h9h7"
# Black has one move that is not mated at once, and that one is mated in two.
FORCED = "2Ca1ab2/1R1k3r1/n8/2p1pP3/p6np/3NP3P/P5Nr1/3A3cB/4A3c/2B2K2R b"


def played(moves: str) -> Game:
    return Game(moves=map(Move.from_iccs, moves.split()))


def reply_to(engine: Engine, game: Game) -> Reply:
    engine.ask(game, LOOK)
    return engine.wait()


def worth(engine: Engine, names: list[str]) -> tuple[float, float]:
    """Those pieces in soldiers: the engine's mean as either side lacks them, and their count."""
    scores, counts = [], []
    for giver, sign in ((Side.RED, -1), (Side.BLACK, 1)):
        board = list(played(OPENING).position.board)
        for point in map(point_named, names):
            board[point if giver is Side.RED else half_turned(point)] = None
        position = Position(tuple(board), Side.RED)
        scores.append(sign * reply_to(engine, Game.from_position(position)).score / 100)
        counts.append(material(position, giver.opponent) - material(position, giver))
    return sum(scores) / 2, sum(counts) / 2


def grade_of_the_gift(engine: Engine) -> Grade | None:
    review = Review(Adviser(engine), played(LOST_GAME))
    while not review.task.poll():
        time.sleep(0.002)
    review.task.result()  # raises the engine's error, if there was one
    return review.moves[-2].grade if review.moves[-2] else None


def findings(engine: Engine) -> Iterator[tuple[str, bool]]:
    """Each cell of the engine's row, and whether it is right."""
    for names in ODDS.values():
        score, count = worth(engine, names)
        yield f"{score:.1f}", abs(score / count - 1) <= LEEWAY
    grade = grade_of_the_gift(engine)
    yield str(grade.label) if grade else "no grade", bool(grade and grade.is_fault)
    forced = reply_to(engine, Game(FORCED))
    mated = forced.mate and forced.mate < 0
    yield "mated" if mated else f"{forced.score / 100:+.1f}", bool(mated)


def engines(paths: list[str]) -> Iterator[tuple[str, Engine]]:
    def through_uci(command: list[str]) -> Engine:
        swallow_greeting = 'read line; echo Unknown command; exec "$@"'
        return Engine(
            "UCI", [shutil.which("sh") or "sh", "-c", swallow_greeting, "sh", *command], None
        )

    yield "built in", Engine.built_in(name="The bot")
    yield "outside", Engine("UCCI", BOT, None)
    if shutil.which("sh"):
        yield "outside, UCI", through_uci(BOT)
    for text in paths:
        path = Path(text.removeprefix("uci:")).absolute()
        if text.startswith("uci:"):
            yield "UCI", through_uci([str(path)])
        else:
            yield "outside", Engine.external(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("engines", nargs="*", metavar="ENGINE")
    print("Engine", *ODDS, "chariot given away", "forced move", sep=" | ")
    faults = 0
    for how, engine in engines(parser.parse_args().engines):
        with engine:
            row = list(findings(engine))
        cells = [text if is_right else f"{text} (wrong)" for text, is_right in row]
        print(f"{engine.name} ({how})", *cells, sep=" | ", flush=True)
        faults += sum(not is_right for _, is_right in row)
    sys.exit(1 if faults else 0)


if __name__ == "__main__":
    main()
