"""Every key, once. Screens bind these names; the help screen and the manual print the groups."""

from typing import NamedTuple

from game.language import Phrase
from game.ui.widgets.keys import SYSTEM_WITH_CMD
from game.ui.widgets.widget import Words


class KeyRow(NamedTuple):
    """One row of the list of keys."""

    label: Words
    meaning: Words
    keys: tuple[str, ...]  # as `key_name` gives them


class KeyGroup:
    """The keys that are listed under one heading."""

    def __init__(self, title: Words) -> None:
        self.title = title
        self.rows: list[KeyRow] = []

    def add(self, meaning: Words, *keys: str, label: Words = "") -> tuple[str, ...]:
        """List a row, and return its keys for screens to bind."""
        self.rows.append(KeyRow(label or ", ".join(keys).title(), meaning, keys))
        return keys

    def one(self, meaning: Words, key: str, label: Words = "") -> str:
        """As `add`, for a row of one key."""
        return self.add(meaning, key, label=label)[0]


EVERYWHERE = KeyGroup(Phrase("Everywhere"))
EVERYWHERE.add(Phrase("Move between the controls"), "tab")
EVERYWHERE.add(Phrase("Move in a list, or on the board"), label=Phrase("Arrows"))
EVERYWHERE.add(Phrase("Press a button; pick up or put down"), "enter")
BACK = EVERYWHERE.one(Phrase("Back"), "escape", "Esc")
REFERENCE = EVERYWHERE.one(Phrase("Reference"), "f1")
FULL_SCREEN = EVERYWHERE.one(Phrase("Full screen"), "f11")
SOUND = EVERYWHERE.one(Phrase("Sound on or off"), "ctrl+m")
OPEN = EVERYWHERE.one(Phrase("Open a file"), "ctrl+o")
PASTE = EVERYWHERE.one(Phrase("Paste a game"), "ctrl+v")
DELETE = EVERYWHERE.one(Phrase("Delete a game, or clear a point"), "delete")
CONTINUE = EVERYWHERE.one(Phrase("Continue, from the menu"), "c")
HELP = EVERYWHERE.one(Phrase("Keys"), "?")

AT_THE_BOARD = KeyGroup(Phrase("At the board"))
AT_THE_BOARD.add(Phrase("Type a move, then Enter"), label="C2=5, h2e2")
PREVIOUS, NEXT, ROW_UP, ROW_DOWN = AT_THE_BOARD.add(
    Phrase("Step through the moves"), "left", "right", "up", "down", label=Phrase("Arrows")
)
FIRST, LAST = AT_THE_BOARD.add(Phrase("First and last move"), "home", "end")
UNDO = AT_THE_BOARD.one(Phrase("Undo"), "ctrl+z")
HINT = AT_THE_BOARD.one(Phrase("Hint"), "ctrl+h")
FLIP = AT_THE_BOARD.one(Phrase("Flip"), "ctrl+f")
OFFER_DRAW = AT_THE_BOARD.one(Phrase("Offer draw"), "ctrl+d")
RESIGN = AT_THE_BOARD.one(Phrase("Resign"), "ctrl+r")
PAUSE = AT_THE_BOARD.one(Phrase("Pause and settings"), "ctrl+p")
SHARE = AT_THE_BOARD.one(Phrase("Save or copy"), "ctrl+s")
COPY = AT_THE_BOARD.one(Phrase("Copy PGN"), "ctrl+c")
COPY_FEN = AT_THE_BOARD.one(Phrase("Copy FEN"), "ctrl+shift+c")
AUTOPLAY = AT_THE_BOARD.one(Phrase("Auto-play"), "space", Phrase("Space"))

