"""Reading a hint or a card sentence by sentence, and keeping track of which move "it" is."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.coach.ideas.idea import Idea
from game.coach.ideas.material import end_of
from game.rules import Move, Position
from tools.benchmarks.coach import checks
from tools.benchmarks.coach.placement import achieves
from tools.benchmarks.coach.subject import Subject

_MOVE = r"([a-i]\d[a-i]\d)"
_INSTEAD = re.compile(rf"(?:Better: |A little better: |\w+ was already (losing), and ){_MOVE}.*")
_ANSWER = re.compile(rf"\w+ can answer {_MOVE}")
# This is told of the move that loses a piece, though it follows the name of the answer.
_HOW_IT_FALLS = re.compile(r"\. [^.]*(gets at|hunts the|checks first|falls to)")
_STEP = re.compile(rf"{_MOVE} \((.+?)\)")


def in_iccs(_: Position, move: Move) -> str:
    return move.iccs()


def verdicts(it: Subject, text: str, ideas: Sequence[Idea]) -> Iterator[tuple[str, bool]]:
    """Each sentence of `text`, and whether it holds. `ideas` give the lines that are shown.

    Their lessons are maxims, which claim nothing of this position and are left out.
    """
    for lesson in filter(None, (idea.lesson for idea in ideas)):
        text = text.replace(str(lesson), "")
    played = it = _with_its_line(it, ideas)
    for sentence in filter(None, map(str.strip, re.split(r"\.(?!\d)", text))):
        if match := _INSTEAD.fullmatch(sentence):
            it = _with_its_line(played.instead(Move.from_iccs(match[2])), ideas)
            is_right = checks.is_losing(it) if match[1] else checks.is_playable(it)
            yield sentence, is_right and checks.is_no_worse(it, played)
        elif match := _ANSWER.fullmatch(sentence):
            after = played.game.after(played.move)
            answer = Subject(it.opinions, after, Move.from_iccs(match[1]), played.shown[1:])
            it = played if _HOW_IT_FALLS.match(text.partition(sentence)[2]) else answer
            yield sentence, checks.is_playable(answer)
        elif sentence.startswith("The plan: "):
            yield sentence, _is_a_sound_plan(it, sentence)
        else:
            yield sentence, checks.holds(it, sentence)


def _with_its_line(it: Subject, ideas: Sequence[Idea]) -> Subject:
    lines = (idea.line for idea in ideas if idea.line[:1] == (it.move,))
    return replace(it, shown=next(lines, (it.move,)))


def _is_a_sound_plan(it: Subject, sentence: str) -> bool:
    """Each step does what is said, and is no mistake where the line shown plays it."""
    still = it.after.with_turn(it.side)
    for name, aim in _STEP.findall(sentence):
        step = it.instead(move := Move.from_iccs(name), still)
        if move not in it.shown[1:]:
            return False
        ply = it.shown.index(move, 1)
        in_line = it.instead(move, end_of(it.position, it.shown[:ply]))
        if not achieves(step, aim) or not checks.is_playable(in_line):
            return False
        still = step.after.with_turn(it.side)
    return True
