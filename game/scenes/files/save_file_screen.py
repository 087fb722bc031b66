"""Naming a file to write, and writing it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.language import Phrase
from game.records import RecordError
from game.records.saving.save_plan import write_unless_changed
from game.scenes.files.browser import Browser, with_suffix
from game.scenes.places import ToSaveFile
from game.scenes.screen import Screen, ScreenContext, page
from game.system.files.browsing import FileStamp
from game.system.tasks import Steps
from game.ui.core.scripts import Script
from game.ui.draw.layout import Box
from game.ui.widgets.widget import Widget


class SaveFileScreen(Screen):
    """The file browser, for saving ready-made text or bytes, such as a FEN or a diagram."""

    def __init__(self, context: ScreenContext, place: ToSaveFile) -> None:
        super().__init__(context)
        name, content, self._on_saved = place
        self._suffix, self._is_text = Path(name).suffix, isinstance(content, str)
        self._data = content.encode() if isinstance(content, str) else content
        self._browser = Browser(self, self._choose, self._suggest)
        self._browser.field.suggest(place.name)

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Save as"))
        yield from self._browser.widgets(area, Phrase("Save"))

    def _suggest(self, path: Path) -> None:
        self._browser.field.suggest(path.name)

    def _choose(self, path: Path) -> Script:
        def save() -> None:
            self.app.play_save(path.name, self._write(path, file.stamp if file else None))

        path = with_suffix(path, self._suffix, self._is_text)
        file = yield from self._browser.inspect_file(path)
        if file:
            label = Phrase("Replace them all") if file.games > 1 else Phrase("Replace")
            self.warn(Phrase("Replace this file?"), file.description, (label, save))
        else:
            save()

    def _write(self, path: Path, replaces: FileStamp | None) -> Steps[bool]:
        try:
            yield from self.app.disk_task(partial(write_unless_changed, path, self._data, replaces))
        except RecordError as error:
            cause = error.message
            self.app.tell(Phrase("Cannot save {name}: {cause}", name=path.name, cause=cause))
            return False
        self._browser.done(path)
        self.app.tell(Phrase("Saved as {path}", path=path), passing=True)
        self._on_saved(path)
        return True
