"""A plain file browser, for opening and for saving. It looks at the disk only through errands."""

import os
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game.language import Phrase
from game.scenes.screen import Screen, page
from game.storage import browsing
from game.storage.browsing import ALL_DRIVES, Item
from game.storage.folder import cause_of
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_bottom, cut_left, cut_right, cut_top
from game.ui.widgets.basic import Action, Button, Label, Widget, Words
from game.ui.widgets.lists import ListView, Row
from game.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from game.scenes.director import Director

_LONGEST_PATH_SHOWN = 70


class FileBrowser(Screen):
    """os.path's tests are used here because, unlike Path's, they never raise."""

    def __init__(self, go: "Director", title: Words, verb: Words) -> None:
        super().__init__(go)
        self.title, self.verb = title, verb
        self.field = TextField(Phrase("A file’s name, or a whole path"), self._enter)
        self.list = ListView([1], self._row, self._open)
        self._items: list[Item] = []
        last = self.app.settings.last_folder
        self._visit(Path(last) if last else Path.home(), or_else=Path.home())

    def choose(self, path: Path) -> None:
        raise NotImplementedError

    def click_file(self, path: Path) -> None:
        self.choose(path)

    def done(self, path: Path) -> None:
        self.app.change_settings(last_folder=str(path.parent))
        self.back()

    def ask_disk(self, question: Callable[[], bool], yes: Action, no: Action) -> None:
        def answered(answer: bool) -> None:
            if self.is_on_top:
                (yes if answer else no)()

        self.app.run_errand(question, answered)

    def shortcuts(self) -> Mapping[str, Action | None]:
        above = browsing.folder_above(self.folder)
        return {"escape": self.back, "backspace": partial(self._visit, above) if above else None}

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, self.title)
        where, entry = cut_top(area, BUTTON_HEIGHT), cut_bottom(area, BUTTON_HEIGHT)
        up = self.shortcuts()["backspace"]
        yield Button(cut_left(where, 52, 16), Phrase("Parent folder"), up, icon="up")
        name = str(Phrase("All drives") if self.folder == ALL_DRIVES else self.folder)
        name = name if len(name) <= _LONGEST_PATH_SHOWN else f"…{name[-_LONGEST_PATH_SHOWN:]}"
        yield Label(where, name, colour=theme.MUTED)
        yield self.list.at(area)
        confirm = cut_right(entry, 170)
        yield self.field.at(entry)
        yield Button(confirm, self.verb, self._enter if self.field.text else None, primary=True)

    def _visit(self, folder: Path, or_else: Path | None = None) -> None:
        self.folder, self._items = folder, []
        self.focus = self.focus or self.field
        self.list.reset(0)
        self.list.empty_text = ""
        self.app.run_errand(
            partial(browsing.items_in, folder), partial(self._show, folder, or_else)
        )

    def _show(self, folder: Path, or_else: Path | None, found: list[Item] | OSError) -> None:
        if folder != self.folder:
            return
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
        (self._visit if is_folder else self.click_file)(self.folder / name)

    def _enter(self) -> None:
        typed = os.path.expanduser(self.field.text.strip().strip('"'))
        path = Path(os.path.normpath(self.folder / typed))
        if self.folder == ALL_DRIVES and not path.drive:
            self.app.tell(Phrase("Choose a drive first."))
        else:
            go_in, choose = partial(self._go_in, path), partial(self.choose, path)
            self.ask_disk(partial(os.path.isdir, path), go_in, choose)

    def _go_in(self, folder: Path) -> None:
        self.field.text = ""
        self._visit(folder)


class PickFile(FileBrowser):
    def __init__(self, go: "Director", title: Words, on_pick: Callable[[Path], object]) -> None:
        super().__init__(go, title, Phrase("Open"))
        self._on_pick = on_pick

    def choose(self, path: Path) -> None:
        missing = Phrase("There is no file called {name} here.", name=path.name)
        pick, refuse = partial(self._pick, path), partial(self.app.tell, missing)
        self.ask_disk(partial(os.path.isfile, path), pick, refuse)

    def _pick(self, path: Path) -> None:
        self.done(path)
        self._on_pick(path)


class SaveFile(FileBrowser):
    def __init__(self, go: "Director", name: str, text: str) -> None:
        super().__init__(go, Phrase("Save as"), Phrase("Save"))
        self.field.suggest(name)
        self._suffix = Path(name).suffix
        self._text = text

    def click_file(self, path: Path) -> None:
        self.field.suggest(path.name)

    def choose(self, path: Path) -> None:
        # A full stop in a name such as "Wang vs. Li" begins no suffix.
        if path.suffix.lower() not in (self._suffix, ".txt"):
            path = Path(f"{str(path).rstrip('.')}{self._suffix}")
        ask, write = partial(self._ask_to_replace, path), partial(self._write, path)
        self.ask_disk(partial(os.path.lexists, path), ask, write)

    def _ask_to_replace(self, path: Path) -> None:
        self.go.ask(
            Phrase("Replace this file?"),
            path.name,
            (Phrase("Replace"), partial(self._write, path)),
            (Phrase("Cancel"), None),
        )

    def _write(self, path: Path) -> None:
        write = partial(browsing.save_as, path, self._text.encode())
        self.app.run_errand(write, partial(self._written, path))

    def _written(self, path: Path, error: Exception | None) -> None:
        if error:
            self.app.tell(
                Phrase("Cannot save {name}: {cause}", name=path.name, cause=cause_of(error))
            )
        else:
            self.done(path)
            self.app.tell(Phrase("Saved as {path}", path=path))
