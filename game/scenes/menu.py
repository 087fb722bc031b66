"""The menu: an opponent, a side and one button. Everything else is a level below."""

from collections.abc import Iterator, Mapping
from functools import partial
from pathlib import Path

from game.bot.characters import characters
from game.language import Phrase
from game.rules import Kind, Piece, Side
from game.scenes.menu_art import OpponentCard, TiltedBoard
from game.scenes.names import SIDE_CHOICES
from game.scenes.screen import Screen
from game.storage.settings import PieceSet
from game.storage.terms import OWN_ENGINE, Terms
from game.ui.draw import theme
from game.ui.draw.layout import Box, centred, columns, cut_left, cut_right, cut_top, grid, inset
from game.ui.widgets.basic import Action, Button, Label, Picture, Widget, button_row, choices


class Menu(Screen):
    def play(self) -> None:
        self.go.play(Terms(self.app.settings.opponent, self.app.settings.side))

    def shortcuts(self) -> Mapping[str, Action | None]:
        levels = {str(level.level): partial(self._choose, level.level) for level in characters()}
        return {**levels, str(OWN_ENGINE): self._choose_engine, "c": self._continue}

    @property
    def _continue(self) -> Action | None:
        unfinished = self.app.store.game_to_continue()
        return partial(self.go.resume, unfinished) if unfinished else None

    def build(self, area: Box) -> Iterator[Widget]:
        content = centred(inset(area, 34, 20), 1100, 654)
        right = cut_right(content, 690, 24)
        yield from self._title(content, area)
        top = cut_top(right, 40, 10)
        tools = [cut_right(top, 46, 8) for _ in range(4)]
        engine = cut_right(top, 190, 8) if self.app.settings.engine_path else None
        yield Label(top.move(2, 6), Phrase("Choose your opponent"), 16, theme.MUTED)
        yield from self._opponents(cut_top(right, 424, 22), engine)
        sides, play = columns(cut_top(right, 64, 30), 2)
        yield from choices(inset(sides, 0, 7), SIDE_CHOICES, self.app.settings.side, self._take)
        yield Button(play, Phrase("Play"), self.play, primary=True, size=25)
        yield from button_row(
            cut_top(right, 50),
            (Phrase("Continue"), self._continue),
            (Phrase("Learn"), self.go.learn),
            (Phrase("Puzzles"), self.go.puzzles),
            (Phrase("More ways"), self.go.new_game),
            (Phrase("Games"), self.go.games),
            (Phrase("Settings"), self.go.settings),
        )
        yield from self._tools(*reversed(tools))

    def _title(self, box: Box, area: Box) -> Iterator[Widget]:
        top = box.y + 300
        yield TiltedBoard(Box(0, top, box.right + 34, area.bottom - top))
        width = min(310, box.w - 14)
        box = cut_left(box, width)
        cut_top(box, 210 - width * 0.62, 0)
        yield Picture(cut_top(box, width * 0.46, 24), "lettering/title.png")
        yield Picture(cut_top(box, width * 0.17, 8), "lettering/wordmark.png", theme.TEXT)
        tagline = Phrase("Chinese chess, from your first move")
        yield Label(cut_top(box, 60), tagline, 17, theme.MUTED, align="centre", wrapped=True)

    def _opponents(self, box: Box, engine: Box | None) -> Iterator[Widget]:
        settings, progress = self.app.settings, self.app.store.progress.value
        for cell, level in zip(grid(box, 4, 2), characters(), strict=True):
            yield OpponentCard(
                cell,
                level.name,
                partial(self._choose, level.level),
                chosen=settings.opponent == level.level,
                level=level,
                standing=progress.standing(level.level),
            )
        if engine:
            name, chosen = f"9 · {Path(settings.engine_path).stem}", settings.opponent == OWN_ENGINE
            yield Button(engine, name, self._choose_engine, chosen=chosen, size=16)

    def _tools(self, pieces: Box, sound: Box, keys: Box, leave: Box) -> Iterator[Widget]:
        horse = [Piece(Side.RED, Kind.HORSE)]
        yield Button(pieces, Phrase("Change the pieces"), self._next_piece_set, pieces=horse)
        if self.app.settings.muted:
            yield Button(sound, Phrase("Sound is off"), self.go.toggle_sound, icon="sound_off")
        else:
            yield Button(sound, Phrase("Sound is on"), self.go.toggle_sound, icon="sound_on")
        yield Button(keys, Phrase("Keys"), self.go.keys, icon="keyboard")
        yield Button(leave, Phrase("Quit"), self.go.quit, icon="power")

    def _choose(self, opponent: int) -> None:
        self.app.change_settings(opponent=opponent)

    def _choose_engine(self) -> None:
        if self.app.settings.engine_path:
            self._choose(OWN_ENGINE)
        else:
            self.app.tell(Phrase("9 is your own engine. Choose it in Settings."))

    def _take(self, side: Side) -> None:
        self.app.change_settings(side=side)

    def _next_piece_set(self) -> None:
        sets = list(PieceSet)
        self.app.change_settings(piece_set=sets[sets.index(self.app.settings.piece_set) - 1])
