"""Which of the installed fonts the game sees in a test."""

from game.ui.draw.text.fonts import LATIN
from game.ui.draw.text.installed import installed_fonts

WIDE = "dejavusans"  # as wide as Verdana, and wider than any other font that the game would pick


def with_the_wide_font():
    """The installed fonts, less those that would be picked ahead of the wide one if it is there."""
    installed = installed_fonts()
    hidden = set(LATIN) - {WIDE} if WIDE in installed else ()
    return {name: files for name, files in installed.items() if name not in hidden}
