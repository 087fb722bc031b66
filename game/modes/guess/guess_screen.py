"""Playing through a record as one side."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.modes.guess.guess_run import GuessPlan, GuessRun
from game.modes.guess.widgets import scoreboard
from game.modes.guess.widgets.guess_board import GuessBoard
from game.rules import Side
from game.scenes import keys
from game.scenes.board.layout import board_and_panel
from game.scenes.board.name_plates import NamePlates
from game.scenes.choices import SIDES
from game.scenes.exercises.exercise_board import MAIN_BUTTON_HEIGHT
from game.scenes.exercises.star_flight import StarFlight
from game.scenes.places import ToGuess
from game.scenes.screen import Screen, ScreenContext
from game.system.tasks import in_background
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, cut_bottom, cut_right, cut_top
from game.ui.widgets.buttons import Button, button_row, choices
from game.ui.widgets.name_plate import PlateState
from game.ui.widgets.text_cards import Message, MessageCard, TextCard
from game.ui.widgets.widget import Label, Widget

_PLATE_HEIGHT = 66
_CLOSING_WORDS = (
    Phrase("A hard one. It will be easier next time."),
    Phrase("A good start."),
    Phrase("Well played!"),
    Phrase("Excellent!"),
)


class GuessScreen(Screen):
    """Guess the move: the board, the score, and at the end the stars."""

    def __init__(self, context: ScreenContext, place: ToGuess) -> None:
        super().__init__(context)
        self._place, self._side = place, place.side
        start = place.record.game.copy(0)
        self.quiz = GuessBoard(self, start, place.side, self._sum_up)
        self._board = self.quiz.board
        self._plates = NamePlates(self._board, start)
        self._notes = TextCard()
        self._stars = StarFlight(self)
        self._preparing = ScriptPlayer(self)
        self._play_as(place.side)

    def _play_as(self, side: Side) -> None:
        def prepare() -> Script:
            place = self._place
            plan = yield from in_background(partial(GuessPlan, place.record, side, place.line))
            self.quiz.begin(GuessRun(plan))

        self._side = side
        self.quiz.begin(None)
        self._preparing.play(prepare())

    def _switch_to(self, side: Side) -> None:
        run = self.quiz.run
        if side is self._side:
            return
        if run and run.score.results and not run.over:
            self.ask(
                Phrase("Start again as {side}?", side=side),
                Phrase("Your score so far will be cleared."),
                (Phrase("Start again"), partial(self._play_as, side)),
                (Phrase("Cancel"), None),
            )
        else:
            self._play_as(side)

    def _sum_up(self) -> None:
        if self.quiz.run and (score := self.quiz.run.score).results:
            self.app.audio.play(Sound.WIN if all(score.stars) else Sound.DRAW)
            self._stars.start(score.stars, 0.3)

    def shortcuts(self) -> Shortcuts:
        return {keys.HINT: self.quiz.hint}

    def build(self, area: Box) -> Iterator[Widget]:
        box, area = board_and_panel(area)
        yield self._board.at(box, self.quiz.marks())
        top = cut_top(area, BUTTON_HEIGHT)
        sides = cut_right(top, 140, 6)
        yield from self.header(top, Phrase("Guess the move"), 20)
        yield from choices(sides, [(SIDES[s], s) for s in Side], self._side, self._switch_to)
        if not (run := self.quiz.run):
            return
        if not run.plan.questions_from[run.plan.origin]:
            nothing = Phrase("There is no move by {side} to guess here.", side=run.side)
            advice = Phrase("Try the other side, or open a game with more moves.")
            yield MessageCard(cut_top(area, 110), Message(nothing, advice, theme.GOLD))
            return
        states = {side: self._plate(side) for side in Side}
        plates = self._plates.widgets(area, states, _PLATE_HEIGHT)
        yield from scoreboard.scoreboard(cut_top(area, scoreboard.HEIGHT), run)
        yield from self._summary(area, run) if run.over else self._guessing(area, run)
        yield from plates

    def _plate(self, side: Side) -> PlateState:
        asked = side is self._side and self.quiz.asks
        return PlateState(self._place.seats[side], Phrase("Your move") if asked else "", asked)

    def _guessing(self, area: Box, run: GuessRun) -> Iterator[Widget]:
        quiz = self.quiz
        main, aids = cut_bottom(area, BUTTON_HEIGHT), cut_bottom(area, 40)
        yield self._board.card(cut_top(area, 104), quiz.message)
        yield self._notes.showing(quiz.text).at(area)
        yield from button_row(
            aids,
            (Phrase("Hint"), quiz.hint if quiz.asks else None),
            (Phrase("Answer"), quiz.show_me if quiz.asks else None),
            (Phrase("Finish"), quiz.finish if run.score.results else None),
        )
        next_line = quiz.waits and not run.line_goes_on and run.has_branches
        label = Phrase("Next line") if next_line else Phrase("Continue")
        yield Button(main, label, quiz.go_on if quiz.waits else None, primary=True, size=20)

    def _summary(self, area: Box, run: GuessRun) -> Iterator[Widget]:
        misses = run.score.misses
        again = partial(self._start, run, misses_only=False)
        retry = partial(self._start, run, misses_only=True) if misses else None
        lower, upper = cut_bottom(area, BUTTON_HEIGHT), cut_bottom(area, MAIN_BUTTON_HEIGHT)
        area = centred(area, area.w, 190)
        yield self._stars.at(cut_top(area, 110))
        words = _CLOSING_WORDS[sum(run.score.stars)]
        yield Label(area, words, theme.LARGE, bold=True, align="centre", wrapped=True)
        if retry:
            yield Button(upper, Phrase("Retry the misses"), retry, primary=True, size=20)
            yield from button_row(lower, (Phrase("Again"), again), (Phrase("Done"), self.back))
        else:
            yield Button(upper, Phrase("Again"), again, primary=True, size=20)
            yield Button(lower, Phrase("Done"), self.back, size=16)

    def _start(self, last: GuessRun, misses_only: bool) -> None:
        self.quiz.begin(GuessRun(last.plan, last.score.misses if misses_only else ()))
