"""Whether a move that is not the author's solves a book's problem too, fails, or cannot be told."""

from contextlib import suppress
from dataclasses import replace
from enum import Enum, auto
from typing import NamedTuple

from game.bot.search.mates import MateProver, OutOfPositionsError
from game.coach.adviser import Adviser
from game.coach.assess import DECIDED, ScoredLine, assess, assess_move
from game.coach.exercises.book_problem import SHORT_MATE, only_checks
from game.coach.exercises.puzzle_set import Line
from game.coach.refutation import CLEARLY_AHEAD, NOT_MATE, QUICK_LOOK, Refutation, refute
from game.coach.review.grades import MoveReview
from game.engine.request import MATE, EngineError, Limits, mate_in
from game.language import Phrase
from game.rules import Game, Move, Position
from game.rules.moves import has_legal_move
from game.system.tasks import Steps

LONG_LOOK = Limits(movetime_ms=1000)
# Budgets, in positions. A proof by checks has the first, and a short mate the second.
_BY_CHECKS, _SHORT_PROOF, _ON_THE_CHANCE = 20_000, 20_000, 1_000
_LONGEST_PROOF = 40  # moves
_UNTIMED_MATE = 12  # the moves of a mate that is looked for where the task asks for none
_DEFENCE_LEFT_OUT = 6  # the most moves by which an author's defence may fall short of the longest
_CLEAR_LOSS = 0.25  # of the winning chances

_NOT_BY_CHECKS = Phrase("That may win too, but checks alone do not mate in time.")


class Expectation(NamedTuple):
    """What a problem wants from here on."""

    line: Line  # that is known to be right; empty if the book gives none
    mate_within: int | None = None  # moves, counting this one, if the task is a mate
    by_checks: bool = False  # the task is a mate by continuous check


class Judgement(NamedTuple):
    """A move is right if it has a `mate`, and wrong if a `refutation`. With neither, undecided."""

    mate: Line = ()  # from the move itself, against the longest defence
    refutation: Refutation | None = None
    doubt: Phrase = Phrase("The coach cannot tell whether that works.")  # to be said if undecided


class _Proof(Enum):
    NO_MATE = auto()
    NO_MATE_BY_CHECKS = auto()
    UNFINISHED = auto()


