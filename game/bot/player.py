"""Choosing a move at some strength and in some style: from a table or the book, or by search."""

import random
import time
from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import partial

from game.bot.board import Board
from game.bot.characters import Character, Style
from game.bot.encoding import BLACK, CANNON, CHARIOT, HORSE, decode, encode
from game.bot.evaluation.network import network_evaluation
from game.bot.evaluation.style import style_bonuses
from game.bot.evaluation.terms import NAMED_EVALUATION, rough_score
from game.bot.jieqi.board import JieqiBoard, board_of
from game.bot.jieqi.evaluation import jieqi_evaluation
from game.bot.jieqi.search import ChanceSearch
from game.bot.move_tables import move_tables
from game.bot.search.alphabeta import UNLIMITED, AlphaBeta
from game.bot.search.deepening import MAX_DEPTH, IterativeDeepening, SearchResult
from game.bot.search.hasty_move import hasty_move
from game.bot.search.memory import SearchMemory
from game.bot.search.pruning import TIGHT, WIDE
from game.bot.search.repetitions import safest_moves
from game.bot.search.traps import moves_avoiding_trap
from game.bot.spare_guards import table_estimate
from game.bot.strength import (
    FULL_STRENGTH,
    HIGHEST_ELO,
    NETWORK_FROM,
    TABLES_FROM,
    WARY_FROM,
    Strength,
    strength_at,
)
from game.bot.tablebase_search import (
    TablebaseSearch,
    extend_to_mate,
    tablebase_results,
    tablebase_score,
)
from game.engine.request import mate_in
from game.openings.book import book_move
from game.openings.favourites import favourite_move
from game.rules import Game, Move, Rules
from game.rules.ruleset import STANDARD

SETTLED_NODES = 2_000  # enough to put a score on a move that is already chosen
# With this lead, or the smaller one over an enemy who cannot attack, even a low level
# concentrates and ends the game.
WON, WON_UNOPPOSED = 1_500, 200
FINISHING_NODES = 6_000
RETREAT = 60  # how much a level with noise dislikes taking back its last move
FAVOUR = 30  # the head start of a favourite opening move over any other
STALE_PLIES = 24  # without a capture; a style is then set aside, or it would shuffle to a draw
# The opening, in which traps are looked for. A set-up position also starts at move 1, so the
# pieces are counted too.
WARY_MOVES, WARY_PIECES = 12, 20
HURRY_MS = 15  # a share of the clock that has no room for anything but the search


@dataclass(frozen=True)
class Budget:
    """The limits of one search. With none of the first three, the level sets its own."""

    nodes: int | None = None
    depth: int | None = None
    movetime_ms: int | None = None
    clock_ms: int | None = None  # this move's share of the clock
    analysing: bool = False  # full knowledge, and no limit, book, noise or style

    @property
    def sets_work(self) -> bool:
        """Whether it says how much to search, in place of the level's own node budget."""
        return bool(self.nodes or self.depth or self.analysing)

    @property
    def is_hurried(self) -> bool:
        """Whether to leave out the work that cannot be cut short: traps, and the tables' proofs."""
        return self.clock_ms is not None and self.clock_ms < HURRY_MS


