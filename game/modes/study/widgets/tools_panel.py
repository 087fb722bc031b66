"""The study board's tools: editing buttons, live analysis, and a tab for each tool."""

from collections.abc import Iterator
from functools import cached_property, partial
from typing import NamedTuple

from game.language import Phrase, tr
from game.modes.study.view import Tab, View
from game.modes.study.widgets.explorer_panel import ExplorerPanel
from game.modes.study.widgets.live_analysis import LivePanel
from game.modes.study.widgets.notes_panel import NotesPanel
from game.modes.study.widgets.tree_rewriter import TreeRewriter
from game.records.notation.moves import Plain
from game.records.tree_editor import TreeEditor
from game.scenes import keys
from game.scenes.board.controller import BoardController
from game.scenes.coach.review_display import ReviewDisplay
from game.scenes.picture_cards import icon_card
from game.scenes.places import ToReplay
from game.scenes.screen import Screen
from game.ui.board.marks import Mark
from game.ui.core.scene import Shortcuts
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
)
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.text_cards import Message, MessageCard
from game.ui.widgets.widget import Action, Widget

_SHORT_BODY, _BODY, _TALL_BODY = 168, 210, 320
_LONG_COMMENT = 400  # bytes, so that a Chinese character counts for more than a letter
_SHORT_LIVE, _TALL_LIVE, _LIVE_IN_WORDS = 132, 250, 346
_ROW_HEIGHT = 34
_LIVE = Phrase("Live analysis (F2)")
_TAB_ICONS = {Tab.NOTES: "comment", Tab.MASTERS: "trophy", Tab.GAMES: "book", Tab.REVIEW: "hint"}
_EDITS = (
    (Phrase("Promote this variation"), keys.PROMOTE, "promote"),
    (Phrase("Correct this move"), keys.CORRECT, "edit"),
    (Phrase("Delete from this move on"), keys.DELETE, "trash"),
    (Phrase("Undo the edit"), keys.UNDO, "undo"),
    (Phrase("Redo"), keys.REDO[0], "redo"),
)


class ReviewTab(NamedTuple):
    """The Review tab: the `review` if there is one, or else the offer to `begin` it."""

    review: ReviewDisplay | None
    begin: Action | None
    show_summary: Action

    def widgets(self, area: Box) -> Iterator[Widget]:
        if self.review:
            yield from self.review.tab(area, self.show_summary)
            return
        area = cut_top(area, min(area.h, _BODY))
        row = cut_bottom(area, BUTTON_HEIGHT, 8)
        about = Phrase("It grades each move of the main line, and finds better ones.")
        yield MessageCard(area, Message(Phrase("Review"), about))
        yield Button(row, Phrase("Review this game"), self.begin, primary=True)


