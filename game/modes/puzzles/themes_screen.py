"""The themes to practise, and how the player is doing at each."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from game.coach.ideas.mate_names import Mate
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.themes import BasicTheme, Theme
from game.language import Phrase
from game.modes.puzzles.puzzle_rating import ThemeScore, theme_scores, weak_themes
from game.modes.puzzles.widgets.pictures import draw_theme, examples
from game.scenes.places import ToPractice, ToWorksheet
from game.scenes.screen import Screen, ScreenContext
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    inset,
    wide_page,
)
from game.ui.widgets.buttons import Button, Card, choices
from game.ui.widgets.widget import Heading, Label, Widget, draw_share

GROUPS: list[tuple[Phrase, list[Theme]]] = [
    (Phrase("Kinds of puzzle"), list(BasicTheme)),
    (Phrase("Tactics"), list(TacticKind)),
    (Phrase("Named mates"), list(Mate)),
]
_ACROSS, _GAP = 5, 10
_TALLEST = 252  # of a card
_FADING = 6  # seals at a time, as their group opens


class ThemesScreen(Screen):
    """A picture for each theme, in groups. The main action practises the one that needs it most."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._scores, self._examples = theme_scores(self.app.store.progress), examples()
        self._groups = [
            (title, offered)
            for title, group in GROUPS
            if (offered := [each for each in group if each in self._scores])
        ]
        self._open(self._groups[0][1])

    def notice_return(self) -> None:
        self._scores = theme_scores(self.app.store.progress)  # which practice has changed
        self.app.redraw()

    def build(self, area: Box) -> Iterator[Widget]:
        area = wide_page(area)
        tabs = Box(area.right - 600, area.y, 600, BUTTON_HEIGHT)
        yield from self.header(cut_left(cut_top(area, BUTTON_HEIGHT, 20), 380), Phrase("Themes"))
        yield from choices(tabs, self._groups, self._opened, self._open)
        foot = cut_bottom(area, 60, 18)
        front = self._appearing.progress * (len(self._opened) + _FADING)
        for index, (cell, each) in enumerate(zip(self._cells(area), self._opened, strict=True)):
            opacity = max(0, min((front - index) / _FADING, 1))
            face = partial(self._draw_card, self._scores[each], opacity)
            yield Card(cell, each.label, self.way_to(ToPractice(each)), face=face)
        yield from self._suggestion(foot)

    def _cells(self, area: Box) -> Iterator[Box]:
        """A box for each card. A last row that is not full stands in the middle."""
        count = len(self._opened)
        down = max(1, round(count / _ACROSS))  # fuller rows, rather than a last one nearly empty
        most = max(_ACROSS, ceil(count / down))
        width, height = (area.w + _GAP) / most, min((area.h + _GAP) / down, _TALLEST + _GAP)
        area = centred(area, area.w, height * down - _GAP)
        for first in range(0, count, most):
            across, row = min(most, count - first), cut_top(area, height - _GAP, _GAP)
            yield from columns(centred(row, across * width - _GAP, row.h), across, _GAP)

    def _suggestion(self, box: Box) -> Iterator[Widget]:
        """The weakest theme of all or, with none, the commonest of the least tried here."""
        if weak := weak_themes(self._scores):
            why, chosen = Phrase("Your weakest theme"), weak[0].theme
        else:
            why = Phrase("Try this next")
            scores = (self._scores[each] for each in self._opened)
            chosen = min(scores, key=lambda score: (score.tried, -score.in_set)).theme
        main, worksheet = cut_right(box, 300, 20), self.way_to(ToWorksheet(theme=chosen))
        yield Button(cut_left(box, 220, 20), Phrase("Worksheet"), worksheet, symbol="file")
        yield Label(cut_top(box, 24, 0), why, theme.BODY, bold=True, align="right")
        yield Heading(box, chosen.label, 28, theme.GOLD, "right")
        practise = self.way_to(ToPractice(chosen))
        yield Button(main, Phrase("Practise"), practise, primary=True, size=24)

    def _draw_card(self, score: ThemeScore, opacity: float, canvas: Canvas, box: Box) -> None:
        inner, name = inset(box, 6), str(score.theme.label)
        if isinstance(score.theme, Mate):
            inner = centred(inner, inner.w - 4, 92)
            _draw_score(canvas, inset(cut_bottom(inner, 30, 2), 2, 0), score)
            picture = cut_left(inner, inner.h, 6)
            canvas.centred_paragraph(name, inner, 16, theme.TEXT)
        else:
            _draw_score(canvas, inset(cut_bottom(inner, 34, 0), 8, 2), score)
            canvas.heading(name, inset(cut_bottom(inner, 38, 2), 4, 0), 21, align="centre")
            picture = inner
        if opacity or not isinstance(score.theme, Mate):
            draw_theme(canvas, picture, score.theme, self._examples[score.theme], opacity)

    def _open(self, group: list[Theme]) -> None:
        self._opened = group
        # The seals come one by one, which also spreads their loading over many frames.
        self._appearing = self.app.timeline.tween(0.55)


def _draw_score(canvas: Canvas, box: Box, score: ThemeScore) -> None:
    colour = theme.BAD if score.is_weak else theme.GOOD if score.is_judged else theme.GOLD
    draw_share(canvas, cut_bottom(box, 5, 2), score.share, colour)
    count_text = Phrase("Puzzles: {count}", count=score.in_set)
    if score.tried:
        canvas.heading(f"{score.share:.0%}", cut_right(box, 46, 2), 17, colour, "right")
        count_text = Phrase("Solved {count} of {total}", count=score.solved, total=score.tried)
    canvas.text(str(count_text), box, 14, theme.MUTED)