class BookJudge:
    """Judges the moves of one problem: by proof where it can, and otherwise by the engine."""

    def __init__(self, adviser: Adviser) -> None:
        self._adviser = adviser
        self._checks, self._all_moves = MateProver(checks_only=True), MateProver(checks_only=False)

    def judge(self, game: Game, move: Move, expected: Expectation) -> Steps[Judgement]:
        """`move` is legal, and leaves the defender a move."""
        if game.position.face_down_points():  # no line can be followed past a piece that turns
            return Judgement()
        if expected.mate_within:
            return (yield from self._against_mate(game, move, expected, expected.mate_within - 1))
        if isinstance(mate := (yield from self._prove(game.position, move, _UNTIMED_MATE)), tuple):
            return Judgement(mate)
        tried = yield from self._engine_line(game, move, QUICK_LOOK)
        if tried and (mate := (yield from self._played_to_mate(game, tried, _LONGEST_PROOF))):
            return Judgement(mate)
        return (yield from self._compare(game, tried, expected.line))

    def _against_mate(
        self, game: Game, move: Move, expected: Expectation, left: int
    ) -> Steps[Judgement]:
        """`left` counts the moves that may follow `move`."""
        position, line = game.position, expected.line
        if isinstance(proof := (yield from self._prove(position, move, left)), tuple):
            return Judgement(proof)
        best = ScoredLine(MATE - len(line), line)
        slower = yield from _mate(self._checks, position, move, left + _DEFENCE_LEFT_OUT)
        if slower and (yield from self._is_no_faster(position, line, len(slower) // 2)):
            return Judgement(slower)
        tried = yield from self._engine_line(game, move, QUICK_LOOK)
        if proof is not _Proof.NO_MATE and tried:
            if tried.score >= DECIDED and not _mates_within(tried, left + 1):
                tried = (yield from self._engine_line(game, move, LONG_LOOK)) or tried
            if _mates_within(tried, left + 1):  # with a quiet move, which no proof here reaches
                return Judgement((yield from self._played_to_mate(game, tried, left + 1)))
        if not _rules_out(proof, expected.by_checks):
            if tried and tried.is_mated:
                return Judgement(refutation=refute(position, tried, best))
            return (yield from self._compare(game, tried, line))
        if slower or (tried and tried.score >= DECIDED):
            authors = yield from self._prove(position, line[0], left)
            if _rules_out(authors, expected.by_checks):  # the book's count is wrong for both
                return Judgement()
            if proof is not _Proof.NO_MATE:  # a quiet move later on might make it as quick
                return Judgement(doubt=_NOT_BY_CHECKS)
        if slower:
            tried = ScoredLine(MATE - len(slower), slower)
        else:
            prover = self._all_moves if proof is _Proof.NO_MATE else self._checks
            tried = yield from self._with_sound_defence(prover, game, move, tried, left)
        return Judgement(refutation=_worded_for(left, refute(position, tried, best)))

    def _prove(self, position: Position, move: Move, left: int) -> Steps[Line | _Proof]:
        """The mate that `move` forces within `left` more moves, or how far it is ruled out."""
        by_checks = yield from _mate(self._checks, position, move, left, _BY_CHECKS)
        if by_checks:
            return by_checks
        budget = _SHORT_PROOF if left < SHORT_MATE else _ON_THE_CHANCE
        if (
            by_any := (yield from _mate(self._all_moves, position, move, left, budget))
        ) is not None:
            return by_any or _Proof.NO_MATE
        return _Proof.UNFINISHED if by_checks is None else _Proof.NO_MATE_BY_CHECKS

    def _is_no_faster(self, position: Position, line: Line, left: int) -> Steps[bool]:
        """Whether the move of `line` needs `left` more moves too. Books leave out long defences."""
        proof = yield from self._prove(position, line[0], left - 1)
        return _rules_out(proof, only_checks(position, line))

    def _compare(self, game: Game, tried: ScoredLine | None, line: Line) -> Steps[Judgement]:
        """Refute `tried` only if the same search finds the book's move far better."""
        if not tried or not line or tried.score >= CLEARLY_AHEAD:
            return Judgement()
        best = yield from self._engine_line(game, line[0], QUICK_LOOK)
        if not best or best.is_mated:
            return Judgement()
        # A smaller lead says little in a composed ending, which may be a draw a chariot down.
        is_decisive = tried.is_lost or best.score >= DECIDED
        if tried.is_mated or (is_decisive and MoveReview(best, tried).lost_chances >= _CLEAR_LOSS):
            return Judgement(refutation=refute(game.position, tried, best))
        return Judgement()

    def _with_sound_defence(
        self, prover: MateProver, game: Game, move: Move, tried: ScoredLine | None, left: int
    ) -> Steps[ScoredLine]:
        """The engine's line, unless its answer is mated in time: then the proof's own answer."""
        after = game.after(move)
        prover.budget = _BY_CHECKS
        defence = yield from prover.defence(after.position, left)
        prover.budget = _ON_THE_CHANCE
        with suppress(OutOfPositionsError):
            answer = tried.line[1] if tried and tried.line[1:] else defence
            if tried and (yield from prover.holds(after.position, answer, left)):
                return tried
        with suppress(EngineError):
            limits = replace(QUICK_LOOK, only=(defence,))
            if tried and (held := (yield from assess(self._adviser, after, limits))):
                return held.before(move)
        return ScoredLine(0, (move, defence))

    def _played_to_mate(self, game: Game, found: ScoredLine, moves: int) -> Steps[Line]:
        """The engine's mate, carried on where its line is cut short. Empty if it falls through."""
        if not _mates_within(found, moves):
            return ()
        ahead, more = game.copy(), found.line
        while more and len(ahead.moves) + len(more) - len(game.moves) < 2 * moves:
            for move in more:
                ahead.play(move)
            line = tuple(ahead.moves[len(game.moves) :])
            if not has_legal_move(ahead.position):
                return line if len(line) % 2 else ()
            more = ()
            with suppress(EngineError):
                rest = yield from assess(self._adviser, ahead, QUICK_LOOK)
                more = rest.line if rest and mate_in(rest.score) else ()
        return ()

    def _engine_line(self, game: Game, move: Move, limits: Limits) -> Steps[ScoredLine | None]:
        """None if the engine fails, which leaves the proofs."""
        with suppress(EngineError):
            return (yield from assess_move(self._adviser, game, move, limits))
        return None


def _mate(
    prover: MateProver, position: Position, move: Move, left: int, budget: int = _ON_THE_CHANCE
) -> Steps[Line | None]:
    """`move` and the shortest mate within `left` more. Empty if there is none; None if unknown."""
    after, prover.budget = position.after(move), budget
    with suppress(OutOfPositionsError):
        if (moves := (yield from prover.shortest(after, min(left, _LONGEST_PROOF)))) is None:
            return () if left <= _LONGEST_PROOF else None
        prover.budget += budget
        return (move, *(yield from prover.line(after, moves)))
    return None


def _rules_out(proof: Line | _Proof, by_checks: bool) -> bool:
    """Whether there is no mate in time: none at all or, if that is what is asked, `by_checks`."""
    return proof is _Proof.NO_MATE or (by_checks and proof is _Proof.NO_MATE_BY_CHECKS)


def _mates_within(scored: ScoredLine, moves: int) -> bool:
    return 0 < (mate_in(scored.score) or 0) <= moves


def _worded_for(left: int, refutation: Refutation) -> Refutation:
    """Early in a long mate, nobody took a check for the mate itself."""
    if left > 1 and refutation.note.title == NOT_MATE:
        title = Phrase("That check does not lead to mate in time.")
        return refutation._replace(note=refutation.note._replace(title=title))
    return refutation
