"""Naming a file to write, and writing it."""

from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.language import Phrase
from game.records import RecordError
from game.records.saving.existing_file import ExistingFile
from game.records.saving.save_plan import write_unless_changed
from game.scenes.files.browser import Browser, with_suffix
from game.scenes.places import ToSaveFile
from game.scenes.screen import Screen, ScreenContext, page
from game.system.files.browsing import FileStamp
from game.ui.draw.layout import Box
from game.ui.widgets.basic import Widget


class SaveFileScreen(Screen):
    def __init__(self, context: ScreenContext, place: ToSaveFile) -> None:
        super().__init__(context)
        name, content = place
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

    def _choose(self, path: Path) -> None:
        path = with_suffix(path, self._suffix, self._is_text)
        self._browser.inspect_file(path, partial(self._decide, path))

    def _decide(self, path: Path, file: ExistingFile | None) -> None:
        if not file:
            self._write(path, None)
            return
        label = Phrase("Replace them all") if file.games > 1 else Phrase("Replace")
        replace = partial(self._write, path, file.stamp)
        self.warn(Phrase("Replace this file?"), file.description, (label, replace))

    def _write(self, path: Path, replaces: FileStamp | None) -> None:
        def write() -> Phrase | None:
            try:
                write_unless_changed(path, self._data, replaces)
            except RecordError as error:
                return error.message
            return None

        self.app.run_save(path.name, write, partial(self._report, path))

    def _report(self, path: Path, failure: Phrase | None) -> bool:
        if failure:
            self.app.tell(Phrase("Cannot save {name}: {cause}", name=path.name, cause=failure))
        else:
            self._browser.done(path)
            self.app.tell(Phrase("Saved as {path}", path=path), passing=True)
        return not failure
