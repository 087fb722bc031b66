"""Jieqi on the menu."""

from game.language import Phrase
from game.profile.opponents import ladder
from game.profile.store import Store
from game.scenes.menu.entry import MenuEntry
from game.ui.draw import theme


def _line(store: Store) -> Phrase:
    standing = store.progress.value.jieqi
    if not standing.rating:
        return Phrase("Every piece starts face down")
    stars = sum(standing.against(opponent).stars for opponent in ladder())
    return Phrase(
        "Rating {rating} · {stars} of {total} stars",
        rating=standing.rating,
        stars=stars,
        total=3 * len(ladder()),
    )


JIEQI_ENTRY = MenuEntry(Phrase("Jieqi"), "揭", theme.PLUM, _line)
