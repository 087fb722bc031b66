"""Games and their endings."""

from collections.abc import Iterator, Sequence

from game.language import tr
from game.profile.games.setup import MatchSetup, TimeControl
from game.profile.opponents import SECOND_PLAYER, opponent_at
from game.profile.settings import Aids
from game.rules import START_FEN, Move, Side
from game.scenes.places import ToPlay
from game.ui.widgets.widget import Heading, Picture, ProgressBar
from tools.pilot import Pilot
from tools.scripted_player import ScriptedPlayer
from tools.tour.samples import FORK_FEN, OPENING, SHORT_GAME

TWENTY_FIVE_PIECES = "1nbakabr1/9/1c5c1/p1p3p2/4p4/9/P3P3P/1C5C1/9/1NBAKABR1 w - - 0 1"


def game(pilot: Pilot) -> Iterator[str]:
    play_moves(pilot, OPENING, Side.RED, level=4)
    pilot.run(1)
    pilot.move("c2d4")
    yield "play"
    pilot.go(ToPlay(MatchSetup(opponent_at(4), Side.RED, FORK_FEN)))
    pilot.press("Hint")
    pilot.until(lambda: tr("Which move?") in pilot.words())
    yield "hint-idea"
    pilot.press("Which move?")
    yield "hint"
    pilot.press("Show me")
    yield "hint-preview"
    pilot.set(show_evaluation=True)
    pilot.go(ToPlay(MatchSetup(SECOND_PLAYER, Side.RED, START_FEN, OPENING, TimeControl(600, 5))))
    pilot.move("e2e6")
    yield "check"
    pilot.set(show_evaluation=False)
    pilot.press("More")
    yield "more"
    pilot.press("Resign")
    yield "resign"
    pilot.key("escape", "ctrl+s")
    yield "share"
    pilot.key("escape", "ctrl+p")
    yield "pause"


def play_moves(pilot: Pilot, moves: Sequence[Move], side: Side, level: int) -> None:
    """A rated game, against an opponent who plays the other side's `moves`."""
    pilot.opponent = ScriptedPlayer(moves[side is Side.RED :: 2])
    pilot.go(ToPlay(MatchSetup(opponent_at(level), side)))
    screen, pilot.opponent = pilot.scene, None
    pilot.app.timeline.skip()
    for move in moves[side is Side.BLACK :: 2]:
        pilot.until(lambda: screen.person.is_to_move)
        pilot.move(move)
    pilot.until(lambda: len(screen.match.game.moves) == len(moves))


def play_short_game(pilot: Pilot, side: Side, level: int = 3) -> None:
    """A whole rated game, which Red wins."""
    play_moves(pilot, SHORT_GAME, side, level)


def against_a_face(pilot: Pilot) -> Iterator[str]:
    pilot.go(ToPlay(MatchSetup(opponent_at(7))))
    yield "versus"
    play_short_game(pilot, Side.RED)
    pilot.run(2.4)
    yield "checkmate"
    await_the_review(pilot)
    yield "victory"
    play_short_game(pilot, Side.BLACK)
    await_the_review(pilot)
    yield "defeat"


def losing_heavily(pilot: Pilot) -> Iterator[str]:
    aids = pilot.app.settings.aids
    pilot.set(aids=Aids.NEVER)  # or the coach would stop the losing move
    play_short_game(pilot, Side.BLACK, level=1)
    await_the_review(pilot)
    pilot.set(aids=aids)
    yield "defeat-at-level-1"
    pilot.press("More")
    yield "result-more"


def fading_cannons(pilot: Pilot) -> Iterator[str]:
    clock = TimeControl(600, 5, 60)
    pilot.go(ToPlay(MatchSetup(SECOND_PLAYER, Side.RED, TWENTY_FIVE_PIECES, time_control=clock)))
    pilot.app.timeline.skip()
    pilot.move("e3e4")
    pilot.move("e5e4")
    pilot.run(1)
    yield "cannons-fade"


def await_the_review(pilot: Pilot) -> None:
    pilot.until(lambda: pilot.find(Heading))
    pilot.until(lambda: pilot.scene.review_runner.review.complete)


def ending(pilot: Pilot) -> Iterator[str]:
    pilot.go(ToPlay(MatchSetup(SECOND_PLAYER)))
    for move in SHORT_GAME:
        pilot.move(move)
    pilot.until(lambda: pilot.find(Picture))
    yield "result"
    pilot.press("Review")
    pilot.until(lambda: not pilot.find(ProgressBar))
    pilot.press("black")
    pilot.until(lambda: pilot.button("What to study").action)
    yield "summary"
    pilot.press("Look deeper")
    yield "summary-going-deeper"
    pilot.press("Cancel")
    pilot.press("Turning point")
    yield "review"
    pilot.press("Retry mistakes")
    yield "retry"


STOPS = (game, against_a_face, losing_heavily, fading_cannons, ending)
