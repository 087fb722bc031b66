"""Check the shipped ending tables against the rules, by sampling, and against the manuals."""

import argparse
import random
import sys
from collections import Counter
from collections.abc import Iterator

from game.openings.mirror import mirror_position
from game.rules import Game, Piece, Position, Side
from game.rules.fen import write_fen
from game.rules.moves import checks_on, in_check, legal_moves
from game.rules.points import POINTS
from game.tablebases import files
from game.tablebases.best_moves import best_moves, move_verdicts
from game.tablebases.layout import EndingLayout, places
from game.tablebases.lookup import DRAWN, TablebaseResult, verdict
from game.tablebases.material import CODED_PIECES, all_endings, codes_of
from tools.tablebases import textbook

SAMPLES, QUICK_SAMPLES = 600, 25  # for each ending
GAMES, QUICK_GAMES = 50, 2
LEAST_SHARE_OF_A_GENERAL_WIN = 0.9


def random_position(ending: str, turn: Side, chooser: random.Random) -> Position:
    """A position of `ending`, each as likely as another. The strong side is Red."""
    codes = codes_of(ending)
    while True:
        pieces = {chooser.choice(places(code, 1))[0]: CODED_PIECES[code] for code in codes}
        position = Position(tuple(map(pieces.get, POINTS)), turn)
        if len(pieces) == len(codes) and not any(checks_on(position, turn.opponent)):
            return position


def with_colours_swapped(position: Position) -> Position:
    board = (piece and Piece(piece.side.opponent, piece.kind) for piece in position.board[::-1])
    return Position(tuple(board), position.turn.opponent)


def successors(position: Position) -> list[Position]:
    return [position.after(move) for move in legal_moves(position)]


def follows_from_successors(position: Position) -> bool:
    """Whether the table's result is the one that its results after each move imply."""
    result, mover = verdict(position), position.turn
    afters = successors(position)
    results = {after: found for after in afters if (found := verdict(after))}
    if result is None or len(results) < len(afters):
        return False
    if wins := [found.plies for found in results.values() if found.winner is mover]:
        return result == TablebaseResult(mover, min(wins) + 1)
    if DRAWN in results.values():
        return result == DRAWN
    if result == TablebaseResult(
        mover.opponent, max((f.plies + 1 for f in results.values()), default=0)
    ):
        return True
    # A loss by perpetual check: a check may keep the distance, and any other move shortens it.
    return (
        result.winner is mover.opponent
        and bool(position.attackers(mover))
        and all(f.plies < result.plies + 2 * in_check(after) for after, f in results.items())
    )


def images_agree(position: Position) -> bool:
    """Whether the result holds with the board mirrored, and with the colours swapped."""
    result = verdict(position)
    swapped = result and TablebaseResult(result.winner and result.winner.opponent, result.plies)
    return (
        verdict(mirror_position(position)) == result
        and verdict(with_colours_swapped(position)) == swapped
    )


def ending_faults(ending: str, samples: int, seed: int) -> Iterator[str]:
    """What is wrong with samples of one ending. It prints the ending's figures too."""
    size = EndingLayout(ending).size
    blocks = range(-(-size // files.BLOCK_ENTRIES))
    entries = b"".join(files.read_block(ending, number) for number in blocks)
    if len(entries) != size:
        yield f"{files.file_name(ending)} is missing, damaged or of another version"
        return
    chooser = random.Random(f"{ending} {seed}")
    for _ in range(samples):
        position = random_position(ending, chooser.choice(list(Side)), chooser)
        if chooser.random() < 0.5:
            position = with_colours_swapped(position)
        if not follows_from_successors(position):
            yield f"{write_fen(position, 0, 1)} does not follow from its successors"
        if not images_agree(position):
            yield f"{write_fen(position, 0, 1)} differs from its images"

    results = [verdict(random_position(ending, Side.RED, chooser)) for _ in range(3 * samples)]
    share = sum(bool(result and result.winner is Side.RED) for result in results) / len(results)
    longest = max(entry for entry in range(256) if entry in entries) // 2
    file_size = (files.TABLES_FOLDER / files.file_name(ending)).stat().st_size
    print(f"{ending:7}{file_size:10,}{share:8.0%}{longest:9}")
    if ending in textbook.GENERAL_WINS and share < LEAST_SHARE_OF_A_GENERAL_WIN:
        yield f"{ending} should be a general win"
    if ending in textbook.DEAD_DRAWS and any(entries):
        yield f"{ending} should never be won"


def example_faults() -> Iterator[str]:
    for example in textbook.EXAMPLES:
        result = verdict(Game(example.fen).position)
        winner = Side.RED if example.red_wins else None
        if not result or result.winner is not winner or example.moves not in (None, result.moves):
            yield f"{example.name}, but the table has {result} for {example.fen}"


def played_out(fen: str, chooser: random.Random) -> Game:
    """The best moves against a defence that is mostly the longest, and otherwise nearly so."""
    game = Game(fen)
    winner = game.position.turn
    while not game.outcome() and (results := move_verdicts(game)):
        if game.position.turn is winner or chooser.random() < 0.8:
            choices = best_moves(game)
        else:
            choices = sorted(results, key=lambda move: results[move].plies)[-3:]
        game.play(chooser.choice(choices))
    return game


def false_fortress_faults(games: int, seed: int) -> Iterator[str]:
    """This win rests on the rule against perpetual check, so the rules judge whole games."""
    chooser, reasons = random.Random(seed), Counter[str]()
    for _ in range(games):
        game = played_out(textbook.FALSE_FORTRESS, chooser)
        outcome = game.outcome()
        if outcome and outcome.winner is Side.RED:
            reasons[outcome.reason.value] += 1
        else:
            yield f"{game.start_fen} was not won: {' '.join(m.iccs() for m in game.moves)}"
    print(f"games won from {textbook.FALSE_FORTRESS}: {dict(reasons)}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--quick", action="store_true")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    samples = QUICK_SAMPLES if args.quick else SAMPLES
    print("ending      bytes     won  longest   (won: of a sample with the strong side to move)")
    faults = [f for ending in all_endings() for f in ending_faults(ending, samples, args.seed)]
    faults += example_faults()
    faults += false_fortress_faults(QUICK_GAMES if args.quick else GAMES, args.seed)
    for fault in faults:
        print(f"fault: {fault}")
    print(
        f"{samples * len(all_endings()):,} positions sampled, "
        f"{len(textbook.EXAMPLES)} examples, {len(faults)} faults"
    )
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
