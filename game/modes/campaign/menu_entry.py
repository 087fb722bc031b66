"""The campaign on the menu."""

from game.language import Phrase
from game.modes.campaign.progress import Campaign
from game.profile.store import Store
from game.scenes.menu.entry import MenuEntry
from game.ui.draw import theme


def _line(store: Store) -> Phrase:
    stage = Campaign(store.progress).next_stage
    return Phrase("Next: {stage}", stage=stage.title) if stage else Phrase("Every star is yours.")


CAMPAIGN_ENTRY = MenuEntry(Phrase("Campaign"), "征", theme.CINNABAR, _line)
