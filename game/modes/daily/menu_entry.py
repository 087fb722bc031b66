"""Training on the menu."""

from game.language import Phrase
from game.modes.daily.due import count_due
from game.modes.daily.record import DAILY_RECORD
from game.profile import revisits
from game.profile.store import Store
from game.scenes.menu.entry import MenuEntry
from game.ui.draw import theme


def _line(store: Store) -> Phrase:
    day = revisits.today()
    solved = day in store.progress.section(DAILY_RECORD).value.solved_days
    if due := count_due(store.progress.value, day):
        return Phrase("Waiting for you: {count}", count=due + (not solved))
    return Phrase("Daily puzzle solved") if solved else Phrase("A new puzzle is waiting")


TRAIN_ENTRY = MenuEntry(Phrase("Train"), "練练", theme.JADE, _line)