class StudyTools:
    """The tools' tabs and editing buttons, and the keys that lead to them."""

    def __init__(
        self,
        screen: Screen,
        board: BoardController,
        editor: TreeEditor,
        place: ToReplay,
        rewriter: TreeRewriter,
    ) -> None:
        self._rewriter = rewriter
        self.tab = Tab.NOTES
        self._is_shown = False
        self.live = LivePanel(screen, editor)
        self._notes = NotesPanel(screen, editor)
        self._explorer = ExplorerPanel(screen, editor, place, lambda: self.shown_tab)
        self._screen, self._board, self._editor = screen, board, editor

    @property
    def shown_tab(self) -> Tab | None:
        """The chosen tab, or None while the tools are hidden."""
        return self.tab if self._is_shown else None

    def follow(self, view: View) -> None:
        """Take note of the screen's new view. Live analysis ends as the tools are closed."""
        self._is_shown = view.shows_tools
        if view.shows_tools:
            self.live.wake_engine()
            return
        self._rewriter.stop()
        if self.live.is_on and not view.is_studying:
            self.live.toggle()

    def shortcuts(self) -> Shortcuts:
        editor, rewriter = self._editor, self._rewriter
        can_correct = editor.node.parent or rewriter.asks
        return {
            keys.CORRECT: rewriter.toggle_correcting if can_correct else None,
            keys.PROMOTE: editor.promote if editor.branch_start() else None,
            keys.DELETE: self._delete if editor.node.parent else None,
            keys.UNDO: editor.undo if editor.can_undo else None,
            **dict.fromkeys(keys.REDO, editor.redo if editor.can_redo else None),
        }

    def ways_in(self) -> dict[str, Action]:
        """The keys that lead to a tool, and so work while the tools are hidden."""
        tabs = {key: partial(self._show, tab) for key, tab in zip(keys.TABS, Tab, strict=True)}
        return {
            keys.COMMENT: self._write_comment,
            keys.LIVE: self.live.toggle,
            keys.CORRECT: self._rewriter.toggle_correcting,
            keys.MIRROR: self._rewriter.mirror,
            **tabs,
        }

    @cached_property
    def _has_long_comments(self) -> bool:
        """Whether any comment is long. It is decided once, so that the buttons keep still."""
        comments = (node.comment for node in self._editor.root.walk())
        return any(len(text.encode(errors="replace")) > _LONG_COMMENT for text in comments)

    @property
    def is_writing(self) -> bool:
        return self._notes.is_writing

    @property
    def _explores(self) -> bool:
        return self.tab in (Tab.MASTERS, Tab.GAMES)

    def marks(self) -> Iterator[Mark]:
        yield from self.live.marks()
        yield from self._rewriter.marks()
        if self._explores and not (self._board.message or self._rewriter.message):
            yield from self._explorer.marks()

    def edit_buttons(self, row: Box) -> Iterator[Widget]:
        actions = self.shortcuts()
        for cell, (label, key, icon) in zip(columns(row, len(_EDITS), 6), _EDITS, strict=True):
            is_on = key == keys.CORRECT and self._rewriter.asks
            yield Button(cell, label, actions[key], icon=icon, chosen=is_on)

    def wing(self, area: Box, review: ReviewTab) -> Iterator[Widget]:
        """Fill a wing of a wide window: the tabs above, and live analysis below."""
        for cell, tab in zip(columns(cut_top(area, 54), len(Tab), 6), Tab, strict=True):
            show = partial(self._show, tab)
            yield icon_card(cell, _TAB_ICONS[tab], tab.value, show, chosen=tab is self.tab)
        switch = cut_bottom(area, BUTTON_HEIGHT, 8)
        in_words = self._screen.app.notation is Plain.WORDS  # which are three times as long
        live = (
            cut_bottom(area, _LIVE_IN_WORDS if in_words else _TALL_LIVE)
            if self.live.is_on
            else None
        )
        fills_the_wing = self._has_long_comments if self.tab is Tab.NOTES else self._explores
        yield from self._body(
            area if fills_the_wing else cut_top(area, min(area.h, _TALL_BODY)), review
        )
        if live:
            yield from self.live.widgets(live)
        face = partial(_draw_live_switch, self.live.is_on)
        yield Card(switch, _LIVE, self.live.toggle, chosen=self.live.is_on, face=face)

    def around(self, area: Box, review: ReviewTab) -> list[Widget]:
        """Cut live analysis from the top of `area` and the tabs from its bottom."""
        is_live = self.live.is_on
        widgets = list(self.live.widgets(cut_top(area, _SHORT_LIVE, 8))) if is_live else []
        roomy = _TALL_BODY if self._has_long_comments else _BODY
        body = cut_bottom(area, _SHORT_BODY if is_live else roomy, 8)
        row = cut_bottom(area, _ROW_HEIGHT, 10)
        switch = cut_right(row, 48, 14)
        for cell, tab in zip(columns(row, len(Tab), 6), Tab, strict=True):
            show = partial(self._show, tab)
            widgets.append(Button(cell, tab.value, show, chosen=tab is self.tab, size=theme.SMALL))
        widgets.append(Button(switch, _LIVE, self.live.toggle, icon="gauge", chosen=is_live))
        return [*widgets, *self._body(body, review)]

    def _body(self, area: Box, review: ReviewTab) -> Iterator[Widget]:
        board = self._board
        if message := board.message or self._rewriter.message:
            area = cut_top(area, min(area.h, _BODY))
            if board.has_remark or not board.message:  # it covers the tab until it is closed
                box = cut_top(cut_right(area, _ROW_HEIGHT, 6), _ROW_HEIGHT)
                close = partial(board.remark, None) if board.message else self._rewriter.stop
                label = Phrase("OK") if board.message else Phrase("Cancel")
                yield Button(box, label, close, icon="close")
            yield board.card(area, message)
            return
        if self._explores and self._editor.game.rules.is_jieqi:
            why = Phrase("It searches games of Xiangqi, and this is Jieqi.")
            yield MessageCard(cut_top(area, min(area.h, _SHORT_BODY)), Message(self.tab.value, why))
            return
        yield from {
            Tab.NOTES: self._notes.widgets,
            Tab.MASTERS: self._explorer.masters,
            Tab.GAMES: self._explorer.games,
            Tab.REVIEW: review.widgets,
        }[self.tab](area)

    def _show(self, tab: Tab) -> None:
        self.tab = tab
        self._rewriter.stop()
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


def _draw_live_switch(is_on: bool, canvas: Canvas, box: Box) -> None:
    inner = inset(box, 14, 0)
    canvas.icon("gauge", cut_left(inner, 26).center, 26, theme.GOLD if is_on else theme.MUTED)
    canvas.text("F2", cut_right(inner, 26), theme.SMALL, theme.MUTED, align="right")
    canvas.heading(tr("Live analysis"), inner, 21)
