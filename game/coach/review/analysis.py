"""The engine's work on a game: a score and a line for every position, and so a verdict on moves."""

from collections.abc import Iterable, Mapping
from statistics import median_low

from game.coach.adviser import Adviser
from game.coach.assess import DECIDED, ScoredLine, table_line
from game.coach.ideas.material import hanging, is_recapture
from game.coach.review.giveaways import given_away
from game.coach.review.grades import Grade, MoveReview, accuracy_of, winning_chances
from game.coach.review.luck import Reveal
from game.coach.review.scale import measure_placement_weight, rescaled
from game.engine.request import EngineError, Limits
from game.language import Phrase
from game.openings.book import is_often_played
from game.rules import Game, Move, Side
from game.rules.moves import in_check, legal_moves
from game.system.tasks import SlicedTask, Steps

# Limits are times, not nodes, so that a review takes as long on any machine and with any engine.
GLANCE_MS = 20
SHORT_LOOK_MS = 55
MEAN_LOOK_MS = 165
LONGEST_LOOK_MS = 285
SECOND_LOOK = Limits(movetime_ms=LONGEST_LOOK_MS)
FIRST_PASS_SHARE = 0.15  # of the progress bar
DEEPER, MOST_EFFORT = 4, 16  # each deeper review has this many times the time, up to a limit

DEFENCES_TRIED = 3  # to a mate, where a move is blamed for it
FINDS_TRIED = 3  # for each side, besides one capture of a hanging piece
LEAST_FIND = 0.03  # the chances by which a find beats every other move


def no_score(adviser: Adviser) -> EngineError:
    """The error for an engine that gives moves but no scores."""
    return EngineError(Phrase("{name} gave no score.", name=adviser.name))


