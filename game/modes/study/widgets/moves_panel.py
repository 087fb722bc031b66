"""What most views of the study screen share: the title, the players and the list of moves."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

from game.language import Phrase
from game.modes.study.widgets.comment_card import ending_at, title_of
from game.modes.study.widgets.game_stepper import GameStepper
from game.modes.study.widgets.players_card import players_card
from game.openings.names import opening_name
from game.records.tree_editor import TreeEditor
from game.records.trees.drawings import comment_words
from game.rules import Game, Side
from game.scenes import keys
from game.scenes.board.controller import BoardController
from game.scenes.board.name_plates import NamePlates
from game.scenes.board.score_sheet import draw_countdown, step_buttons
from game.scenes.board.tree_stepper import TreeStepper
from game.scenes.places import Seats, ToDetails
from game.scenes.screen import Screen
from game.scenes.seats import plates_in_record
from game.ui.core.scene import Part, Shortcuts
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_bottom, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button
from game.ui.widgets.moves.move_tree import Grades
from game.ui.widgets.name_plate import PlateState
from game.ui.widgets.pool_tray import PoolTray
from game.ui.widgets.widget import Panel, State, Widget, Words

ROW_HEIGHT = 36
_AUTOPLAY_SECONDS = 1.1
_PLATE_HEIGHT = 66
_NARROW = 360  # below this width, the caption has two lines


@dataclass
class Caption(Widget):
    """What heads the list of moves, on as many lines as its box has room for."""

    box: Box
    text: Words

    def draw(self, canvas: Canvas, state: State) -> None:
        canvas.centred_paragraph(str(self.text), self.box, theme.SMALL, theme.GOLD)


class MovesPanel(Part):
    """The players, and the moves with the buttons that step through them or play them out."""

    def __init__(
        self,
        screen: Screen,
        board: BoardController,
        editor: TreeEditor,
        stepper: TreeStepper,
        grades: Callable[[], Grades],
        games: GameStepper,
    ) -> None:
        super().__init__(screen)
        self._board, self._editor, self._stepper, self._grades = board, editor, stepper, grades
        self._games = games
        self._plates = NamePlates(board, editor.game)
        self._note_place(editor.game)
        self._edit_details = screen.way_to(ToDetails(editor))
        board.game_listeners.append(lambda game, landing: self._note_place(game))

    def shortcuts(self) -> Shortcuts:
        return {keys.AUTOPLAY: self._toggle_autoplay, keys.DETAILS: self._edit_details}

    def plates(self, area: Box, seats: Seats, statuses: Mapping[Side, Words]) -> list[Widget]:
        """Cut a name plate from each end of `area`. Without a status, it says who is to move."""
        states = plates_in_record(seats, self._editor.game.position.turn)
        if self.ending:  # so nobody is
            states = {side: PlateState(seats[side]) for side in Side}
        for side, status in statuses.items():
            states[side] = states[side]._replace(status=status)
        return self._plates.widgets(area, states, _PLATE_HEIGHT)

    def players(self, box: Box, seats: Seats) -> Widget:
        """Both players on one small card, which leads to the game's details."""
        board, position = self._board, self._editor.game.position
        board.capture_spots = dict.fromkeys(Side, box.center)
        return players_card(box, seats, position, board.bottom, self._edit_details)

    def moves(self, area: Box) -> Iterator[Widget]:
        """Fill `area` with the list of moves under its caption, and in Jieqi the tray."""
        yield from self._games.widgets(area)
        if (board := self._board).position.rules.is_jieqi and area.h > 2.5 * PoolTray.HEIGHT:
            box = cut_bottom(area, PoolTray.HEIGHT, 6)
            yield PoolTray(box, board.revealed_position, board.bottom)
        yield Panel(area.copy())
        box = inset(cut_top(area, 46 if area.w < _NARROW else 26, 0), 12, 2)
        yield Caption(box, self._caption(box.w))
        yield self._stepper.move_list(area, self._grades())

    def steps(self, row: Box) -> Iterator[Widget]:
        """Fill `row` with the four steps, and the button that plays the game by itself."""
        autoplay = cut_right(row, row.w / 5 - 5, 6)
        yield from step_buttons(row, self._stepper.steps())
        if self._stepper.autoplay.playing:
            yield Button(autoplay, Phrase("Stop"), self._toggle_autoplay, icon="pause", chosen=True)
        else:
            play = self._toggle_autoplay if self._editor.root.children else None
            yield Button(autoplay, Phrase("Auto-play"), play, icon="play")

    def moves_and_steps(self, area: Box) -> Iterator[Widget]:
        row = cut_bottom(area, ROW_HEIGHT, 6)
        yield from self.moves(area)
        yield from self.steps(row)

    def _caption(self, width: float) -> Words:
        """Why the game is over, or else its opening, or else its title."""
        return (
            self.ending
            or self._about_the_line
            or self.app.canvas.shortened(title_of(self._editor), width, theme.SMALL)
            or Phrase("Score sheet")
        )

    def _note_place(self, game: Game) -> None:
        self.ending: Words = ending_at(self._editor)  # why the game is over here, if it is
        self._about_the_line = draw_countdown(game) or opening_name(game)

    def _toggle_autoplay(self) -> None:
        if self._stepper.autoplay.playing:
            self._stepper.autoplay.cancel()
        else:
            self._stepper.play_through(self._reading_time)

    def _reading_time(self) -> float:
        length = len(comment_words(self._editor.node.comment).encode())
        return _AUTOPLAY_SECONDS + self.app.timeline.unhurried(min(5, length / 30))
