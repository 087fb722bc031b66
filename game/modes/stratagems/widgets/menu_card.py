"""The menu's card for Stratagems: the run under way, or the best score and the daily run."""

from collections.abc import Iterator
from functools import partial

from game.language import Phrase, tr
from game.modes.stratagems.cards import Family
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.widgets.look import COLOURS, number
from game.modes.stratagems.widgets.words import battle_number, dotted
from game.profile import revisits
from game.scenes.places import To
from game.scenes.screen import ScreenContext
from game.ui.board.seal import Seal, draw_seal
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, cut_left, cut_top, inset
from game.ui.draw.sprites import is_simplified
from game.ui.widgets.buttons import Card
from game.ui.widgets.widget import Widget


class StratagemsCard:
    """The menu's way into Stratagems."""

    def __init__(self, context: ScreenContext) -> None:
        self._go, self._runs = context.go, RunStore(context.app.store)
        self._note = self._read_note()

    def refresh(self) -> bool:
        before, self._note = self._note, self._read_note()
        return self._note != before

    def widgets(self, box: Box) -> Iterator[Widget]:
        yield Card(
            box, Phrase("Stratagems"), partial(self._go, To.STRATAGEMS), face=self._draw_face
        )

    def _read_note(self) -> Phrase:
        record = self._runs.record
        if run := self._runs.unfinished:
            return dotted(Phrase("Continue"), battle_number(run))
        if not record.best:
            return Phrase("Nine battles. Bend the rules.")
        best = Phrase("Best {score}", score=number(record.best))
        if record.daily_score(revisits.today()) is None:
            return dotted(best, Phrase("A new daily run"))
        return best

    def _draw_face(self, canvas: Canvas, box: Box) -> None:
        inner = inset(box, 14, 12)
        seal = Seal("计" if is_simplified(canvas.piece_set) else "計", COLOURS[Family.PLUNDER])
        draw_seal(canvas, seal, cut_left(inner, 58, 14).center, 58)
        canvas.heading(tr("Stratagems"), cut_top(inner, 36, 0), 30, theme.GOLD)
        canvas.text(str(self._note), inner, theme.SMALL, theme.MUTED)
