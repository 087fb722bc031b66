"""A plain file browser, for opening and for saving. It looks at the disk only through tasks."""

import os
from collections.abc import Callable, Generator, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.language import Phrase, tr
from game.records.saving.existing_file import ExistingFile, inspect_file
from game.scenes import keys
from game.scenes.screen import Screen
from game.system.files import browsing
from game.system.files.browsing import ALL_DRIVES, Item
from game.system.files.folder import cause_of
from game.ui.core.scene import Part, Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer, Wait
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.buttons import Button, Segment
from game.ui.widgets.lists import ListView, Row
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Panel, Picture, Widget, Words

_WIDEST_NAME, _STEP_GAP = 480, 16  # in the trail of folders


def with_suffix(path: Path, suffix: str, is_text: bool) -> Path:
    """`path` with that suffix. A full stop in a name such as "Wang vs. Li" begins none."""
    if path.suffix.lower() == suffix or (is_text and path.suffix.lower() == ".txt"):
        return path
    return Path(f"{str(path).rstrip('.')}{suffix}")


class Browser(Part):
    """A folder's files in a list, with a field for a name or a path."""

    def __init__(
        self,
        screen: Screen,
        choose: Callable[[Path], Script],
        on_click: Callable[[Path], object] | None = None,
        folder: Path | None = None,
    ) -> None:
        """`choose` is played for a typed path that is no folder.

        So it is for a click on a listed file, unless there is an `on_click`.
        """
        super().__init__(screen)
        self._screen, self._choose = screen, choose
        self._listing = ScriptPlayer(screen)
        self._on_click = on_click or (lambda path: screen.request.play(choose(path)))
        self.field = TextField(Phrase("A file’s name, or a whole path"), self._enter)
        self.list = ListView([1], self._row, self._open)
        self._items: list[Item] = []
        self._is_looking = False
        last = self.app.settings.last_folder
        self._visit(folder or (Path(last) if last else Path.home()), or_else=Path.home())

    def done(self, path: Path) -> None:
        """Close the screen, and begin in this file's folder next time."""
        self.app.change_settings(replace(self.app.settings, last_folder=str(path.parent)))
        self._screen.back()

    def inspect_file(self, path: Path) -> Generator[Wait, None, ExistingFile | None]:
        """Find out what a file holds, which takes seconds for a large one."""
        self._is_looking = True
        try:
            return (yield from self.app.disk_task(partial(inspect_file, path)))
        finally:
            self._is_looking = False

    def shortcuts(self) -> Shortcuts:
        above = browsing.folder_above(self.folder)
        return {keys.PARENT_FOLDER: partial(self._visit, above) if above else None}

    def widgets(self, area: Box, verb: Words) -> Iterator[Widget]:
        where, entry = cut_top(area, BUTTON_HEIGHT), cut_bottom(area, BUTTON_HEIGHT)
        up = self.shortcuts()[keys.PARENT_FOLDER]
        yield Button(cut_left(where, 52), Phrase("Parent folder"), up, icon="up")
        yield from self._trail(where)
        yield self.list.at(area)
        confirm = cut_right(entry, 170)
        yield self.field.at(entry)
        verb = Phrase("Opening…") if self._is_looking else verb
        yield Button(confirm, verb, self._enter if self.field.text else None, primary=True)

    def _trail(self, box: Box) -> Iterator[Widget]:
        """The folders that lead to this one, each a click away, as far back as they fit."""
        canvas = self.app.canvas
        steps: list[tuple[Path, str, float]] = []
        room = box.w - 8
        for folder in (self.folder, *self.folder.parents):
            name = tr("All drives") if folder == ALL_DRIVES else folder.name or str(folder)
            name = canvas.shortened(name, _WIDEST_NAME, 16)
            width = max(40, canvas.text_width(name, 16, bold=True) + 24)
            if (room := room - width - _STEP_GAP) < 0:
                break
            steps.insert(0, (folder, name, width))
        yield Panel(box, theme.LACQUER, 10)
        row = inset(box, 4)
        for folder, name, width in steps:
            cell, is_here = cut_left(row, width, _STEP_GAP), folder == self.folder
            yield Segment(cell, name, partial(self._visit, folder), chosen=is_here, size=16)
            if not is_here:
                arrow = Box(cell.right, cell.centery - 7, _STEP_GAP, 14)
                yield Picture(arrow, "icons/next.png", theme.BRASS)

    def _visit(self, folder: Path, or_else: Path | None = None) -> None:
        self.folder, self._items = folder, []
        self.scene.focus = self.scene.focus or self.field
        self.list.reset(0)
        self.list.empty_text = ""
        self._listing.play(self._list(folder, or_else))

    def _list(self, folder: Path, or_else: Path | None) -> Script:
        found = yield from self.app.disk_task(partial(browsing.items_in, folder))
        if not isinstance(found, OSError):
            self._items = found
            self.list.reset(len(found))
            self.list.empty_text = Phrase("This folder is empty.")
        elif or_else:
            self._visit(or_else)
        else:
            cause = cause_of(found)
            self.list.empty_text = Phrase("This folder cannot be read: {cause}", cause=cause)

    def _row(self, index: int) -> Row:
        name, is_folder = self._items[index]
        return Row([name], "folder", theme.GOLD) if is_folder else Row([name], "file")

    def _open(self, index: int) -> None:
        name, is_folder = self._items[index]
        if is_folder:
            self.app.clicks.note_change()
        (self._visit if is_folder else self._on_click)(self.folder / name)

    def _enter(self) -> None:
        typed = os.path.expanduser(self.field.text.strip().strip('"'))
        path = Path(os.path.normpath(self.folder / typed))
        if self.folder == ALL_DRIVES and not path.drive:
            self.app.tell(Phrase("Choose a drive first."))
        elif not self._is_looking:
            self._screen.request.play(self._follow(path))

    def _follow(self, path: Path) -> Script:
        # os.path's tests, unlike Path's, never raise.
        if (yield from self.app.disk_task(partial(os.path.isdir, path))):
            self.field.text = ""
            self._visit(path)
        else:
            yield from self._choose(path)