class Review:
    """Grades a game: a quick pass through it, and then a longer one from the end backwards.

    That way the engine comes to each position knowing how the game went on from there.
    The work is its `task`. What is known so far can be read at any time.
    """

    def __init__(self, adviser: Adviser, game: Game, effort: int = 1) -> None:
        """`effort` multiplies the time of every search but the first glance."""
        self.adviser, self.game, self.effort = adviser, game.copy(), effort
        # Once it is complete: the engine's name, and its usual depth in plies if it gave any.
        self.engine, self.depth = "", 0
        self.task = SlicedTask(self._run())
        self.progress = 0.0  # it rises whenever there is something new to show
        self.is_reported = False  # two screens may show it, and only one acts on its end
        self.chances: list[float | None] = [None] * len(game.positions)  # Red's
        self.moves: list[MoveReview | None] = [None] * len(game.moves)
        self.finds: dict[Side, int] = {}  # the ply of each side's best move, if one stood out
        self.reveals: list[list[Reveal]] = [[] for _ in game.moves]  # only Jieqi has any
        self.searched: dict[int, ScoredLine] = {}  # by ply; all the rest follows from these
        self._best_lines: dict[int, ScoredLine] = {}  # with hindsight
        self._in_book: set[int] = set()
        self._forced: set[int] = set()
        self._depths: dict[int, int] = {}
        self._placement_weight: float | None = None  # measured when the engine is first needed

    def restore(self, searched: Mapping[int, ScoredLine], finds: Iterable[int]) -> None:
        """Complete it from an earlier review's searches, with no engine. Too slow for a frame."""
        self.searched = dict(searched)
        self.finds = {self.game.positions[ply].turn: ply for ply in finds}
        for ply in sorted(searched, reverse=True):
            self._note_choices(ply)
            self._reconsider(ply)
        self.progress, self.is_reported = 1.0, True
        self.task.set_result(None)

    @property
    def done(self) -> bool:
        """Whether it has finished, been cancelled or lost its engine."""
        return self.task.done()

    @property
    def complete(self) -> bool:
        """Whether it has run to its end, neither cancelled nor cut short."""
        return self.progress == 1

    def seen_by(self, side: Side, game: Game) -> Game:
        """A copy of the reviewed game, or of a variation, with only what `side` knew."""
        return game.seen_by(side)

    def view(self, ply: int) -> Game:
        """The game after `ply` moves, as the side to move saw it."""
        return self.game.copy(ply)

    def moves_of(self, side: Side) -> dict[int, MoveReview]:
        """The moves of `side` that have been reviewed so far, by ply."""
        positions, moves = self.game.positions, enumerate(self.moves)
        return {ply: move for ply, move in moves if move and positions[ply].turn is side}

    def accuracy(self, side: Side) -> float | None:
        """The accuracy of `side` from 0 to 100, or None until a move has been reviewed."""
        moves = self.moves_of(side)
        return accuracy_of(moves.values()) if moves else None

    def mistakes(self, side: Side) -> list[int]:
        """The plies of the side's mistakes and blunders."""
        serious = (Grade.MISTAKE, Grade.BLUNDER)
        return [ply for ply, move in self.moves_of(side).items() if move.grade in serious]

    def best(self, ply: int) -> ScoredLine | None:
        """The best line from the position after `ply` moves, once that is known."""
        return self._best_lines.get(ply)

    def _run(self) -> Steps[None]:
        count = len(self.chances)
        for ply in range(count):
            self._note_choices(ply)
            yield from self._look_at(ply, GLANCE_MS)
            self.progress = FIRST_PASS_SHARE * (ply + 1) / count
        if self.moves and not any(self.moves):
            raise no_score(self.adviser)
        times = self._share_out_time()
        for ply in reversed(range(count)):
            yield from self._look_at(ply, self.effort * times[ply])
            self.progress += (0.97 - FIRST_PASS_SHARE) * times[ply] / sum(times)
        yield from self._confirm_faults()
        for side in Side:
            yield from self._look_for_best_find(side)
        self.engine, self.depth = self.adviser.name, median_low(self._depths.values() or [0])
        self.progress = 1.0

    def _note_choices(self, ply: int) -> None:
        position = self.game.positions[ply]
        if ply < len(self.moves) and is_often_played(position, self.game.moves[ply]):
            self._in_book.add(ply)
        elif len(legal_moves(position)) == 1:
            self._forced.add(ply)

    def _share_out_time(self) -> list[int]:
        """Milliseconds for each position: a missed blunder may hide wherever the game is open."""
        plies = range(len(self.chances))
        close = {ply for ply, line in self._best_lines.items() if abs(line.score) < DECIDED}
        # A short look may miss that the best move is mated as soon.
        close |= {ply for ply, move in enumerate(self.moves) if move and move.hastens_mate}
        still_open = [ply for ply in plies if close & {ply - 1, ply, ply + 1}]
        spare = (MEAN_LOOK_MS - SHORT_LOOK_MS) * len(plies)
        long_look = min(SHORT_LOOK_MS + spare // max(1, len(still_open)), LONGEST_LOOK_MS)
        return [long_look if ply in still_open else SHORT_LOOK_MS for ply in plies]

    def _look_at(self, ply: int, milliseconds: int) -> Steps[None]:
        game = self.game.copy(ply)
        # A record may play on past a repetition, so only its last position is left to the rules,
        # and any without attackers, in which ElephantEye will not move.
        plays_on = game.position.attackers() and ply < len(self.moves)
        line: ScoredLine | None
        if not plays_on and (outcome := game.outcome()):
            line = ScoredLine.from_outcome(outcome, game.position.turn)
        else:
            line = yield from self._search(game, milliseconds)
        if line:
            self._note_line(ply, line)

    def _confirm_faults(self) -> Steps[None]:
        for ply in reversed(range(len(self.moves))):
            yield from self._test_the_defence(ply)

    def _test_the_defence(self, ply: int) -> Steps[None]:
        """Before a move is blamed for a mate, make sure that the one preferred is not mated too."""
        game = self.game.copy(ply)
        tried: set[Move] = set()
        while (move := self.moves[ply]) and move.hastens_mate and len(tried) < DEFENCES_TRIED:
            defence = move.best.line[0]
            if defence in tried or game.after(defence).outcome():
                return
            tried.add(defence)
            answer = yield from self._search(game.after(defence), self.effort * MEAN_LOOK_MS)
            if not answer or not answer.before(defence).is_mated:
                return
            lines = [answer.before(defence)]
            others = tuple(each for each in game.legal_moves() if each not in tried)
            if len(tried) < DEFENCES_TRIED:
                other = yield from self._search(game, self.effort * MEAN_LOOK_MS, others)
                lines += [other] if other and other.line[0] in others else []
            self._note_line(ply, max(lines))

    def _note_line(self, ply: int, line: ScoredLine) -> None:
        self.searched[ply] = line
        # What has been learned here may change the verdict on the moves that led here.
        while ply in self.searched and self._reconsider(ply):
            ply -= 1
        if ply - 1 in self.searched:  # a giveaway depends on two later positions
            self._reconsider(ply - 1)

    def _search(
        self, game: Game, milliseconds: int, only: tuple[Move, ...] = ()
    ) -> Steps[ScoredLine | None]:
        """The tables' best line, or else the engine's on our scale. None if it gives no score."""
        if known := (yield from table_line(game, only)):
            return known
        if self._placement_weight is None:
            self._placement_weight = yield from measure_placement_weight(self.adviser)
        limits = Limits(movetime_ms=milliseconds, only=only, book=False)
        reply = yield from self.adviser.ask(game, limits)
        if not reply.scored:
            return None
        if (
            not only and not reply.mate and game.moves == self.game.moves[: len(game.moves)]
        ):  # an engine that sees a mate stops early, or races on
            self._depths[len(game.moves)] = reply.depth
        return rescaled(game.position, ScoredLine.from_reply(reply), self._placement_weight)

    def _reconsider(self, ply: int) -> bool:
        """Judge the move played at `ply`, and say whether the position's worth has changed."""
        best, answer = self.searched[ply], self._best_lines.get(ply + 1)
        if answer:
            move = self.game.moves[ply]
            played = answer.before(move)
            # The search after the move has seen further along its line than the one before.
            if not best.line or best.line[0] == move or played.score >= best.score:
                best = played
            # No master's move ends the game, as the same move may when it is a repetition.
            in_book = ply in self._in_book and bool(answer.line)
            verdict = MoveReview(best, played, in_book, ply in self._forced)
            self.moves[ply] = self._with_giveaway(ply, verdict) if best.is_lost else verdict
        known, self._best_lines[ply] = self._best_lines.get(ply), best
        chances = winning_chances(best.score)
        self.chances[ply] = chances if self.game.positions[ply].turn is Side.RED else 1 - chances
        return best != known

    def _with_giveaway(self, ply: int, verdict: MoveReview) -> MoveReview:
        """With what it gives away, to the engine's answer or else to the one in the game."""
        lines = [verdict.played]
        if not verdict.played.is_mated and (later := self._best_lines.get(ply + 2)):
            lines.append(later.before(self.game.moves[ply + 1]).before(self.game.moves[ply]))
        for line in lines:
            if worth := given_away(self.game.positions[ply], verdict.best, line):
                return verdict._replace(played=line, given_away=worth)
        return verdict

    def _look_for_best_find(self, side: Side) -> Steps[None]:
        """Look for the side's best find: a move far better than the next, and not obvious."""
        plain: list[int] = []
        subtle: list[int] = []
        moves = self.moves_of(side)
        for ply in sorted(moves, key=self._chance_offered, reverse=True):
            if moves[ply].grade is Grade.BEST and not self._is_obvious(ply):
                yield None
                loose = hanging(self.game.positions[ply], side.opponent)
                (plain if self.game.moves[ply].target in loose else subtle).append(ply)
            if len(subtle) == FINDS_TRIED:
                break
        for plies in (subtle, plain[:1]):
            margins = {}
            for ply in plies:
                margins[ply] = yield from self._margin(ply, moves[ply].best)
            if max(margins.values(), default=0) >= LEAST_FIND:
                self.finds[side] = max(margins, key=margins.__getitem__)
                return

    def _chance_offered(self, ply: int) -> float:
        """The other side's slips are where there is something to find."""
        previous = self.moves[ply - 1] if ply else None
        return previous.lost_chances if previous else 0

    def _is_obvious(self, ply: int) -> bool:
        """Whether anyone would play it: a recapture, the only move, or an answer to check."""
        game = self.game
        takes_back = is_recapture(game, ply, game.moves[ply])
        return takes_back or ply in self._forced or in_check(game.positions[ply])

    def _margin(self, ply: int, best: ScoredLine) -> Steps[float]:
        """By how much the move played beats the next best. Nothing, if the engine will not say."""
        game = self.view(ply)
        if game.outcome():
            return 0
        others = tuple(move for move in game.legal_moves() if move != best.line[0])
        second = yield from self._search(game, self.effort * SHORT_LOOK_MS, others)
        return MoveReview(best, second).loss if second and second.line[0] in others else 0
