"""Train on the menu."""

from game.language import Phrase
from game.modes.daily.today import GOALS_A_DAY, Today
from game.profile.store import Store
from game.scenes.menu.entry import MenuEntry
from game.ui.draw import theme


def _line(store: Store) -> Phrase:
    """What is due from books or else how the day's goals stand, and the streak if there is one."""
    today = Today(store.progress)
    goals = Phrase("Three small goals for today")
    if done := len(today.goals_reached):
        goals = Phrase("{count} of {total} done today", count=done, total=GOALS_A_DAY)
    if due := store.book_results.count_due():
        goals = Phrase("Due from your books: {count}", count=due)
    if not (streak := today.streak):
        return goals
    return Phrase("{goals} · {count}-day streak", goals=goals, count=streak)


TRAIN_ENTRY = MenuEntry(Phrase("Train"), "練练", theme.JADE, _line)
