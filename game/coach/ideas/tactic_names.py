"""The tactics, by name."""

from enum import StrEnum

from game.language import Phrase


class TacticKind(StrEnum):
    """A tactic's name. Where a move makes several, the earlier one here says more of it."""

    DOUBLE_CHECK = "double check"
    DISCOVERED_CHECK = "discovered check"
    FORK = "fork"
    SKEWER = "skewer"
    PIN = "pin"
    DISCOVERED_ATTACK = "discovered attack"
    MAKING_A_SCREEN = "making a screen"
    REMOVING_A_SCREEN = "removing a screen"
    TRAP = "trap"
    REMOVING_A_DEFENDER = "removing a defender"
    BLOCKED_LEG = "blocked leg"
    BLOCKED_EYE = "blocked eye"

    @property
    def label(self) -> Phrase:
        return _LABELS[self]

    @property
    def description(self) -> Phrase:
        """One sentence, for a beginner."""
        return _DESCRIPTIONS[self]


_LABELS = {
    TacticKind.DOUBLE_CHECK: Phrase("Double check"),
    TacticKind.DISCOVERED_CHECK: Phrase("Discovered check"),
    TacticKind.FORK: Phrase("Fork"),
    TacticKind.SKEWER: Phrase("Skewer"),
    TacticKind.PIN: Phrase("Pin"),
    TacticKind.DISCOVERED_ATTACK: Phrase("Discovered attack"),
    TacticKind.MAKING_A_SCREEN: Phrase("Making a screen"),
    TacticKind.REMOVING_A_SCREEN: Phrase("Removing a screen"),
    TacticKind.TRAP: Phrase("Trapping a piece"),
    TacticKind.REMOVING_A_DEFENDER: Phrase("Removing a defender"),
    TacticKind.BLOCKED_LEG: Phrase("Blocking a leg"),
    TacticKind.BLOCKED_EYE: Phrase("Blocking an eye"),
}

_DESCRIPTIONS = {
    TacticKind.DOUBLE_CHECK: Phrase("Two pieces give check at once."),
    TacticKind.DISCOVERED_CHECK: Phrase("One piece moves away, and another behind it gives check."),
    TacticKind.FORK: Phrase("One piece attacks two at once."),
    TacticKind.SKEWER: Phrase("A piece must run from an attack, and the one behind it falls."),
    TacticKind.PIN: Phrase("A piece cannot move without exposing another."),
    TacticKind.DISCOVERED_ATTACK: Phrase("One piece moves away, and another behind it attacks."),
    TacticKind.MAKING_A_SCREEN: Phrase("A piece steps in front of a cannon, so that it can fire."),
    TacticKind.REMOVING_A_SCREEN: Phrase("One of two screens leaves, so that the cannon can fire."),
    TacticKind.TRAP: Phrase("A piece is attacked, and has no safe move."),
    TacticKind.REMOVING_A_DEFENDER: Phrase(
        "Take the guard first, and then the piece that it guarded."
    ),
    TacticKind.BLOCKED_LEG: Phrase("A piece next to a horse stops it from jumping that way."),
    TacticKind.BLOCKED_EYE: Phrase("A piece on the point that an elephant passes over stops it."),
}
