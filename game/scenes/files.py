"""A plain file browser, for opening and for saving."""

import os
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import Future
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.language import Phrase
from game.scenes.screen import Screen, page
from game.storage.folder import write_atomically
from game.ui import theme
from game.ui.job import in_background
from game.ui.layout import BUTTON_HEIGHT, Box, cut_bottom, cut_left, cut_right, cut_top
from game.ui.lists import ListView, Row
from game.ui.text_field import TextField
from game.ui.widgets import Action, Button, Label, Widget, Words

if TYPE_CHECKING:
    from game.scenes.director import Director

_LONGEST_PATH_SHOWN = 70
_DOUBLE_CLICK_SECONDS = 0.45


class FileBrowser(Screen):
    """os.path's tests are used here because, unlike Path's, they never raise."""

    def __init__(self, go: "Director", title: Words, verb: Words) -> None:
        super().__init__(go)
        self.title, self.verb = title, verb
        self.field = TextField(Phrase("A file’s name, or a whole path"), self._enter)
        self.list = ListView([1], self._row, self._open)
        self.focus = self.field
        self._entries: list[tuple[bool, str]] = []
        self._listing: Future[list[tuple[bool, str]]] | None = None
        self._steady_at = 0.0
        last = self.app.settings.last_folder
        self._visit(Path(last) if os.path.isdir(last) else Path.home())

    def choose(self, path: Path) -> None:
        raise NotImplementedError

    def click_file(self, path: Path) -> None:
        self.choose(path)

    def done(self, path: Path) -> None:
        self.app.change_settings(last_folder=str(path.parent))
        self.back()

    def update(self, seconds: float) -> None:
        if self._listing and self._listing.done():
            try:
                self._entries = self._listing.result()
                self.list.empty_text = Phrase("This folder is empty.")
            except OSError as error:
                cause = error.strerror
                self.list.empty_text = Phrase("This folder cannot be read: {cause}", cause=cause)
            self._listing = None
            self.list.reset(len(self._entries))
            self.app.redraw()

    def shortcuts(self) -> Mapping[str, Action | None]:
        return {"escape": self.back, "backspace": partial(self._visit, self.folder.parent)}

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, self.title)
        where, entry = cut_top(area, BUTTON_HEIGHT), cut_bottom(area, BUTTON_HEIGHT)
        up = self.shortcuts()["backspace"]
        yield Button(cut_left(where, 52, 16), Phrase("Parent folder"), up, icon="up")
        name = str(self.folder)
        name = name if len(name) <= _LONGEST_PATH_SHOWN else f"…{name[-_LONGEST_PATH_SHOWN:]}"
        yield Label(where, name, colour=theme.MUTED)
        yield self.list.at(area)
        confirm = cut_right(entry, 170)
        yield self.field.at(entry)
        yield Button(confirm, self.verb, self._enter if self.field.text else None, primary=True)

    def _visit(self, folder: Path) -> None:
        self.folder, self._entries = folder, []
        self.list.reset(0)
        self.list.empty_text = ""
        self._listing = in_background(partial(_list_folder, folder))

    def _row(self, index: int) -> Row:
        is_folder, name = self._entries[index]
        return Row([name], "folder", theme.GOLD) if is_folder else Row([name], "file")

    def _open(self, index: int) -> None:
        is_folder, name = self._entries[index]
        # The second half of a double click would open whatever has appeared under the pointer.
        if not self.app.keyboard_in_use and self.app.timeline.now < self._steady_at:
            return
        if is_folder:
            self._steady_at = self.app.timeline.now + _DOUBLE_CLICK_SECONDS
        (self._visit if is_folder else self.click_file)(self.folder / name)

    def _enter(self) -> None:
        typed = os.path.expanduser(self.field.text.strip().strip('"'))
        path = Path(os.path.normpath(self.folder / typed))
        if os.path.isdir(path):
            self.field.text = ""
            self._visit(path)
        else:
            self.choose(path)


class PickFile(FileBrowser):
    def __init__(self, go: "Director", title: Words, on_pick: Callable[[Path], object]) -> None:
        super().__init__(go, title, Phrase("Open"))
        self._on_pick = on_pick

    def choose(self, path: Path) -> None:
        if os.path.isfile(path):
            self.done(path)
            self._on_pick(path)
        else:
            self.app.tell(Phrase("There is no file called {name} here.", name=path.name))


class SaveFile(FileBrowser):
    def __init__(self, go: "Director", name: str, text: str) -> None:
        super().__init__(go, Phrase("Save as"), Phrase("Save"))
        self.field.suggest(name)
        self._suffix = Path(name).suffix
        self._text = text

    def click_file(self, path: Path) -> None:
        self.field.suggest(path.name)

    def choose(self, path: Path) -> None:
        path = path if path.suffix else path.with_suffix(self._suffix)
        if not os.path.lexists(path):
            self._write(path)
            return
        self.go.ask(
            Phrase("Replace this file?"),
            path.name,
            (Phrase("Replace"), partial(self._write, path)),
            (Phrase("Cancel"), None),
        )

    def _write(self, path: Path) -> None:
        try:
            write_atomically(path, self._text.encode())
        except OSError as error:
            self.app.tell(
                Phrase("Cannot save {name}: {cause}", name=path.name, cause=error.strerror)
            )
        else:
            self.done(path)
            self.app.tell(Phrase("Saved as {path}", path=path))


def _list_folder(folder: Path) -> list[tuple[bool, str]]:
    """Whether each visible entry is a folder, and its name; folders first."""
    names = [path.name for path in folder.iterdir() if not path.name.startswith(".")]
    entries = [(os.path.isdir(folder / name), name) for name in names]
    return sorted(entries, key=lambda entry: (not entry[0], entry[1].casefold()))
