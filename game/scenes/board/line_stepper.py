"""Stepping back and forth through one line of play, by the keys or in its list of moves."""

from functools import partial

from game.rules import Game
from game.scenes import keys
from game.scenes.board.controller import BoardController
from game.scenes.board.layout import WING_FOR_MOVES
from game.ui.core.scene import Part, Shortcuts
from game.ui.draw.layout import Box
from game.ui.widgets.moves.move_list import MoveList
from game.ui.widgets.widget import Action, Widget

_LIST_MARGINS = 13  # above and below its rows, together


class LineStepper(Part):
    """Keeps a place in a game, and shows it on the board. Begin with `go_to_end`."""

    def __init__(self, board: BoardController, whole_game: Game, has_list: bool = True) -> None:
        super().__init__(board.scene)
        self._board, self._whole_game, self._has_list = board, whole_game, has_list
        self._list = MoveList(whole_game, self.go_to)
        self.game = whole_game  # up to the position shown
        self._revealing = board.revealing  # of the newest move, which is listed only after that

    @property
    def ply(self) -> int:
        return len(self.game.moves)

    @property
    def at_end(self) -> bool:
        return self.ply == len(self._whole_game.moves)

    def follow(self, whole_game: Game) -> None:
        """Take up the game as it now stands, and go to its end."""
        self._whole_game = whole_game
        self.go_to_end()
        self._revealing = self._board.revealing

    def go_to(self, ply: int) -> None:
        """Show the position after so many plies, or the nearest that the game has."""
        self.game = self._whole_game.copy(max(0, ply))
        self._board.playback.cancel()
        self._board.show_game(self.game)

    def go_to_end(self) -> None:
        self.go_to(len(self._whole_game.moves))

    def shortcuts(self) -> Shortcuts:
        ply, focus = self.ply, self.scene.focus
        shortcuts: dict[str, Action] = {
            keys.FIRST: partial(self.go_to, 0),
            keys.LAST: self.go_to_end,
        }
        # With no list of moves on show, the arrows are for moving between the buttons.
        if focus is None or self._has_list:
            shortcuts[keys.PREVIOUS] = partial(self.go_to, ply - 1)
            shortcuts[keys.NEXT] = partial(self.go_to, ply + 1)
        if focus is None or focus is self._list:
            shortcuts[keys.ROW_UP] = partial(self.go_to, ply - 2)
            shortcuts[keys.ROW_DOWN] = partial(self.go_to, ply + 2)
        return shortcuts

    def idle_arrows(self) -> list[str]:
        """The arrow keys that lead nowhere, once the game is shown to its end."""
        return [keys.NEXT, keys.ROW_DOWN, *([] if self.ply else [keys.PREVIOUS, keys.ROW_UP])]

    def move_list(self, box: Box) -> Widget:
        return self._list_for(box.w).at(box)

    def list_height(self, width: float) -> float:
        """The height at which a list of that width shows every move of the game."""
        moves = self._list_for(width)
        return moves.row_count * moves.row_height + _LIST_MARGINS

    def _list_for(self, width: float) -> MoveList:
        whole = self._whole_game
        self._list.game = whole if self._revealing.done else whole.copy(len(whole.moves) - 1)
        plies = min(self.ply, len(self._list.game.moves))
        return self._list.showing(plies, self.app.notation, width < WING_FOR_MOVES)
