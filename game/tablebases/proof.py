"""Which results of the tables still hold in a game, with its move limit and its repetitions.

A table knows a position, but not the count of idle moves or what has stood before. Mostly those
plainly make no difference. Otherwise a short search by the rules looks for the true result, and
where that does not settle it, nothing is claimed.
"""

from collections import Counter
from collections.abc import Collection, Generator
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from game.rules import Game, Move, Position, Side
from game.rules.history import COUNTED_CHECKS, last_capture
from game.rules.moves import in_check
from game.tablebases.best_moves import checks_or_chases, table_results
from game.tablebases.lookup import DRAWN, WIN, TablebaseResult, verdict

DEPTH = 6  # plies, with the mate or the move limit in sight
REPETITION_DEPTH = 2  # with neither; any more seldom settles a run of checks, and takes long
MOST_NODES = 3_000
NODES_A_STEP = 30
# A table's distance leaves out the loser's futile checks, but the limit counts the first ten.
FUTILE_PLIES = 2 * COUNTED_CHECKS

_verdict = lru_cache(2048)(verdict)


class ResultRange(NamedTuple):
    """The worst and the best that may come of a move or a position, for the side to move."""

    worst: TablebaseResult
    best: TablebaseResult

    @property
    def sure(self) -> TablebaseResult | None:
        """The result, if it is certain."""
        return self.worst if self.worst == self.best else None


class _WorthBounds(NamedTuple):
    """A range in numbers: see `TablebaseResult.worth_to`."""

    least: int
    most: int


_Searching: TypeAlias = Generator[None, None, _WorthBounds]


def quick_verdict(game: Game) -> TablebaseResult | None:
    """The table's result if the game's past plainly leaves it standing. It takes no search."""
    if not _verdict(game.position):
        return None
    return _as_range(_RulesSearch(game).at_a_glance(), game.position.turn).sure


def move_ranges(
    game: Game, only: Collection[Move] = (), wanted: int | None = None
) -> Generator[None, None, dict[Move, ResultRange]]:
    """What is known of each move, or of each in `only`, in plies from the present position.

    It stops once the `wanted` best are sure, and gives nothing if there is no table. It yields
    now and then, so that a screen can stay awake.
    """
    moves = [move for move in _best_first(game.position) if not only or move in only]
    if not moves:
        return {}
    search, found = _RulesSearch(game), {}
    for move in moves:
        found[move] = yield from search.after(move, 0)
    for move in sorted(moves, key=lambda move: -found[move].most):
        as_good = sum(least == most >= found[move].most for least, most in found.values())
        if wanted and as_good >= wanted:
            break
        if found[move].least < found[move].most:
            found[move] = yield from search.after(move, DEPTH - 1)
    return {move: _as_range(found[move], game.position.turn) for move in moves}


