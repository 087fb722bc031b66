"""Stratagems on the menu: the run under way, or the best score and the daily run."""

from game.language import Phrase
from game.modes.stratagems.run.record import RunStore
from game.modes.stratagems.widgets.look import number
from game.modes.stratagems.widgets.words import battle_number, dotted
from game.profile import revisits
from game.profile.store import Store
from game.scenes.menu.entry import MenuEntry
from game.ui.draw import theme


def _line(store: Store) -> Phrase:
    runs = RunStore(store)
    if run := runs.unfinished:
        return dotted(Phrase("Continue"), battle_number(run))
    if not runs.record.best:
        return Phrase("Nine battles. Bend the rules.")
    best = Phrase("Best {score}", score=number(runs.record.best))
    if runs.record.daily_score(revisits.today()) is None:
        return dotted(best, Phrase("A new daily run"))
    return best


STRATAGEMS_ENTRY = MenuEntry(Phrase("Stratagems"), "計计", theme.OCHRE, _line)
