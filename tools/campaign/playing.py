"""Stages played without a window, through the same model as the game."""

import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeAlias

from game.bot import Engine, EngineError
from game.coach.exercises.exercise import Exercise, Feedback
from game.match.engine_player import EnginePlayer, engine_player
from game.match.match import Match
from game.match.person import Person
from game.match.saver import MatchSaver
from game.modes.campaign.fights import CHU, HAN, Scorecard, judge, setup_of
from game.modes.campaign.interludes import interlude_due
from game.modes.campaign.progress import Campaign
from game.modes.campaign.stages import CampaignStage, Fight
from game.modes.campaign.study_stage import StudyVisit
from game.modes.endgames.drill import Drill
from game.modes.lessons.course import Course
from game.modes.lessons.lesson_run import LessonRun
from game.modes.lessons.lessons import Lesson
from game.modes.puzzles.puzzles import PuzzleRun
from game.profile.games.saved_game import SavedGame
from game.profile.store import Store
from game.rules import Game, Move
from game.system.tasks import Task, run_through

Chooser: TypeAlias = Callable[[Game], Move]


@contextmanager
def new_player() -> Iterator[Store]:
    with tempfile.TemporaryDirectory() as folder:
        store = Store(Path(folder))
        try:
            yield store
        finally:
            store.close()


def see_interludes(campaign: Campaign, then: CampaignStage | None = None) -> None:
    """Count as seen whatever would be shown before that stage, or before the map."""
    while interlude := interlude_due(campaign, then):
        campaign.note_seen(interlude.name)


def right_moves(lesson: Lesson) -> list[list[Move]]:
    """For each step. They are the hints of a run that nobody records."""
    run, steps = LessonRun(lesson), []
    for _ in lesson.steps:
        moves = []
        while move := run.hint():
            run.attempt(move)
            moves.append(move)
        steps.append(moves)
        run.next_step()
    return steps


def study(stage: CampaignStage, store: Store) -> None:
    """Without a slip."""
    visit, course = StudyVisit(Campaign(store.progress), stage), Course(store.progress)
    for lesson in visit.lessons:
        run = course.begin(lesson)
        for moves in right_moves(lesson):
            for move in moves:
                run.attempt(move)
            run.next_step()
    for problem in visit.problems:
        if isinstance(problem, PuzzleRun):
            for move in problem.puzzle.moves[::2]:
                problem.attempt(move)
        elif isinstance(problem, Drill):
            play_perfectly(problem)


def set_up(drill: Drill) -> Drill:
    """The drill, once it has found its position."""
    if drill.work:
        run_through(iter(drill.work))
    return drill


def feedback_on(exercise: Exercise, move: Move) -> Feedback:
    """Try a move, and wait until it has been judged."""
    feedback = exercise.attempt(move)
    return run_through(iter(feedback)) if isinstance(feedback, Task) else feedback


def play_perfectly(drill: Drill) -> None:
    set_up(drill)
    while not drill.over:
        feedback = feedback_on(drill, drill.best_move)
        assert feedback.accepted, drill.position


def seated(stage: CampaignStage, store: Store, seed: int) -> Engine:
    """The stage's opponent, as the game seats it."""
    return engine_player(
        setup_of(stage).opponent, lambda: store.computer.settings.value, seed
    ).engine


def fight(
    stage: CampaignStage, store: Store, choose: Chooser, opponent: Engine
) -> tuple[Scorecard, Game]:
    """One try, with no hint and no undo. Its stars are recorded."""
    assert isinstance(stage.task, Fight)
    setup, person = setup_of(stage), Person(HAN)
    players = {HAN: person, CHU: EnginePlayer(opponent)}
    match = Match(SavedGame.new(setup), players, MatchSaver(store, setup).save)
    try:
        while not (card := judge(stage.task, match.saved)).decision:
            if person.is_to_move:
                person.play(choose(match.game))
                match.collect_answers()
            else:
                _await_reply(match)
    finally:
        match.close()
    Campaign(store.progress).record_try(stage, card.stars)
    return card, match.game


def _await_reply(match: Match) -> None:
    while match.turn is CHU and not match.is_over:
        if match.failure:
            raise EngineError(match.failure)
        match.update(1)
        time.sleep(0.004)
