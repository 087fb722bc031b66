"""Jieqi: its screen, its lessons, a game, and what follows one."""

from collections.abc import Iterator
from dataclasses import replace

from game.language import tr
from game.modes.lessons.lessons import jieqi_chapter
from game.profile.games.saved_game import SavedGame
from game.profile.games.setup import MatchSetup
from game.profile.opponents import SECOND_PLAYER, opponent_at
from game.profile.progress import JieqiStanding
from game.rules import JIEQI, Side
from game.scenes.places import To, ToLesson, ToMatch
from game.system.files.slots import Slot
from tools.pilot import Pilot
from tools.scripted_player import ScriptedPlayer
from tools.tour.play import await_the_review
from tools.tour.record import add_games
from tools.tour.samples import JIEQI_DEAL, JIEQI_GAME


def home(pilot: Pilot) -> Iterator[str]:
    progress, settings = pilot.app.store.progress, pilot.app.settings
    progress.become(replace(progress.value, jieqi=JieqiStanding()))
    pilot.press("Jieqi")
    yield "jieqi"
    pilot.press("Your rating")
    yield "jieqi-rating-empty"
    pilot.key("escape")
    pilot.press("Rules")
    yield "jieqi-rules"
    pilot.key("escape")
    progress.update(lambda it: add_games(it.jieqi))
    pilot.press("Your rating")
    yield "jieqi-rating"
    pilot.key("escape")
    pilot.set(jieqi_opponent=SECOND_PLAYER, jieqi_clock=[5400, 10, 45])
    yield "jieqi-two-players"
    pilot.press("Custom clock")
    yield "jieqi-clock"
    pilot.app.change_settings(settings)


def lessons(pilot: Pilot) -> Iterator[str]:
    for lesson in jieqi_chapter().lessons:
        pilot.go(To.MENU)
        pilot.go(ToLesson(lesson.id))
        yield lesson.id
    while not (run := pilot.scene.board.run).finished:
        if run.step_done:
            pilot.press("Next")
        else:
            pilot.move(run.step.lines[0][0])
            pilot.run(2)
    yield "jieqi-lessons-done"


def play_jieqi(pilot: Pilot, side: Side, plies: int = len(JIEQI_GAME), level: int = 7) -> None:
    """So many plies of a rated game, which Red wins."""
    pilot.go(To.MENU)
    pilot.go(To.JIEQI)
    saved = SavedGame.new(MatchSetup(opponent_at(level), side).under(JIEQI))
    pilot.opponent = ScriptedPlayer(JIEQI_GAME[side is Side.RED : plies : 2])
    pilot.go(ToMatch(replace(saved, deal=JIEQI_DEAL), Slot()))
    screen, pilot.opponent = pilot.scene, None
    pilot.app.timeline.skip()
    for move in JIEQI_GAME[side is Side.BLACK : plies : 2]:
        pilot.until(lambda: screen.person.is_to_move)
        pilot.move(move)
    pilot.until(lambda: len(screen.match.game.moves) == plies)


def game(pilot: Pilot) -> Iterator[str]:
    play_jieqi(pilot, Side.RED, len(JIEQI_GAME) - 1)
    pilot.run(2)
    yield "jieqi-play"
    pilot.key("escape")
    pilot.run(0.1)
    pilot.finish_disk_work()
    yield "jieqi-continue"
    pilot.key("escape")
    pilot.run(0.1)
    pilot.finish_disk_work()
    yield "jieqi-menu"
    play_jieqi(pilot, Side.BLACK)
    await_the_review(pilot)
    yield "jieqi-defeat"
    play_jieqi(pilot, Side.RED)
    await_the_review(pilot)
    yield "jieqi-victory"
    pilot.press("Review")
    yield "jieqi-review"
    pilot.until(lambda: pilot.button("Luck").action)
    pilot.press("Luck")
    pilot.run(1)
    yield "jieqi-luck"
    play_jieqi(pilot, Side.RED, 2)
    pilot.until(lambda: pilot.button("Hint").action)
    pilot.press("Hint")
    pilot.until(lambda: tr("Which move?") in pilot.words())
    yield "jieqi-hint"


STOPS = (home, lessons, game)
