"""Playing through a record as one side."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase
from game.modes.guess.guess_run import GuessPlan, GuessRun
from game.modes.guess.miss_memory import places_of
from game.modes.guess.widgets import messages, scoreboard
from game.modes.guess.widgets.guess_board import GuessBoard
from game.records.trees.node import Node
from game.rules import Kind, Piece, Side
from game.scenes import keys
from game.scenes.board.layout import WING_FOR_MOVES, board_and_wings
from game.scenes.board.name_plates import NamePlates
from game.scenes.choices import SIDES
from game.scenes.exercises.star_flight import StarFlight
from game.scenes.picture_cards import icon_card
from game.scenes.places import ToGuess
from game.scenes.screen import Screen, ScreenContext
from game.system.tasks import in_background
from game.ui.core.audio import Sound
from game.ui.core.scene import Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, centred, columns, cut_bottom, cut_right, cut_top
from game.ui.widgets.buttons import Button, button_row
from game.ui.widgets.name_plate import PlateState
from game.ui.widgets.text_cards import Message, MessageCard, TextCard
from game.ui.widgets.widget import Heading, Label, Widget

_TITLE = Phrase("Guess the move")
_ALL_LINES = Phrase("All lines")
_PLATE_HEIGHT = 66
_CLOSING_WORDS = (
    Phrase("A hard one"),
    Phrase("A good start"),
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
        self._is_on_old_misses = False
        self._play_as(place.side)

    def _play_as(self, side: Side) -> None:
        def prepare() -> Script:
            place, memory = self._place, self.quiz.memory
            plan = yield from in_background(partial(GuessPlan, place.record, side, place.line))
            places: dict[str, Node] = {}
            if plan.is_repertoire and memory.keys:
                places = yield from in_background(partial(places_of, memory.keys, plan))
            due = memory.begin(places)
            self._is_on_old_misses = bool(due)
            self.quiz.begin(GuessRun(plan, due))
            if due:
                self.quiz.message = messages.misses_waiting(len(due))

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
        left, box, right = board_and_wings(area, widen_to=WING_FOR_MOVES)
        yield self._board.at(box, self.quiz.marks())
        top = cut_top(right, BUTTON_HEIGHT)
        sides = top if left else cut_right(top, 100, 6)
        yield from self.header(cut_top(left, BUTTON_HEIGHT) if left else top, _TITLE, 24)
        for cell, side in zip(columns(sides, 2, 8), Side, strict=True):
            switch, general = partial(self._switch_to, side), Piece(side, Kind.GENERAL)
            yield Button(cell, SIDES[side], switch, pieces=[general], chosen=side is self._side)
        if not (run := self.quiz.run):
            return
        if not run.plan.questions_from[run.plan.origin]:
            nothing = Phrase("There is no move by {side} to guess here.", side=run.side)
            advice = Phrase("Try the other side, or open a game with more moves.")
            yield MessageCard(cut_top(right, 130), Message(nothing, advice, theme.GOLD))
            return
        states = {side: self._plate(side) for side in Side}
        plates = self._plates.widgets(left or right, states, _PLATE_HEIGHT)
        if left:
            yield from self.quiz.move_list(left)
        yield from scoreboard.scoreboard(cut_top(right, scoreboard.HEIGHT), run)
        yield from self._summary(right, run) if run.over else self._guessing(right, run, not left)
        yield from plates

    def _plate(self, side: Side) -> PlateState:
        asked = side is self._side and self.quiz.asks
        return PlateState(self._place.seats[side], Phrase("Your move") if asked else "", asked)

    def _guessing(self, area: Box, run: GuessRun, lists_moves: bool) -> Iterator[Widget]:
        """If it `lists_moves`, the card for notes has the latest moves while there are none."""
        quiz = self.quiz
        main, aids = cut_bottom(area, BUTTON_HEIGHT + 6), cut_bottom(area, 54)
        yield self._board.card(cut_top(area, 104 if lists_moves else 128), quiz.message)
        if text := quiz.notes or (quiz.latest_moves if lists_moves else ""):
            yield self._notes.showing(text).cut_from(area, self.app.canvas)
        hint, answer, finish = columns(aids, 3, 8)
        yield icon_card(hint, "hint", Phrase("Hint"), quiz.hint if quiz.asks else None)
        yield icon_card(answer, "book", Phrase("Answer"), quiz.show_me if quiz.asks else None)
        if self._is_on_old_misses:
            yield icon_card(finish, "list", _ALL_LINES, partial(self._start, run, False))
        else:
            stop = quiz.finish if run.score.results else None
            yield icon_card(finish, "flag", Phrase("Finish"), stop)
        next_line = quiz.waits and not run.line_goes_on and run.has_branches
        label = Phrase("Next line") if next_line else Phrase("Continue")
        yield Button(main, label, quiz.go_on if quiz.waits else None, primary=True, size=20)

    def _summary(self, area: Box, run: GuessRun) -> Iterator[Widget]:
        misses = run.score.misses
        again = partial(self._start, run, misses_only=False)
        retry = partial(self._start, run, misses_only=True) if misses else None
        main, others = cut_bottom(area, BUTTON_HEIGHT + 6), cut_bottom(area, 42)
        if count := self.quiz.memory.remembered:
            kept = Phrase("Misses that will come back: {count}", count=count)
            yield Label(cut_bottom(area, 24), kept, theme.SMALL, align="centre")
        area = centred(area, area.w, 190)
        yield self._stars.at(cut_top(area, 110))
        yield Heading(cut_top(area, 56), _CLOSING_WORDS[sum(run.score.stars)], 36, theme.GOLD)
        if self._is_on_old_misses:
            yield Button(main, _ALL_LINES, again, primary=True, size=20)
            retries = [(Phrase("Retry the misses"), retry)] if retry else []
            yield from button_row(others, *retries, (Phrase("Done"), self.back))
        elif retry:
            yield Button(main, Phrase("Retry the misses"), retry, primary=True, size=20)
            yield from button_row(others, (Phrase("Again"), again), (Phrase("Done"), self.back))
        else:
            yield Button(main, Phrase("Again"), again, primary=True, size=20)
            yield Button(others, Phrase("Done"), self.back, size=16)

    def _start(self, last: GuessRun, misses_only: bool) -> None:
        self._is_on_old_misses &= misses_only
        self.quiz.begin(GuessRun(last.plan, last.score.misses if misses_only else ()))
