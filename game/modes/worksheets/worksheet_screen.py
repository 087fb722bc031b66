"""Choosing the problems of a worksheet, and saving its page."""

import re
import webbrowser
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from game.language import Phrase, as_sentence
from game.modes.worksheets.page.sheets import worksheet_html
from game.modes.worksheets.problems import SheetProblem
from game.modes.worksheets.sources import ProblemOffer, read_problems
from game.modes.worksheets.ticks import write_ticks
from game.modes.worksheets.widgets.problem_picker import ProblemPicker, named_field
from game.modes.worksheets.widgets.source_picker import Source, SourceKind, SourcePicker
from game.records import RecordError
from game.scenes import keys
from game.scenes.places import ToSaveFile, ToWorksheet
from game.scenes.screen import Screen, ScreenContext
from game.system.tasks import Steps, in_background
from game.ui.core.scene import Shortcuts
from game.ui.core.scripts import Script, ScriptPlayer
from game.ui.draw import theme
from game.ui.draw.layout import (
    Box,
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    wide_page,
)
from game.ui.scenery.panorama import Light
from game.ui.widgets.buttons import Button
from game.ui.widgets.landscape import Landscape
from game.ui.widgets.text_input.text_field import TextField
from game.ui.widgets.widget import Action, Heading, Label, Panel, Widget, Words

_LIGHT = Light((176, 168, 176))
_LONGEST_TITLE = 60  # characters: two lines of a sheet, even in Chinese


class WorksheetScreen(Screen):
    """A source at the left, its problems to tick at the right, and a title to save them under."""

    toasts_top = 84.0

    def __init__(self, context: ScreenContext, place: ToWorksheet) -> None:
        super().__init__(context)
        self.title = TextField("", self._save)
        self.title.longest = _LONGEST_TITLE
        self._suggested_title = ""
        self._why_empty: Words = ""  # blank while the problems are being listed
        self._saved: Path | None = None
        self._listing = ScriptPlayer(self)
        self.problems = ProblemPicker(self)
        self.sources = SourcePicker(self, place, self._open)

    @property
    def is_ready(self) -> bool:
        """Whether the source has been listed, and the problems in view have been read."""
        return bool(self._why_empty) and not self.problems.is_reading

    def shortcuts(self) -> Shortcuts:
        return {keys.SHARE: self._save}

    def build(self, area: Box) -> Iterator[Widget]:
        yield Landscape(area, "pei", self.app.ambience, _LIGHT)
        area = wide_page(area)
        left = cut_left(area, 300 + (area.w - 1000) * 0.25, 22)
        yield from self.header(left, Phrase("Worksheet"))
        yield from self.sources.widgets(left)
        if self.problems.problems:
            foot = cut_bottom(area, 56, 16)
            yield from self.problems.widgets(area)
            yield from self._save_row(foot)
        else:
            yield from self._notice(centred(area, 480, 230))

    def _save_row(self, row: Box) -> Iterator[Widget]:
        save = self._save if self._can_save else None
        label = Phrase("Preparing…") if self.request.playing else Phrase("Save the page")
        yield Button(cut_right(row, 230, 12), label, save, primary=True, size=theme.LARGE)
        if self._saved:
            browse, tip = self._browse(self._saved), Phrase("Open in the browser")
            yield Button(cut_right(row, 110, 12), Phrase("Open"), browse, symbol="file", tip=tip)
        yield from named_field(row, Phrase("Title"), self.title)

    def _notice(self, box: Box) -> Iterator[Widget]:
        if not self._why_empty:
            yield Heading(box, Phrase("Opening…"), 30)
            return
        yield Panel(box)
        inner = inset(box, 26, 20)
        yield Heading(cut_top(inner, 40), Phrase("Nothing to print yet"), 30, theme.GOLD)
        if self.sources.kind is not SourceKind.THEME:  # which is never empty
            themes = partial(self.sources.pick_kind, SourceKind.THEME)
            way_on = centred(cut_bottom(inner, 52), 280, 52)
            yield Button(way_on, Phrase("Choose a theme"), themes, primary=True)
        yield Label(inner, as_sentence(self._why_empty), align="centre", wrapped=True)

    def _open(self, source: Source) -> None:
        """Show another source. A title that the player has typed stays."""
        is_typed = self.title.text not in ("", self._suggested_title)
        self._suggested_title = _title_for(source, self.app.settings.player_name)
        if not is_typed:
            self.title.text = self._suggested_title
        self.request.cancel()
        self._listing.play(self._list(source))

    def _list(self, source: Source) -> Script:
        self._why_empty = ""
        self.problems.show(ProblemOffer())
        try:
            self.problems.show((yield from in_background(source.make_offer)))
            self._why_empty = source.if_empty
        except RecordError as error:
            self._why_empty = error.message

    @property
    def _can_save(self) -> bool:
        return bool(self.problems.ticked) and not (self.problems.fault or self.request.playing)

    def _save(self) -> None:
        if self._can_save:
            self.request.play(self._read_and_save())

    def _read_and_save(self) -> Script:
        """Ask first if a ticked problem cannot be read, since it would be left out."""
        read = partial(read_problems, self.problems.problems, sorted(self.problems.ticked))
        found = yield from in_background(read)
        problems = [each for each in found.values() if isinstance(each, SheetProblem)]
        errors = {number: it for number, it in found.items() if isinstance(it, RecordError)}
        if not errors:
            yield from self._ask_where(problems)
            return
        title = Phrase("Some problems cannot be read")
        numbers = Phrase("Numbers: {numbers}", numbers=write_ticks(errors))
        text = f"{numbers}\n{as_sentence(errors[min(errors)].message)}"
        go_on = (Phrase("Leave them out"), lambda: self.request.play(self._ask_where(problems)))
        self.warn(title, text, *[go_on] * bool(problems))

    def _ask_where(self, problems: list[SheetProblem]) -> Script:
        title = self.title.text.strip() or self._suggested_title
        style = self.app.settings.piece_set, self.app.formal_notation
        page = yield from in_background(lambda: worksheet_html(title, problems, *style).encode())
        stem = "-".join(re.findall(r"\w+", title)) or "worksheet"
        self.go(ToSaveFile(f"{stem}.html", page, self._offer_browser))

    def _offer_browser(self, path: Path) -> None:
        self._saved = path
        if self.context.stack.top is self:  # the player has not gone on during a slow save
            self.ask(
                Phrase("Ready to print"),
                Phrase("Open the page, and print it from the browser on A4 or Letter paper."),
                (Phrase("Open in the browser"), self._browse(path)),
                (Phrase("Done"), None),
            )

    def _browse(self, path: Path) -> Action:
        def script() -> Steps[None]:
            if not (yield from in_background(lambda: webbrowser.open(path.absolute().as_uri()))):
                self.app.tell(Phrase("No browser was found. The page is {path}", path=path))

        return lambda: self.app.play(script())


def _title_for(source: Source, player: str) -> str:
    """The source and the player, if they have a name. A long book's name gives way to theirs."""
    ending = f" · {player}"[: _LONGEST_TITLE // 2] if player else ""
    return " ".join(str(source.title).split())[: _LONGEST_TITLE - len(ending)] + ending