ON_THE_STUDY_BOARD = KeyGroup(Phrase("Study board"))
STUDY = ON_THE_STUDY_BOARD.one(Phrase("Show or hide the tools"), "ctrl+e")
LIVE = ON_THE_STUDY_BOARD.one(Phrase("Live analysis"), "f2")
ON_THE_STUDY_BOARD.add(Phrase("At a fork: choose a branch"), label=Phrase("Up, Down"))
LAST_FORK = ON_THE_STUDY_BOARD.one(Phrase("Back to the last fork"), "shift+left")
PROMOTE = ON_THE_STUDY_BOARD.one(Phrase("Promote this variation"), "ctrl+u")
ON_THE_STUDY_BOARD.add(Phrase("Delete from this move on"), DELETE)
CORRECT = ON_THE_STUDY_BOARD.one(Phrase("Correct this move"), "ctrl+k")
MIRROR = ON_THE_STUDY_BOARD.one(Phrase("Mirror the game"), "ctrl+shift+f")
REDO = ON_THE_STUDY_BOARD.add(Phrase("Redo"), "ctrl+y", "ctrl+shift+z", label="Ctrl+Y")
COMMENT = ON_THE_STUDY_BOARD.one(Phrase("Write a comment"), "ctrl+n")
ON_THE_STUDY_BOARD.add(Phrase("Scroll the comment"), "page up", "page down", label="PgUp, PgDn")
DETAILS = ON_THE_STUDY_BOARD.one(Phrase("Players and event"), "ctrl+i")
TABS = ON_THE_STUDY_BOARD.add(
    Phrase("Choose a tab"), *(f"ctrl+{n}" for n in "1234"), label="Ctrl+1 … 4"
)
PREVIOUS_GAME, NEXT_GAME = ON_THE_STUDY_BOARD.add(
    Phrase("Previous and next game"), "ctrl+left", "ctrl+right", label=Phrase("Ctrl+Left, Right")
)
GUESS = ON_THE_STUDY_BOARD.one(Phrase("Guess the move"), "ctrl+g")
ON_THE_STUDY_BOARD.add(
    Phrase("Draw; Shift and Ctrl change the colour"), label=Phrase("Right button")
)

IN_STRATAGEMS = KeyGroup(Phrase("Stratagems"))
CHOICES = IN_STRATAGEMS.add(Phrase("Take that camp or card"), *"12345", label="1 … 5")
PLOYS = IN_STRATAGEMS.add(
    Phrase("Use that card, if it is a ploy"), *(f"ctrl+{n}" for n in "12345"), label="Ctrl+1 … 5"
)
IN_STRATAGEMS.add(Phrase("Retreat"), RESIGN)
IN_STRATAGEMS.add(Phrase("Enter a code"), PASTE)

# This one is in the manual alone, and in English.
ELSEWHERE = KeyGroup("Elsewhere")
LEVELS = ELSEWHERE.add("In the menu: pick that level", *"12345678", label="1 to 8")
RIVAL = ELSEWHERE.one("In the menu: pick the Rival", "0")
OWN_ENGINE = ELSEWHERE.one("In the menu: pick your own engine", "9")
LIFT_STAMP = ELSEWHERE.one("After a checkmate: lift its name off the board", "space")
PARENT_FOLDER = ELSEWHERE.one("In the file browser: go to the folder above", "backspace")
PAGE_BACK, PAGE_ON = ELSEWHERE.add(
    "On a worksheet: turn the page of problems", "page up", "page down", label="PgUp, PgDn"
)

GROUPS = (EVERYWHERE, AT_THE_BOARD, ON_THE_STUDY_BOARD, IN_STRATAGEMS, ELSEWHERE)


def label_on_macos(row: KeyRow) -> Words:
    """A row's label with Cmd for Ctrl, wherever macOS has no use of its own for that key."""
    if row.keys == (FULL_SCREEN,):
        return "Ctrl+Cmd+F"  # SDL's own menu has this, and F11 shows the desktop
    if (
        isinstance(row.label, str)
        and row.label.lower().removeprefix("ctrl+") not in SYSTEM_WITH_CMD
    ):
        return row.label.replace("Ctrl", "Cmd")
    return row.label
