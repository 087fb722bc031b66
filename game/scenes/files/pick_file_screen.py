"""Choosing a file that exists."""

import os
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.language import Phrase
from game.scenes.files.browser import Browser
from game.scenes.places import ToPickFile
from game.scenes.screen import Screen, ScreenContext, page
from game.system.files.browsing import ALL_DRIVES
from game.ui.core.scripts import Script
from game.ui.draw.layout import BUTTON_HEIGHT, Box, cut_right, cut_top
from game.ui.widgets.buttons import Button
from game.ui.widgets.widget import Widget


class PickFileScreen(Screen):
    """The file browser, for opening a game or choosing an engine's file."""

    def __init__(self, context: ScreenContext, place: ToPickFile) -> None:
        super().__init__(context)
        self._title, self._on_pick, self._is_game_file, self._takes_folder = place
        engine = "" if self._is_game_file else self.app.computer.engine_path
        folder = Path(engine).parent if engine else None
        self._browser = Browser(self, self._choose, folder=folder)

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        top = cut_top(area, BUTTON_HEIGHT, 16)
        whole = cut_right(top, 290)
        yield from self.header(top, self._title)
        if self._takes_folder:
            take = None if self._browser.folder == ALL_DRIVES else self._pick_folder
            yield Button(whole, Phrase("Open this whole folder"), take, symbol="folder")
        yield from self._browser.widgets(area, Phrase("Open"))

    def _pick_folder(self) -> None:
        self._browser.done(self._browser.folder)
        self._on_pick(self._browser.folder)

    def _choose(self, path: Path) -> Script:
        if not (yield from self.app.disk_task(partial(os.path.isfile, path))):
            self.app.tell(Phrase("There is no file called {name} here.", name=path.name))
            return
        if self._is_game_file:
            self._browser.done(path)
        else:
            self.back()
        self._on_pick(path)


def pick_file(context: ScreenContext, place: ToPickFile) -> PickFileScreen | None:
    """Open the file browser, unless it is on top already."""
    return None if isinstance(context.stack.top, PickFileScreen) else PickFileScreen(context, place)
