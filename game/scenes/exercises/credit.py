"""What a solved problem counts for, on any screen: the day's activity, and a mate's seal."""

from game.coach.exercises.problem import Problem, ProblemKind
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.mates import name_mate
from game.profile import activity, revisits
from game.profile.activity import Deed
from game.profile.games.scoring import MatingMove
from game.profile.progress import Progress
from game.rules import Move, Position
from game.rules.fen import write_fen
from game.system.files.document import Document

_DEEDS = {ProblemKind.DRILL: Deed.DRILL, ProblemKind.SECOND_TRY: Deed.RETRY}


def credit_solved(
    progress: Document[Progress], problem: Problem, before: Position, move: Move
) -> Mate | None:
    """Count a problem that `move` has just solved. Return the mate, if its seal is new."""
    if problem.kind is not ProblemKind.PUZZLE:
        activity.note(progress, _DEEDS[problem.kind])
        return None
    activity.note_puzzle(progress, problem.id)
    # The mate is kept as a FEN, which has no rules.
    has_earned = before.has_standard_pieces() and not activity.was_shown(progress, problem.id)
    if not has_earned or not (mate := name_mate(before, move)):
        return None
    given, day = MatingMove(mate.value, write_fen(before), move.iccs()), revisits.today()
    had_seal = mate in progress.value.mates
    progress.update(lambda value: value.add_puzzle_mate(problem.id, given, day))
    return mate if mate in progress.value.mates and not had_seal else None


def mates_given(progress: Progress) -> list[Mate]:
    """The mates whose seals the player has, the latest last."""
    return [Mate(name) for name in progress.mates if name in list(Mate)]


def note_answer_shown(progress: Document[Progress], problem: Problem) -> None:
    """A puzzle whose answer has been shown earns no seal until another day."""
    if problem.kind is ProblemKind.PUZZLE:
        activity.note_shown(progress, problem.id)
