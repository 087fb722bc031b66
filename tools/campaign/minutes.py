"""Estimate how long each stage takes a first-timer: `python -m tools.campaign.minutes`.

It counts the English words to read and the moves to make. The rates are assumptions: no person
has been timed.
"""

from game.modes.campaign.briefings import briefings
from game.modes.campaign.messages import star_goals_of
from game.modes.campaign.stages import (
    CampaignStage,
    Feat,
    Fight,
    Objective,
    Study,
    chapters,
    stages,
)
from game.modes.campaign.study_stage import lessons_of, puzzles_of
from game.modes.endgames.endgames import Endgame, endgame_named
from game.modes.lessons.lessons import Goal, Lesson, Step
from tools.campaign.playing import right_moves

# In seconds
_A_WORD = 60 / 200
_A_BUTTON = 2
_A_MOVE_TOLD = 3  # to a star, or as the text describes
_A_MOVE_FOUND = 12  # in a lesson, a drill, or a skirmish that is long or tells its plan
_A_MOVE_WORKED_OUT = 25  # in a puzzle or a short skirmish
_A_FIRST_LOOK = 30  # at a skirmish's position
_TO_THE_FIRST_STAGE = 30  # the welcome and the menu


def seconds_for(stage: CampaignStage) -> float:
    """Not for a battle, which lasts as long as any game."""
    around = _reading(stage.title, stage.story, *star_goals_of(stage)) + 2 * _A_BUTTON
    if isinstance(stage.task, Study):
        return around + _study(stage.task)
    briefing = briefings().get(stage.id)
    return around + (_lesson(briefing) if briefing else 0) + _skirmish(stage.task)


def seconds_to_first_mate() -> float:
    """From the first launch to the end of the first skirmish that is won by checkmate."""
    goals = [isinstance(it.task, Fight) and it.task.goal.kind for it in stages()]
    return _seconds_before(goals.index(Objective.MATE) + 1)


def seconds_to_first_game() -> float:
    return _seconds_before(next(n for n, stage in enumerate(stages()) if stage.is_battle))


def _seconds_before(index: int) -> float:
    scene = _reading(*(speech.words for speech in chapters()[0].opening)) + _A_BUTTON
    return _TO_THE_FIRST_STAGE + scene + sum(map(seconds_for, stages()[:index]))


def _lesson(lesson: Lesson) -> float:
    steps = zip(lesson.steps, right_moves(lesson), strict=True)
    return sum(_step(step, len(moves)) for step, moves in steps)


def _study(study: Study) -> float:
    lessons = sum(map(_lesson, lessons_of(study)))
    moves = [len(puzzle.moves[::2]) for puzzle in puzzles_of(study)]
    puzzles = sum(_A_MOVE_WORKED_OUT * count + _A_BUTTON for count in moves)
    return lessons + puzzles + sum(_drill(endgame_named(each)) for each in study.endgames)


def _drill(endgame: Endgame) -> float:
    return _reading(endgame.idea) + _A_MOVE_FOUND * endgame.lengths[0] + _A_BUTTON


def _step(step: Step, moves: int) -> float:
    pace = _A_MOVE_TOLD if step.goal in (Goal.STARS, Goal.PLAY) else _A_MOVE_FOUND
    return _reading(step.text, step.done or "") + pace * moves + _A_BUTTON


def _skirmish(fight: Fight) -> float:
    """One try, which uses the moves of its second star or, without such a star, all allowed."""
    moves = min([fight.moves, *(feat.number for feat in fight.feats if feat.kind is Feat.WITHIN)])
    is_plain = moves > 8 or fight.goal.kind is Objective.CROSS or fight.guided
    pace = _A_MOVE_FOUND if is_plain else _A_MOVE_WORKED_OUT
    return _A_FIRST_LOOK + (_reading(fight.tip) if fight.guided else 0) + moves * pace


def _reading(*texts: object) -> float:
    return _A_WORD * sum(len(str(text).split()) for text in texts)


def main() -> None:
    for stage in stages():
        length = "a whole game" if stage.is_battle else f"{seconds_for(stage) / 60:.1f} minutes"
        print(f"{stage.id:20}{length}")
    print(f"The first checkmate in a fight comes after {seconds_to_first_mate() / 60:.1f} minutes.")
    print(f"The first whole game begins after {seconds_to_first_game() / 60:.1f} minutes.")


if __name__ == "__main__":
    main()