class Player:
    """The bot itself: it chooses moves, and remembers its searches from one to the next."""

    def __init__(self) -> None:
        self.strength = FULL_STRENGTH
        self.style: Style | None = None
        self.seed = 0  # 0 plays differently every time
        self.use_book = True
        self.lines = 1  # how many of the best moves to report on
        self._rules, self._evaluation, self._memory = STANDARD, NAMED_EVALUATION, SearchMemory()

    def play_as(self, character: Character) -> None:
        """Take the strength and the style of `character`."""
        self.style = style = character.style
        self.strength = strength_at(character.elo + (style.cost if style else 0))

    def play_at(self, elo: int, style: Style | None = None) -> None:
        """Take that point on the dial. A `style` gives a little of its strength away."""
        self.style, self.strength = style, strength_at(elo)

    def new_game(self) -> None:
        """Forget the earlier searches."""
        self._memory = SearchMemory()

    def prepare(self, rules: Rules = STANDARD) -> None:
        """Load what a first move would, before any clock runs. Raises ValueError as `choose`."""
        move_tables(rules)
        if rules.is_jieqi:
            jieqi_evaluation()
        elif self.strength.elo >= NETWORK_FROM:
            network_evaluation()

    def choose(
        self,
        game: Game,
        budget: Budget,
        allowed: Collection[Move] | None = None,
        stopped: Callable[[], bool] = lambda: False,
        report: Callable[[SearchResult], None] = lambda _: None,
    ) -> SearchResult | None:
        """The move to play and what is expected to follow, or None if there is no move."""
        started, board = time.monotonic(), board_of(game)
        if game.rules != self._rules:  # which a position's key does not tell
            self._rules, self._memory = game.rules, SearchMemory()
        moves = [m for m in board.legal_moves() if allowed is None or decode(m) in allowed]
        if not moves:
            return None
        moves, rulings = safest_moves(game, board, moves)
        elo = HIGHEST_ELO if budget.analysing else self.strength.elo
        tree = self._tree(board, rulings, elo)
        proving = elo >= TABLES_FROM and not budget.is_hurried
        if proving and (exact := self._from_tables(game, tree, moves)):
            for result in exact:
                report(result)
            return exact[0]

        def should_stop(seconds: float) -> bool:
            return stopped() or time.monotonic() - started >= seconds

        found = self._pick(game, tree, moves, budget, should_stop, report)
        if budget.is_hurried:
            return found
        wary = self._is_wary(game, budget)
        if wary and (safer := moves_avoiding_trap(board, found.line[0], moves)):
            tree = self._tree(board, rulings, elo)
            found = self._pick(game, tree, safer, budget, should_stop, report)
        if mate_in(found.score):
            return found._replace(line=extend_to_mate(board, found.line))
        return found

    def _pick(
        self,
        game: Game,
        tree: AlphaBeta,
        moves: list[int],
        budget: Budget,
        should_stop: Callable[[float], bool],
        report: Callable[[SearchResult], None],
    ) -> SearchResult:
        """One of `moves`: a favourite, a book move, a hasty one, or the best by a search."""
        board = tree.board
        rng = random.Random(f"{self.seed} {len(game.moves)} {board.key}" if self.seed else None)
        strength = self._strength
        won = _is_won(tree) or self._memory.mate(board) is not None
        # Noise would outweigh a table's distances, or give a piece away in a drawn ending.
        focused = won or (isinstance(tree, TablebaseSearch) and table_estimate(board) is not None)
        nodes, seconds = self._limits(budget, focused)
        on_merit = budget.analysing or self.lines > 1  # every move is judged on its merits
        noisy = strength.noise and not focused and not on_merit
        bias = self._random_biases(game, board, moves, rng) if noisy else dict.fromkeys(moves, 0)

        chosen = None
        if noisy and (favourite := self._favourite(game, moves, rng)):
            # It is still searched, for the other side may have made it a blunder.
            bias[favourite] = max(bias.values()) + FAVOUR
        elif not on_merit:
            chosen = self._from_book(game, moves, rng)
            if not chosen and noisy and rng.random() < strength.haste:
                glance = tree.glance if isinstance(tree, ChanceSearch) else rough_score
                chosen = hasty_move(board, bias, rng, glance)
        if chosen:
            bias = {chosen: 0}
        # Whoever sets a limit may want the score, even of a forced move.
        wants_score = budget.sets_work or (budget.movetime_ms and not chosen)
        if len(bias) == 1 and not wants_score:
            nodes = min(nodes, SETTLED_NODES)

        depth, out_of_time = budget.depth or MAX_DEPTH, partial(should_stop, seconds)
        return IterativeDeepening(tree, bias).run(nodes, depth, out_of_time, report, self.lines)

    @property
    def _strength(self) -> Strength:
        """The settings for the game in hand."""
        return self.strength.in_jieqi() if self._rules.is_jieqi else self.strength

    def _is_wary(self, game: Game, budget: Budget) -> bool:
        """Whether to make sure that the chosen move does not walk into a mate.

        Openings are alike from game to game, so a trap that worked once would work every time.
        Later the positions differ, and a weak level may overlook a mate as a beginner does.
        """
        return (
            self.strength.elo >= WARY_FROM
            and not game.rules.is_jieqi  # whose deal makes each opening new
            and not budget.analysing
            and self.lines == 1
            and game.move_number(len(game.moves)) <= WARY_MOVES
            and sum(1 for _ in game.position.pieces()) >= WARY_PIECES
        )

    def _tree(self, board: Board, rulings: dict[int, int], elo: int) -> AlphaBeta:
        """A search that knows as much as that point on the dial does."""
        if isinstance(board, JieqiBoard):
            evaluation, margins = jieqi_evaluation(), TIGHT
        elif elo >= NETWORK_FROM and board.has_standard_pieces():
            evaluation, margins = network_evaluation(), TIGHT
        else:
            evaluation, margins = NAMED_EVALUATION, WIDE
        if evaluation is not self._evaluation or self._memory.is_cluttered(board):
            self._evaluation, self._memory = evaluation, SearchMemory()
        if isinstance(board, JieqiBoard):
            return ChanceSearch(board, evaluation, self._memory, rulings, margins)
        if elo < TABLES_FROM:
            return AlphaBeta(board, evaluation, self._memory, rulings, margins)
        return TablebaseSearch(board, evaluation, self._memory, rulings, margins, tablebase_score)

    def _from_tables(self, game: Game, tree: AlphaBeta, moves: list[int]) -> list[SearchResult]:
        def search(some: list[int]) -> SearchResult:
            return IterativeDeepening(tree, dict.fromkeys(some, 0)).run(tree.nodes + SETTLED_NODES)

        return tablebase_results(game, tree.board, moves, self.lines, search)

    def _limits(self, budget: Budget, focused: bool) -> tuple[int, float]:
        """The nodes and seconds that this move may take."""
        strength = self._strength
        is_spared = self._evaluation is not NAMED_EVALUATION and not self._rules.is_jieqi
        own_nodes = strength.network_nodes if is_spared else strength.nodes
        if focused:
            own_nodes = max(own_nodes, FINISHING_NODES)
        if budget.sets_work:
            nodes, limit_ms = budget.nodes or UNLIMITED, budget.movetime_ms or UNLIMITED
        elif strength.elo == HIGHEST_ELO and (budget.movetime_ms or budget.clock_ms):
            nodes, limit_ms = UNLIMITED, budget.movetime_ms or UNLIMITED
        else:
            # Time to spare does not make a lower level stronger.
            nodes, limit_ms = own_nodes, budget.movetime_ms or strength.cutoff_ms
        return nodes, min(limit_ms, budget.clock_ms or UNLIMITED) / 1000

    def _random_biases(
        self, game: Game, board: Board, moves: list[int], rng: random.Random
    ) -> dict[int, int]:
        """A head start for each move, from noise and the style: how a low level goes wrong."""
        noise = self._strength.noise
        bias = {move: rng.randint(0, noise) for move in moves}
        if len(game.moves) >= 2:
            origin, target = game.moves[-2]
            if (back := encode(Move(target, origin))) in bias:
                bias[back] -= min(RETREAT, noise)
        if self.style and board.quiet < STALE_PLIES:
            for move, bonus in style_bonuses(self.style, board, moves).items():
                bias[move] += bonus
        return bias

    def _favourite(self, game: Game, moves: list[int], rng: random.Random) -> int | None:
        if not self.use_book or not self.style:
            return None
        move = favourite_move(game, self.style.openings, rng)
        return encode(move) if move and encode(move) in moves else None

    def _from_book(self, game: Game, moves: list[int], rng: random.Random) -> int | None:
        if not self.use_book or len(game.moves) >= self.strength.book_plies:
            return None
        move = book_move(game.position, rng)
        return encode(move) if move and encode(move) in moves else None


def _is_won(tree: AlphaBeta) -> bool:
    board = tree.board
    if isinstance(board, JieqiBoard):  # where every piece can attack
        return tree.evaluate() >= WON
    opposed = any(board.points[(board.side ^ BLACK) + kind] for kind in (CHARIOT, CANNON, HORSE))
    return NAMED_EVALUATION(board) >= (WON if opposed else WON_UNOPPOSED)
