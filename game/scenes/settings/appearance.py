"""The piece sets, finishes and boards to choose from. A locked one can be tried on."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.language import Phrase
from game.profile.settings import BoardStyle, Finish, Settings
from game.profile.unlocks import Look, next_unlock, stars_needed
from game.rules import Kind, Piece, Side
from game.scenes.choices import PIECE_SETS
from game.scenes.settings.previews import BoardPreview, draw_sample, name_of_look
from game.ui.board.grid import ASPECT
from game.ui.core.app import App
from game.ui.draw import theme
from game.ui.draw.layout import Box, centred, columns, cut_right, cut_top, grid, inset
from game.ui.widgets.buttons import Button, Card
from game.ui.widgets.widget import Heading, Label, Panel, ProgressBar, Widget, caption

_PREVIEW_WIDTH = 460
_GAP = 14


def piece_set_choices(app: App, box: Box) -> Iterator[Widget]:
    """A button for each piece set, with its horse."""
    cells = columns(box, len(PIECE_SETS), 8)
    for cell, (piece_set, name) in zip(cells, PIECE_SETS.items(), strict=True):
        yield Button(
            cell,
            name,
            partial(app.change_settings, replace(app.settings, piece_set=piece_set)),
            pieces=[Piece(Side.BLACK, Kind.HORSE)],
            piece_set=piece_set,
            chosen=piece_set is app.settings.piece_set,
            size=16,
        )


class AppearancePicker:
    """The settings' tab for the board and the pieces, with a large preview."""

    def __init__(self, app: App, stars_won: int) -> None:
        self._app = app
        self._stars_won = stars_won
        self._on_trial: Look | None = None  # locked, and shown only on the large board

    def widgets(self, area: Box) -> Iterator[Widget]:
        right = cut_right(area, _PREVIEW_WIDTH, 16)
        yield Panel(area)
        left = inset(area, 16, 14)
        yield caption(left, Phrase("Pieces"))
        yield from piece_set_choices(self._app, cut_top(left, 56, _GAP))
        yield caption(left, Phrase("Finish of the pieces"))
        yield from self._cards(list(Finish), columns(cut_top(left, 132, _GAP), len(Finish), 8))
        yield caption(left, Phrase("Board"))
        yield from self._cards(list(BoardStyle), grid(left, 3, 2, 8))
        shown = self._settings_with(self._on_trial) if self._on_trial else self._app.settings
        yield BoardPreview(cut_top(right, right.w / ASPECT, 14), shown.theme, shown.finish)
        yield Panel(right)
        yield from self._stars_to_win(centred(right, right.w - 48, 84))

    def _cards(self, looks: Sequence[Look], cells: Sequence[Box]) -> Iterator[Widget]:
        settings, won = self._app.settings, self._stars_won
        for look, cell in zip(looks, cells, strict=True):
            price = stars_needed(look)
            yield Card(
                cell,
                name_of_look(look),
                partial(self._choose, look),
                chosen=look is settings.theme or look is settings.finish,
                face=partial(draw_sample, look, price if price > won else None),
            )

    def _stars_to_win(self, area: Box) -> Iterator[Widget]:
        """The stars still needed for the look on trial, or else for the next to open."""
        won, coming = self._stars_won, next_unlock(self._stars_won)
        if look := self._on_trial:
            title = Phrase("Preview: {name} is still locked", name=name_of_look(look))
        elif coming:
            look = coming.look
            title = Phrase("Next to open: {name}", name=name_of_look(look))
        else:
            title = Phrase("Your stars have opened every board and finish.")
            yield Label(area, title, colour=theme.GOLD, align="centre", wrapped=True)
            return
        needed = stars_needed(look)
        yield Heading(cut_top(area, 32, 8), title, 22, theme.GOLD)
        yield ProgressBar(cut_top(area, 10, 8), won / needed)
        count = Phrase("Campaign stars: {won} of {needed}", won=won, needed=needed)
        yield Label(cut_top(area, 24), count, theme.SMALL, theme.MUTED, align="centre")

    def _choose(self, look: Look) -> None:
        self._on_trial = None if self._stars_won >= stars_needed(look) else look
        if not self._on_trial:
            self._app.change_settings(self._settings_with(look))

    def _settings_with(self, look: Look) -> Settings:
        now = self._app.settings
        return replace(now, finish=look) if isinstance(look, Finish) else replace(now, theme=look)
