"""The study board's side panel: editing buttons, live analysis, and a tab for each tool."""

from collections.abc import Callable, Iterator
from functools import cached_property, partial

from game.language import Phrase
from game.modes.study.view import Tab, View
from game.modes.study.widgets.explorer_panel import ExplorerPanel
from game.modes.study.widgets.live_analysis import LivePanel
from game.modes.study.widgets.notes_panel import NotesPanel
from game.records.tree_editor import TreeEditor
from game.scenes import keys
from game.scenes.board.controller import BoardController
from game.scenes.board.score_sheet import step_buttons
from game.scenes.board.tree_stepper import TreeStepper
from game.scenes.places import ToReplay
from game.scenes.screen import Screen
from game.ui.board.marks import Mark
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_bottom, cut_right, cut_top
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Action, Widget

_SHORT_BODY, _BODY, _TALL_BODY = 168, 210, 320
_LONG_COMMENT = 400  # bytes, so that a Chinese character counts for more than a letter
_ROW_HEIGHT = 34


_EDITS = (
    (Phrase("Promote this variation"), keys.PROMOTE, "promote"),
    (Phrase("Delete from this move on"), keys.DELETE, "trash"),
    (Phrase("Undo the edit"), keys.UNDO, "undo"),
    (Phrase("Redo"), keys.REDO[0], "redo"),
)


class StudyTools:
    """The tools' tabs and editing buttons, and the keys that lead to them."""

    def __init__(
        self,
        screen: Screen,
        board: BoardController,
        editor: TreeEditor,
        stepper: TreeStepper,
        place: ToReplay,
    ) -> None:
        self.tab = Tab.NOTES
        self._is_shown = False
        self.live = LivePanel(screen, editor)
        self._notes = NotesPanel(screen, editor)
        self._explorer = ExplorerPanel(screen, editor, place, lambda: self.shown_tab)
        self._screen, self._board, self._editor, self._stepper = screen, board, editor, stepper

    @property
    def shown_tab(self) -> Tab | None:
        """The chosen tab, or None while the tools are hidden."""
        return self.tab if self._is_shown else None

    def follow(self, view: View) -> None:
        """Take note of the screen's new view. Live analysis ends as the tools are closed."""
        self._is_shown = view.shows_tools
        if view.shows_tools:
            self.live.wake_engine()
        elif self.live.is_on and not view.is_studying:
            self.live.toggle()

    def shortcuts(self) -> Shortcuts:
        editor = self._editor
        return {
            keys.PROMOTE: editor.promote if editor.branch_start() else None,
            keys.DELETE: self._delete if editor.node.parent else None,
            keys.UNDO: editor.undo if editor.can_undo else None,
            **dict.fromkeys(keys.REDO, editor.redo if editor.can_redo else None),
        }

    def ways_in(self) -> dict[str, Action]:
        """The keys that lead to a tool, and so work while the tools are hidden."""
        tabs = {key: partial(self._show, tab) for key, tab in zip(keys.TABS, Tab, strict=True)}
        return {keys.COMMENT: self._write_comment, keys.LIVE: self.live.toggle, **tabs}

    @cached_property
    def _has_long_comments(self) -> bool:
        """Whether any comment is long. It is decided once, so that the buttons keep still."""
        comments = (node.comment for node in self._editor.root.walk())
        return any(len(text.encode(errors="replace")) > _LONG_COMMENT for text in comments)

    @property
    def is_writing(self) -> bool:
        return self._notes.is_writing

    def marks(self) -> Iterator[Mark]:
        yield from self.live.marks()
        if self.tab in (Tab.MASTERS, Tab.GAMES) and not self._board.message:
            yield from self._explorer.marks()

    def widgets(self, area: Box, review: Callable[[Box], Iterator[Widget]]) -> list[Widget]:
        """Cut from the bottom of `area`. `review` fills its own tab."""
        roomy = _TALL_BODY if self._has_long_comments else _BODY
        body = cut_bottom(area, _SHORT_BODY if self.live.is_on else roomy, 8)
        tabs, buttons = cut_bottom(area, _ROW_HEIGHT, 10), cut_bottom(area, _ROW_HEIGHT, 6)
        fill = {
            Tab.NOTES: self._notes.widgets,
            Tab.MASTERS: self._explorer.masters,
            Tab.GAMES: self._explorer.games,
            Tab.REVIEW: review,
        }[self.tab]
        board = self._board
        content: list[Widget] = []
        if board.has_remark:  # it covers the tab until it is closed
            close = cut_top(cut_right(body, _ROW_HEIGHT, 6), _ROW_HEIGHT)
            content = [Button(close, Phrase("OK"), partial(board.remark, None), icon="close")]
        content += [board.card(body, board.message)] if board.message else fill(body)
        return [*self._buttons(buttons), *self._tabs(tabs), *content]

    def _buttons(self, row: Box) -> Iterator[Widget]:
        steps, edits = columns(row, 2, 14)
        yield from step_buttons(steps, self._stepper.steps())
        actions = self.shortcuts()
        for cell, (label, key, icon) in zip(columns(edits, len(_EDITS), 6), _EDITS, strict=True):
            yield Button(cell, label, actions[key], icon=icon)

    def _tabs(self, row: Box) -> Iterator[Widget]:
        switch = cut_right(row, 48, 14)
        for cell, tab in zip(columns(row, len(Tab), 6), Tab, strict=True):
            show = partial(self._show, tab)
            yield Button(cell, tab.value, show, chosen=tab is self.tab, size=theme.SMALL)
        label = Phrase("Live analysis (F2)")
        yield Button(switch, label, self.live.toggle, icon="gauge", chosen=self.live.is_on)

    def _show(self, tab: Tab) -> None:
        self.tab = tab
        self._board.remark(None)

    def _write_comment(self) -> None:
        self._show(Tab.NOTES)
        self._notes.focus_comment()

    def _delete(self) -> None:
        count = sum(1 for _ in self._editor.node.walk())
        self._editor.delete()
        if count > 1:
            told = Phrase("{count} moves were deleted. Undo brings them back.", count=count)
            self._screen.app.tell(told, passing=True)
