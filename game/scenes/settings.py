"""The settings. Each takes effect, and is saved, as it is clicked."""

import os
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from game import language
from game.language import Phrase
from game.records import Notation
from game.rules import Kind, Piece, Side
from game.scenes.files import PickFile
from game.scenes.names import NOTATIONS, PIECE_SETS
from game.scenes.screen import Screen, page
from game.storage.settings import Aids
from game.storage.terms import OWN_ENGINE
from game.ui.core.app import INSTALL_A_FONT, App
from game.ui.draw import theme
from game.ui.draw.layout import BUTTON_HEIGHT, Box, columns, cut_right, cut_top
from game.ui.widgets.basic import Button, Widget, Words, caption, choices
from game.ui.widgets.text_field import TextField

if TYPE_CHECKING:
    from game.scenes.director import Director

_OFF_ON = ((Phrase("Off"), False), (Phrase("On"), True))
_SPEEDS = ((Phrase("Slow"), 60), (Phrase("Normal"), 100), (Phrase("Fast"), 170))
_AIDS = (
    (Phrase("Never"), Aids.NEVER),
    (Phrase("Levels 1 and 2"), Aids.FIRST_LEVELS),
    (Phrase("Always"), Aids.ALWAYS),
)
_ROW_GAP = 17
_LONGEST_NAME = 40


def language_choices(app: App, box: Box) -> Iterator[Widget]:
    """A language that no installed font can draw is named in English, and says what to install."""
    known = [language.load(code) for code in language.codes()]
    usable = [each for each in known if app.canvas.typesetter.fonts.can_draw(each.letters)]

    def choose(chosen: language.Language) -> None:
        if chosen in usable:
            app.change_settings(language=chosen.code)
        else:
            app.tell(INSTALL_A_FONT)

    options = [(each.name if each in usable else each.english_name, each) for each in known]
    return choices(box, options, language.current(), choose)


class SettingsScreen(Screen):
    def __init__(self, go: "Director") -> None:
        super().__init__(go)
        self.name = TextField(Phrase("Not set"), self._leave_name, self._keep_name)
        self.name.text, self.name.longest = self.app.settings.player_name, _LONGEST_NAME

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Settings"))
        left, right = columns(area, 2, 40)
        yield caption(left, Phrase("Language"))
        yield from language_choices(self.app, cut_top(left, BUTTON_HEIGHT, _ROW_GAP))
        yield caption(left, Phrase("Your name, for the games that you share"))
        yield self.name.at(cut_top(left, BUTTON_HEIGHT, _ROW_GAP))
        yield from self._piece_sets(left)
        themes = [(look.name, name) for name, look in theme.BOARD_THEMES.items()]
        yield from self._row(left, Phrase("Board"), "theme", themes)
        yield caption(left, Phrase("Notation"))
        notations = [(Phrase("Automatic"), ""), *((name, n.value) for n, name in NOTATIONS.items())]
        row = cut_top(left, BUTTON_HEIGHT, _ROW_GAP)
        yield from choices(row, notations, self.app.settings.notation, self._set_notation)
        yield from self._row(left, Phrase("Larger text"), "larger_text", _OFF_ON)
        yield from self._volume(right)
        yield from self._row(right, Phrase("Animation speed"), "animation_speed", _SPEEDS)
        yield from self._row(right, Phrase("Reduced motion"), "reduced_motion", _OFF_ON)
        aids = Phrase("Warn of pieces in danger, and offer take-backs")
        yield from self._row(right, aids, "aids", _AIDS)
        yield from self._row(right, Phrase("Show the evaluation"), "show_evaluation", _OFF_ON)
        yield from self._engine(right)

    def _row(
        self, area: Box, title: Words, name: str, options: Sequence[tuple[Words, object]]
    ) -> Iterator[Widget]:
        yield caption(area, title)
        row, value = cut_top(area, BUTTON_HEIGHT, _ROW_GAP), getattr(self.app.settings, name)
        yield from choices(row, options, value, lambda new: self.app.change_settings(**{name: new}))

    def _piece_sets(self, area: Box) -> Iterator[Widget]:
        yield caption(area, Phrase("Pieces"))
        cells = columns(cut_top(area, BUTTON_HEIGHT, _ROW_GAP), len(PIECE_SETS), 8)
        for cell, (piece_set, name) in zip(cells, PIECE_SETS.items(), strict=True):
            yield Button(
                cell,
                name,
                self.app.setter("piece_set", piece_set),
                pieces=[Piece(Side.BLACK, Kind.HORSE)],
                piece_set=piece_set,
                chosen=piece_set is self.app.settings.piece_set,
                size=16,
            )

    def _volume(self, area: Box) -> Iterator[Widget]:
        settings = self.app.settings
        options: list[tuple[Words, int]] = [(Phrase("Off"), 0)]
        options += [(f"{share}%", share) for share in (25, 50, 75, 100)]
        yield caption(area, Phrase("Volume"))
        volume = 0 if settings.muted else settings.volume
        yield from choices(
            cut_top(area, BUTTON_HEIGHT, _ROW_GAP), options, volume, self._set_volume
        )

    def _engine(self, area: Box) -> Iterator[Widget]:
        yield caption(area, Phrase("Your own engine (UCI or UCCI)"))
        row, path = cut_top(area, BUTTON_HEIGHT, _ROW_GAP), self.app.settings.engine_path
        if not path:
            yield Button(row, Phrase("Choose its program"), self._pick_engine, size=16)
            return
        remove = cut_right(row, 52, 8)
        yield Button(row, Path(path).name, self._pick_engine, size=16)
        yield Button(remove, Phrase("Remove"), partial(self._set_engine, ""), icon="close")
        analysts = ((Phrase("Built-in bot"), False), (Phrase("Your engine"), True))
        yield from self._row(
            area, Phrase("Hints and review come from"), "engine_analyses", analysts
        )

    def _keep_name(self) -> None:
        self.app.change_settings(player_name=self.name.text.strip())

    def _leave_name(self) -> None:
        self.focus = None

    def _set_notation(self, notation: str) -> None:
        if notation and not self.app.can_write(Notation(notation)):
            self.app.tell(INSTALL_A_FONT)
        else:
            self.app.change_settings(notation=notation)

    def _set_volume(self, volume: int) -> None:
        self.app.change_settings(muted=not volume, volume=volume or self.app.settings.volume)
        self.app.audio.play("move")

    def _pick_engine(self) -> None:
        title = Phrase("Choose the engine’s program")
        self.app.push(PickFile(self.go, title, self._take_engine))

    def _take_engine(self, path: Path) -> None:
        if os.access(path, os.X_OK):
            self._set_engine(str(path))
        else:
            self.app.tell(Phrase("{path} is not a program that can be run.", path=path.name))

    def _set_engine(self, path: str) -> None:
        opponent = self.app.settings.opponent
        gone = opponent == OWN_ENGINE and not path
        self.app.change_settings(engine_path=path, opponent=1 if gone else opponent)
