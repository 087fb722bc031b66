"""The themes to practise, and how the player is doing at each."""

from collections.abc import Iterator
from functools import partial
from math import ceil

from game.coach.ideas.mate_names import Mate
from game.coach.ideas.tactic_names import TacticKind
from game.coach.ideas.themes import BasicTheme, Theme
from game.language import Phrase
from game.modes.puzzles.puzzle_rating import ThemeScore, theme_scores, weak_themes
from game.scenes.places import ToPractice
from game.scenes.screen import Screen, ScreenContext, page
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import (
    BUTTON_HEIGHT,
    Box,
    centred,
    columns,
    cut_bottom,
    cut_right,
    cut_top,
    grid,
    inset,
)
from game.ui.widgets.buttons import Card, choices
from game.ui.widgets.widget import Label, Panel, Widget, caption

GROUPS: list[tuple[Phrase, list[Theme]]] = [
    (Phrase("Kinds of puzzle"), list(BasicTheme)),
    (Phrase("Tactics"), list(TacticKind)),
    (Phrase("Named mates"), list(Mate)),
]
WEAKEST_SHOWN = 3
_NARROWEST = 200  # room for the tally beneath a name


class ThemesScreen(Screen):
    """A card for each theme, in groups, with the player's weakest above them."""

    def __init__(self, context: ScreenContext) -> None:
        super().__init__(context)
        self._scores = theme_scores(self.app.store.progress)
        self._groups = [
            (title, offered)
            for title, group in GROUPS
            if (offered := [each for each in group if each in self._scores])
        ]
        self._opened = self._groups[0][1]

    def notice_return(self) -> None:
        self._scores = theme_scores(self.app.store.progress)  # which practice has changed
        self.app.redraw()

    def build(self, area: Box) -> Iterator[Widget]:
        area = page(area)
        yield from self.header(area, Phrase("Themes"))
        yield caption(area, Phrase("Your weakest themes"))
        yield from self._weakest(cut_top(area, 76, 20))
        yield from choices(cut_top(area, BUTTON_HEIGHT, 14), self._groups, self._opened, self._open)
        for cell, each in zip(self._cells(area), self._opened, strict=False):
            yield self._card(cell, self._scores[each])

    def _cells(self, area: Box) -> Iterator[Box]:
        """A box for each card. Four columns are narrow, so each is as wide as its names need."""
        across = 3 if len(self._opened) <= 15 else 4
        measure = partial(self.app.canvas.text_width, size=theme.BODY, bold=True)
        needs = [max(_NARROWEST, measure(str(each.label))) + 28 for each in self._opened]
        widths = across if across == 3 else [max(needs[n::across]) for n in range(across)]
        for row in grid(area, 1, max(3, ceil(len(self._opened) / across)), 8):
            yield from columns(row, widths, 8)

    def _weakest(self, box: Box) -> Iterator[Widget]:
        weak = weak_themes(self._scores)
        for cell, score in zip(columns(box, WEAKEST_SHOWN, 8), weak, strict=False):
            yield self._card(cell, score)
        if not weak:
            yield Panel(box)
            text = Phrase("None so far. A theme shows here if you often miss its puzzles.")
            yield Label(inset(box, 16, 0), text, 16, theme.MUTED, align="centre")

    def _card(self, box: Box, score: ThemeScore) -> Card:
        practise = self.way_to(ToPractice(score.theme))
        return Card(box, score.theme.label, practise, face=partial(_draw_score, score))

    def _open(self, group: list[Theme]) -> None:
        self._opened = group


def _draw_score(score: ThemeScore, canvas: Canvas, box: Box) -> None:
    inner = centred(inset(box, 14, 5), box.w, 70)
    colour = theme.BAD if score.is_weak else theme.GOOD if score.is_judged else theme.MUTED
    bar = cut_bottom(inner, 8, 0)
    bar.h = 5
    canvas.panel(bar, theme.BUTTON_HOVER, None)
    if score.solved:
        canvas.panel(Box(bar.topleft, (bar.w * score.share, bar.h)), colour, None)
    canvas.text(str(score.theme.label), cut_top(inner, inner.h * 0.52, 0), bold=True)
    count_text = Phrase("Puzzles: {count}", count=score.in_set)
    if score.tried:
        share = f"{score.share:.0%}"
        canvas.text(share, cut_right(inner, 54, 4), theme.SMALL, colour, bold=True, align="right")
        count_text = Phrase("Solved {count} of {total}", count=score.solved, total=score.tried)
    canvas.text(str(count_text), inner, theme.SMALL, theme.MUTED)
