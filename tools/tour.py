"""Visits every screen in a typical state, for screenshots and the test that nothing is clipped."""

from collections.abc import Iterator

import pygame

from game.records import Record, write_pgn
from game.rules import START_FEN, Game, Move, Side
from game.scenes.lesson import LessonScreen
from game.scenes.result import Result
from game.storage.terms import SECOND_PLAYER, Terms, TimeControl
from game.training.lessons import chapters
from tools.pilot import Pilot


def _moves(text: str) -> tuple[Move, ...]:
    return tuple(map(Move.from_iccs, text.split()))


OPENING = _moves("h2e2 h9g7 h0g2 i9h9 i0h0 c6c5 h0h6 b9c7 h6g6 i6i5 b0c2 c9e7")
# Red mates with two cannons on the centre file, after Black's slips.
SHORT_GAME = _moves("h2e2 h7e7 e2e6 e7e3 b2b4 e3f3 b4e4")


def visit(pilot: Pilot) -> Iterator[str]:
    """Yields the name of each screen while it is on show."""
    for stop in (_front, _game, _ending, _records, _teaching):
        for name in stop(pilot):
            pilot.send(pygame.WINDOWLEAVE)
            pilot.run(0.6)
            yield name
        pilot.go.menu()


def _front(pilot: Pilot) -> Iterator[str]:
    pilot.go.welcome()
    yield "welcome"
    pilot.press("No, thanks")
    yield "menu"
    pilot.press("Settings")
    yield "settings"
    pilot.key("escape", "?")
    yield "keys"
    pilot.key("escape")
    pilot.press("More ways")
    pilot.press("One horse")
    yield "more-ways"
    pilot.press("Set up a position")
    pilot.move("c0c5")
    yield "editor"


def _game(pilot: Pilot) -> Iterator[str]:
    pilot.go.play(Terms(4, Side.RED, START_FEN, OPENING))
    pilot.frame()
    pilot.move("c2d4")
    yield "play"
    pilot.app.change_settings(show_evaluation=True)
    pilot.go.play(Terms(SECOND_PLAYER, Side.RED, START_FEN, OPENING, TimeControl(600, 5)))
    pilot.frame()
    pilot.move("e2e6")
    yield "check"
    pilot.app.change_settings(show_evaluation=False)
    pilot.press("Resign")
    yield "resign"
    pilot.key("escape", "ctrl+s")
    yield "share"
    pilot.key("escape", "ctrl+p")
    yield "pause"


def _ending(pilot: Pilot) -> Iterator[str]:
    pilot.go.play(Terms(SECOND_PLAYER))
    pilot.frame()
    for move in SHORT_GAME:
        pilot.move(move)
    pilot.until(lambda: isinstance(pilot.scene, Result))
    yield "result"
    pilot.press("Review")
    pilot.until(lambda: pilot.scene.review.done)
    pilot.press("Flip")
    pilot.press("Next mistake")
    yield "review"
    pilot.press("Retry mistakes")
    yield "retry"


def _records(pilot: Pilot) -> Iterator[str]:
    pilot.go.games()
    pilot.until(lambda: pilot.scene.summaries)
    yield "games"
    pilot.app.change_settings(last_folder=str(pilot.app.store.folder.path))
    pilot.press("Open a file")
    pilot.until(lambda: pilot.scene.list.row_count)
    yield "files"
    tags = {"Red": "Red player", "Black": "Black player", "Event": "Example", "Result": "*"}
    comments = {3: "The horse guards the centre soldier and lets the chariot out."}
    pilot.go.open_text(write_pgn(Record(tags, Game(moves=OPENING), comments)) * 20)
    pilot.until(lambda: pilot.scene.shown)
    yield "collection"
    pilot.key("return", "return")
    pilot.until(lambda: hasattr(pilot.scene, "cursor"))
    pilot.key("right", "right", "right")
    yield "replay"


def _teaching(pilot: Pilot) -> Iterator[str]:
    pilot.go.learn()
    yield "learn"
    lessons = [lesson for chapter in chapters() for lesson in chapter.lessons]
    first = next(n for n, lesson in enumerate(lessons) if lesson.piece.kind == "horse")
    pilot.app.push(LessonScreen(pilot.go, lessons[first:]))
    yield "lesson"
    pilot.key("f1", "down", "down", "down")
    yield "reference"
    pilot.go.puzzles()
    yield "puzzle"
    pilot.press("Rush: three minutes, three lives")
    yield "rush"
