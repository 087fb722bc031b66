"""What the ending tables say of a game, as lines and as words. No engine is asked."""

from collections.abc import Collection, Generator, Iterator
from dataclasses import replace
from itertools import islice
from typing import NamedTuple

from game.bot.search.scores import score_of
from game.engine.request import Reply, mate_in
from game.language import Phrase
from game.rules import Game, Move, Position, Side
from game.rules.moves import captures, is_protected
from game.rules.values import piece_value
from game.tablebases.best_moves import checks_or_chases, game_verdict, move_verdicts
from game.tablebases.lookup import TablebaseResult
from game.tablebases.proof import ResultRange, move_ranges, quick_verdict

ENGINES_SIGHT = 20  # plies; nearer to the move limit than this, a search may know better


class ExactLines(NamedTuple):
    """The best moves by the tables, both as results and as an engine's lines."""

    results: dict[Move, TablebaseResult]  # by each line's first move
    lines: tuple[Reply, ...]


def sure_moves(
    game: Game, count: int = 1, only: Collection[Move] = ()
) -> Generator[None, None, dict[Move, TablebaseResult]]:
    """Up to `count` of the best moves, in order: as many as are certain under the game's rules."""
    ranges = yield from move_ranges(game, only, count)
    return dict(islice(_surely_best(game, ranges).items(), count))


def sure_verdict(game: Game) -> Generator[None, None, TablebaseResult | None]:
    """The result with best play, if it is certain under the game's rules."""
    return quick_verdict(game) or next(iter((yield from sure_moves(game)).values()), None)


def likely_move(game: Game, only: Collection[Move] = ()) -> tuple[Move, Side] | None:
    """The tables' move and its winner, in a win that the rules will probably leave standing."""
    if game.quiet_plies() + ENGINES_SIGHT > game.rules.move_limit or not game_verdict(game):
        return None
    for move, result in ranked_moves(game).items():
        if not only or move in only:
            return (move, result.winner) if result.winner else None
    return None


def ranked_moves(game: Game) -> dict[Move, TablebaseResult]:
    """Each move's result by the tables, the best first. The rules may yet overturn one."""
    return in_order(game, move_verdicts(game) or {})


def in_order(game: Game, results: dict[Move, TablebaseResult]) -> dict[Move, TablebaseResult]:
    """`results` sorted with the best move first."""
    scores = {move: result.worth_to(game.position.turn) for move, result in results.items()}
    best = max(scores.values(), default=0)

    def rank(move: Move) -> tuple[int, tuple[float, ...]]:
        return -scores[move], _drawbacks(game, move) if scores[move] == best else ()

    return {move: results[move] for move in sorted(results, key=rank)}


def best_line(game: Game, first: Move, plies: int) -> Generator[None, None, tuple[Move, ...]]:
    """`first`, and perfect play for as long as that is certain. Yields to keep each poll short."""
    game, line = game.after(first), [first]
    while len(line) < plies and not game.outcome():
        yield
        if not (move := next(iter((yield from sure_moves(game))), None)):
            break
        game.play(move)
        line.append(move)
    return tuple(line)


def growing_lines(game: Game, count: int, plies: int) -> Iterator[ExactLines | None]:
    """The sure moves as an engine would report them: first alone, and then each with its line.

    None means that there is no news yet.
    """
    if not (results := (yield from sure_moves(game, count))):
        return
    scores = {move: score_of(result, game.position.turn) for move, result in results.items()}
    lines = [Reply(move, score, mate_in(score), (move,)) for move, score in scores.items()]
    yield ExactLines(results, tuple(lines))
    for index, move in enumerate(results):
        lines[index] = replace(lines[index], line=(yield from best_line(game, move, plies)))
        yield ExactLines(results, tuple(lines))


def gives_away(position: Position, move: Move) -> bool:
    """Whether after `move` the mover has a piece that can be taken for nothing."""
    return _left_hanging(position.after(move)) > 0


def result_label(result: TablebaseResult) -> Phrase:
    """A result as a short label."""
    if not result.winner:
        return Phrase("Draw")
    return Phrase("{side} wins in {count}", side=result.winner, count=result.moves)


def result_sentence(result: TablebaseResult) -> Phrase:
    """A certain result as a sentence."""
    if not result.winner:
        return Phrase("With best play it is a draw.")
    return Phrase("With best play {side} wins in {count}.", side=result.winner, count=result.moves)


def unsure_sentence(winner: Side | None) -> Phrase:
    """The sentence for a table's result that is not certain under the game's rules."""
    if not winner:
        return Phrase("It is a draw, unless a repetition decides the game.")
    return Phrase("{side} wins, unless the move limit or a repetition comes first.", side=winner)


def thrown_away(was_won: bool) -> Phrase:
    """The sentence for a move that spoils a won or a drawn ending."""
    return Phrase("That throws the win away.") if was_won else Phrase("That throws the draw away.")


def _surely_best(game: Game, ranges: dict[Move, ResultRange]) -> dict[Move, TablebaseResult]:
    """The moves with a sure result that no move with an unsure one could beat."""
    mover = game.position.turn
    hopes = [each.best.worth_to(mover) for each in ranges.values() if not each.sure]
    sure = {move: each.sure for move, each in ranges.items() if each.sure}
    unbeaten = {m: r for m, r in sure.items() if all(r.worth_to(mover) >= hope for hope in hopes)}
    return in_order(game, unbeaten)


def _left_hanging(position: Position) -> float:
    """The most that the mover can take for nothing."""
    free = (move for move in captures(position, position.turn) if not is_protected(position, move))
    return max((piece_value(position, move.target) for move in free), default=0)


def _drawbacks(game: Game, move: Move) -> tuple[float, ...]:
    """What makes one of the equal best moves look worse than the others.

    The tables think no worse of a drawing move that gives a chariot away, but a reader would.
    """
    position, after = game.position, game.position.after(move)
    cost = _left_hanging(after) - piece_value(position, move.target)
    return cost, checks_or_chases(position, move), after in game.positions
