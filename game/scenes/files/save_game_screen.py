"""Naming a file for a game, which may be one that holds other games."""

from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

from game.language import Phrase, as_sentence, current
from game.records import Notation
from game.records.notation.style import MoveStyle
from game.records.saving import save_plan
from game.records.saving.existing_file import ExistingFile
from game.records.saving.origin import Origin
from game.records.saving.save_plan import SavePlan
from game.records.saving.writing import FileFormat, TextEncoding
from game.scenes.choices import NOTATIONS, choice_row
from game.scenes.files.browser import Browser, with_suffix
from game.scenes.files.file_saver import FileSaver
from game.scenes.places import Answer, ToSaveGame
from game.scenes.screen import Screen, ScreenContext, page
from game.ui.core.scripts import Script
from game.ui.draw import theme
from game.ui.draw.layout import Box, columns, cut_bottom, inset
from game.ui.widgets.widget import Label, Panel, Widget


class SaveGameScreen(Screen):
    """The file browser, for saving a game, with a choice of format, encoding and notation."""

    def __init__(self, context: ScreenContext, place: ToSaveGame) -> None:
        super().__init__(context)
        self._place = place
        self._format, self._notation = FileFormat.PGN, Notation.ICCS
        self._encoding = TextEncoding.UTF8
        self._file_saver = FileSaver(self)
        folder = place.origin.path.parent if place.origin else None
        self._browser = Browser(self, self._choose, self._suggest, folder)
        self._browser.field.suggest(place.stem + self._format.suffix)

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Save as"))
        yield (panel := Panel(cut_bottom(area, 130, 14)))
        options = inset(panel.box, 16, 10)
        advice = cut_bottom(options, 26)
        verb = Phrase("Saving…") if self._file_saver.is_busy else Phrase("Save")
        yield from self._browser.widgets(area, verb)
        yield from self._options(*columns(options, (3.2, 2, 4.8), 16))
        if cause := self._format.why_not_for(self._place.record):
            yield Label(advice, as_sentence(cause), theme.SMALL, theme.BAD)
        else:
            yield Label(advice, self._advice(), theme.SMALL, theme.MUTED)

    def _options(self, left: Box, middle: Box, right: Box) -> Iterator[Widget]:
        forms = [(form.label, form) for form in FileFormat]
        yield from choice_row(left, Phrase("Format"), forms, self._format, self._set_format)
        if self._format is not FileFormat.XQF:
            codes = [(code.upper(), code) for code in TextEncoding]
            yield from choice_row(
                middle, Phrase("Encoding"), codes, self._encoding, self._set_encoding
            )
        if self._format is FileFormat.PGN:
            notations = [(NOTATIONS[notation], notation) for notation in Notation]
            title, chosen = Phrase("Notation"), self._notation
            yield from choice_row(right, title, notations, chosen, self._set_notation)

    def _advice(self) -> Phrase:
        if self._format is FileFormat.XQF:
            return Phrase("XQF holds one game, for XQStudio and most Chinese programs.")
        if self._format is FileFormat.PGN and self._notation in (Notation.WXF, Notation.VIETNAMESE):
            return Phrase("Some programs cannot read this notation. ICCS is the safest.")
        return Phrase("Choose GBK for an older Chinese program.")

    def _set_format(self, form: FileFormat) -> None:
        field = self._browser.field
        stem = field.text[:-4] if self._format_of(field.text) else field.text
        self._format, self.focus = form, field
        field.suggest((stem or self._place.stem) + form.suffix)

    def _set_notation(self, notation: Notation) -> None:
        self._notation = notation

    def _set_encoding(self, code: TextEncoding) -> None:
        self._encoding = code

    def _format_of(self, name: str) -> FileFormat | None:
        return next((form for form in FileFormat if name.lower().endswith(form.suffix)), None)

    def _suggest(self, path: Path) -> None:
        self._format = self._format_of(path.name) or self._format
        self._browser.field.suggest(path.name)

    def _choose(self, path: Path) -> Script:
        self._format = self._format_of(path.name) or self._format
        if cause := self._format.why_not_for(self._place.record):
            self.ask(Phrase("Nothing was saved"), as_sentence(cause), (Phrase("OK"), None))
            return
        path = with_suffix(path, self._format.suffix, is_text=self._format is not FileFormat.XQF)
        self._decide(path, (yield from self._browser.inspect_file(path)))

    def _decide(self, path: Path, file: ExistingFile | None) -> None:
        record, origin = self._place.record, self._place.origin
        style = MoveStyle(self._notation, current().traditional)

        def way(plan: Callable[..., SavePlan], *arguments: object) -> Callable[[], None]:
            return partial(self._file_saver.write, path, partial(plan, *arguments), self._saved)

        new_file = (path, record, self._format, style, self._encoding, file and file.stamp, origin)
        afresh = way(save_plan.plan_new_file, *new_file)
        if not file:
            afresh()
            return
        answers: list[Answer] = []
        if file.games <= 1:
            answers.append((Phrase("Replace"), afresh))
        elif file.takes_games and origin and origin.file == file.real_path:
            replace = way(save_plan.plan_replacement, origin, record)
            answers.append((Phrase("Replace this game only"), replace))
        if file.takes_games and self._format.holds_several:
            add = way(save_plan.plan_addition, path, record, style)
            answers.append((Phrase("Add the game to it"), add))
        if file.games <= 1:
            self.warn(Phrase("Replace this file?"), file.description, *answers)
        elif answers:
            self.warn(Phrase("This file is a collection"), file.description, *answers)
        else:
            text = Phrase("{contents} Choose another name.", contents=file.description)
            self.warn(Phrase("This file is a collection"), text)

    def _saved(self, origin: Origin) -> None:
        self._browser.done(origin.path)
        self._place.on_saved(origin)