class _RulesSearch:
    """Minimax on bounds. Every position is in a table, which gives its first bounds."""

    def __init__(self, game: Game) -> None:
        self._game = game.copy()
        self._quiet, self._limit = game.quiet_plies(), game.rules.move_limit
        self._first = last_capture(game)  # no earlier position can come again
        positions = game.positions[self._first :]
        self._seen = Counter(positions)
        self._results = [DRAWN] * self._first + [_verdict(each) or DRAWN for each in positions]
        self._nodes = 0

    def after(self, move: Move, depth: int) -> _Searching:
        """The bounds on `move` for its side, looking `depth` plies beyond it."""
        game, before = self._game, (self._quiet, self._first)
        self._nodes += 1
        if not self._nodes % NODES_A_STEP:
            yield
        game.play(move)
        if game.captured(len(game.moves) - 1):
            self._quiet, self._first = 0, len(game.moves)
        elif any(map(in_check, game.positions[-2:])):  # which the limit may not count
            self._quiet = game.quiet_plies()
        else:
            self._quiet += 1
        self._seen[game.position] += 1
        self._results.append(_verdict(game.position) or DRAWN)
        least, most = yield from self._bounds(depth)
        self._results.pop()
        self._seen[game.position] -= 1
        game.undo()
        self._quiet, self._first = before
        return _WorthBounds(_a_ply_earlier(most), _a_ply_earlier(least))

    def at_a_glance(self) -> _WorthBounds:
        """The bounds on the present position without any search."""
        position, result = self._game.position, self._results[-1]
        mover = position.turn
        if self._seen[position] >= 3 and (outcome := self._game.outcome()):
            worth = TablebaseResult(outcome.winner, 0).worth_to(mover)
            return _WorthBounds(worth, worth)
        if self._quiet >= self._limit and result.plies:  # a mate on the limit's last ply still wins
            return _WorthBounds(0, 0)
        least = most = result.worth_to(mover)
        if result.winner and not result.plies:
            return _WorthBounds(least, most)
        if result.winner and (self._may_run_out(result) or self._may_repeat(result)):
            least, most = min(least, 0), max(most, 0)
        return _WorthBounds(
            -WIN if self._may_offend(mover) else least,
            WIN if self._may_offend(mover.opponent) else most,
        )

    def _bounds(self, depth: int) -> _Searching:
        known, result = self.at_a_glance(), self._results[-1]
        if known.least == known.most or not depth or self._nodes > MOST_NODES:
            return known
        end_in_sight = 0 < result.plies <= depth or self._quiet + depth >= self._limit
        if not end_in_sight and (self._may_run_out(result) or DEPTH - depth >= REPETITION_DEPTH):
            return known
        least = most = -WIN
        for move, hoped in _best_first(self._game.position).items():
            if least >= (known.most if known.most == WIN else max(hoped, 0)):
                break  # the rules can spoil a win, but only a forbidden repetition makes one
            found = yield from self.after(move, depth - 1)
            least, most = max(least, found.least), max(most, found.most)
        return _WorthBounds(least, most)

    def _may_run_out(self, result: TablebaseResult) -> bool:
        """Whether the limit could come before the mate, were there no capture on the way."""
        if not result.winner:
            return False
        futile = FUTILE_PLIES if self._game.position.attackers(result.winner.opponent) else 0
        return self._quiet + result.plies + futile > self._limit

    def _may_repeat(self, result: TablebaseResult) -> bool:
        """Whether the quickest way to the mate might pass a position for the third time.

        That way only ever gets nearer to the mate, except that futile checks go round and round.
        """
        assert result.winner
        positions, loser = self._game.positions, result.winner.opponent
        checks = bool(positions[-1].attackers(loser))
        for ply in range(self._first, len(positions)):
            winner, plies = self._results[ply]
            if winner is not result.winner or plies >= result.plies + 2 * checks:
                continue
            twice = self._seen[positions[ply]] >= 2
            if twice or (checks and _allows_futile_checks(positions[ply])):
                since = (after for after in positions[ply + 1 :] if after.turn is winner)
                # A round of nothing but the loser's checks is no draw.
                if not (checks and plies >= result.plies - 1 and all(map(in_check, since))):
                    return True
        return False

    def _may_offend(self, side: Side) -> bool:
        """Whether a position has stood twice while `side` did nothing but check or chase."""
        game = self._game
        for ply in reversed(range(self._first, len(game.moves))):
            position = game.positions[ply]
            if position.turn is side and not _checks_or_chases(position, game.moves[ply]):
                return False
            if self._seen[position] >= 2 and game.positions.index(position) == ply:
                return True
        return False


_checks_or_chases = lru_cache(2048)(checks_or_chases)


@lru_cache(1024)
def _best_first(position: Position) -> dict[Move, int]:
    """Each move's worth by the tables alone."""
    results = table_results(position) or {}
    worths = {move: result.worth_to(position.turn) for move, result in results.items()}
    return dict(sorted(worths.items(), key=lambda item: -item[1]))


def _allows_futile_checks(position: Position) -> bool:
    """Whether the loser can keep the mate as far off as it is, now or after a best answer."""
    result, moves = _verdict(position), _best_first(position)
    if not result or not moves:
        return False
    best = max(moves.values())
    if result.winner is not position.turn:
        return best > result.worth_to(position.turn)
    answers = (position.after(move) for move, worth in moves.items() if worth == best)
    return in_check(position) and any(map(_allows_futile_checks, answers))


def _a_ply_earlier(worth: int) -> int:
    return 1 - worth if worth > 0 else -1 - worth if worth < 0 else 0


def _as_range(bounds: _WorthBounds, mover: Side) -> ResultRange:
    def result(worth: int) -> TablebaseResult:
        winner = mover if worth > 0 else mover.opponent
        return TablebaseResult(winner, WIN - abs(worth)) if worth else DRAWN

    return ResultRange(*map(result, bounds))
