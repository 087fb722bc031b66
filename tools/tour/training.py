"""Lessons and puzzles."""

from collections.abc import Iterator
from datetime import timedelta

from game.coach.exercises.puzzle_set import puzzles
from game.modes.daily.queue import daily_puzzle
from game.modes.daily.widgets.goal_banner import GoalBanner
from game.modes.lessons.course import all_lessons
from game.modes.puzzles.puzzles import PuzzleRun
from game.profile import activity, revisits
from game.profile.activity import Deed
from game.profile.progress import Revisit
from game.rules import Kind
from game.scenes.places import To, ToLesson, ToRetry
from game.ui.board.view import BoardView
from tools.pilot import Pilot


def teaching(pilot: Pilot) -> Iterator[str]:
    pilot.go(To.LEARN)
    yield "learn"
    pilot.go(ToLesson(next(each for each in all_lessons() if each.piece.kind is Kind.HORSE).id))
    yield "lesson"
    for move in ("b0c2", "c2d4", "d4f5", "f5h4"):
        pilot.move(move)
    pilot.key("escape")
    yield "learn-resume"
    pilot.press("I know Western chess")
    yield "western-chess"
    pilot.go(ToLesson(all_lessons()[1].id))
    pilot.press("Hint")
    for moves in ("e3e4 e4e5", "e5e6 e6e7"):
        pilot.key("return")
        for move in moves.split():
            pilot.move(move)
    pilot.run(2)
    yield "lesson-stars"
    pilot.key("f1", "down", "down", "down")
    yield "reference"


def training(pilot: Pilot) -> Iterator[str]:
    pilot.go(To.PUZZLES)
    yield "puzzle"
    for move in pilot.scene.puzzles.run.puzzle.moves[::2]:
        pilot.move(move)
    pilot.run(2)
    yield "puzzle-solved"
    pilot.go(To.RUSH)
    yield "rush-start"
    pilot.press("Start")
    yield "countdown"
    pilot.run(3)
    for _ in range(4):
        for move in pilot.scene.rush.run.puzzle.moves[::2]:
            pilot.move(move)
        pilot.run(1)
    yield "rush"
    while not pilot.scene.rush.over:
        pilot.move(pilot.the(BoardView).state.legal[0])
        pilot.run(1.2)
    pilot.run(2)
    yield "rush-over"
    pilot.go(ToRetry([PuzzleRun(puzzle) for puzzle in pilot.scene.rush.misses]))
    yield "rush-misses"
    pilot.go(To.THEMES)
    yield "themes"
    pilot.press("Tactics")
    yield "themes-tactics"
    pilot.press("Named mates")
    yield "themes-mates"
    pilot.press("Scooping the moon from the sea")
    yield "theme-puzzle"
    pilot.go(To.MENU)
    pilot.go(To.TODAY)
    yield "today"
    for move in daily_puzzle(revisits.today()).moves[::2]:
        pilot.move(move)
    pilot.press("Next")
    pilot.run(2)
    yield "today-done"
    for deed in (Deed.PUZZLE, Deed.RUSH):  # so that a goal is reached, whatever the date
        activity.note(pilot.app.store.progress, deed, 12)
    revisit = Revisit(revisits.today() - timedelta(2))
    pilot.app.store.progress.update(lambda it: it.revisits.update({puzzles()[0].id: revisit}))
    pilot.go(To.TRAIN)
    pilot.until(lambda: pilot.scene.is_counted)
    yield "train-under-way"
    pilot.stack.banner = banner = GoalBanner(pilot.scene.context)
    pilot.until(lambda: banner.news)
    yield "goal-reached"
    pilot.stack.banner = None


def hub(pilot: Pilot) -> Iterator[str]:
    pilot.go(To.TRAIN)
    pilot.until(lambda: pilot.scene.is_counted)
    yield "train"


STOPS = (
    hub,
    teaching,
    training,
)
