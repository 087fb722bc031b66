"""The classic mates, by their usual names."""

from enum import StrEnum

from game.language import Phrase


class Mate(StrEnum):
    """A mating pattern that has a name. The values are stored, so they never change."""

    CHARIOT_AND_CANNONS = "chariot and cannons"
    DOUBLE_CANNONS = "double cannons"
    HORSE_BEHIND_CANNON = "horse behind cannon"
    HEAVEN_AND_EARTH = "heaven and earth cannons"
    IRON_BOLT = "iron bolt"
    THROAT_CUT = "throat cut"
    TWO_SOLDIERS = "two soldiers at the gate"
    DOUBLE_HORSES = "double horses"
    MOON_FROM_THE_SEA = "moon from the sea"
    SPRING_HORSE = "spring horse"
    SMOTHERED_CANNON = "smothered cannon"
    OCTAGONAL_HORSE = "octagonal horse"
    PALACE_CORNER_HORSE = "palace-corner horse"
    TROUGH_HORSE = "trough horse"
    ANGLER_HORSE = "angler horse"
    SIDE_TIGER = "side tiger"
    DOUBLE_CHARIOTS = "double chariots"
    HOLLOW_CANNON = "hollow cannon"
    DOUBLE_CHECK = "double-check mate"
    THREE_ON_A_FLANK = "three on a flank"
    FACING_GENERALS = "facing generals"
    SMOTHERED = "smothered mate"
    NO_MOVE_LEFT = "no move left"

    @property
    def label(self) -> Phrase:
        return _LABELS[self]

    @property
    def description(self) -> Phrase:
        """One sentence, for a beginner."""
        return _DESCRIPTIONS[self]


_LABELS = {
    Mate.CHARIOT_AND_CANNONS: Phrase("Chariot and two cannons"),
    Mate.DOUBLE_CANNONS: Phrase("Double cannons"),
    Mate.HORSE_BEHIND_CANNON: Phrase("Cannon behind horse"),
    Mate.HEAVEN_AND_EARTH: Phrase("Heaven and earth cannons"),
    Mate.IRON_BOLT: Phrase("Iron bolt"),
    Mate.THROAT_CUT: Phrase("Throat cut"),
    Mate.TWO_SOLDIERS: Phrase("Two soldiers at the gate"),
    Mate.DOUBLE_HORSES: Phrase("Double horses"),
    Mate.MOON_FROM_THE_SEA: Phrase("Scooping the moon from the sea"),
    Mate.SPRING_HORSE: Phrase("Spring horse"),
    Mate.SMOTHERED_CANNON: Phrase("Smothered cannon"),
    Mate.OCTAGONAL_HORSE: Phrase("Octagonal horse"),
    Mate.PALACE_CORNER_HORSE: Phrase("Palace-corner horse"),
    Mate.TROUGH_HORSE: Phrase("Trough horse"),
    Mate.ANGLER_HORSE: Phrase("Angler horse"),
    Mate.SIDE_TIGER: Phrase("Side tiger"),
    Mate.DOUBLE_CHARIOTS: Phrase("Double chariots"),
    Mate.HOLLOW_CANNON: Phrase("Hollow cannon"),
    Mate.DOUBLE_CHECK: Phrase("Double-check mate"),
    Mate.THREE_ON_A_FLANK: Phrase("Three pieces on a flank"),
    Mate.FACING_GENERALS: Phrase("Facing generals"),
    Mate.SMOTHERED: Phrase("Smothered mate"),
    Mate.NO_MOVE_LEFT: Phrase("No move left"),
}

_DESCRIPTIONS = {
    Mate.CHARIOT_AND_CANNONS: Phrase(
        "A chariot and both cannons attack from one side, along the ranks of the palace."
    ),
    Mate.DOUBLE_CANNONS: Phrase(
        "Two cannons stand in line with the general, so that no block can stop them both."
    ),
    Mate.HORSE_BEHIND_CANNON: Phrase(
        "A horse two points from the general guards his side steps, and is the cannon's screen."
    ),
    Mate.HEAVEN_AND_EARTH: Phrase(
        "One cannon bears down the middle file and the other along the back rank, tying up the "
        "guards."
    ),
    Mate.IRON_BOLT: Phrase(
        "A cannon freezes the middle file while a chariot or a soldier checks from the general's "
        "side."
    ),
    Mate.THROAT_CUT: Phrase("A chariot takes the advisor in the centre of the palace."),
    Mate.TWO_SOLDIERS: Phrase("Two soldiers break into the palace and close in on the general."),
    Mate.DOUBLE_HORSES: Phrase("One horse checks while the other guards the way out."),
    Mate.MOON_FROM_THE_SEA: Phrase(
        "One general holds the middle file, and the other is checked from behind."
    ),
    Mate.SPRING_HORSE: Phrase(
        "A chariot steps off its own horse's leg, and the horse's check springs out."
    ),
    Mate.SMOTHERED_CANNON: Phrase(
        "A cannon checks over the general's own advisor, and his own pieces shut him in."
    ),
    Mate.OCTAGONAL_HORSE: Phrase(
        "A horse on the opposite corner of the palace guards both of the general's steps."
    ),
    Mate.PALACE_CORNER_HORSE: Phrase("A horse checks from a front corner of the palace."),
    Mate.TROUGH_HORSE: Phrase(
        "A horse attacks the palace from the point in front of an elephant's home."
    ),
    Mate.ANGLER_HORSE: Phrase(
        "Two points in front of an elephant's home, a horse hooks the palace's centre and a back "
        "corner."
    ),
    Mate.SIDE_TIGER: Phrase(
        "A horse on the soldiers' rank holds the general at the side of his palace while another "
        "piece checks."
    ),
    Mate.DOUBLE_CHARIOTS: Phrase("One chariot checks while the other guards the way out."),
    Mate.HOLLOW_CANNON: Phrase(
        "A cannon faces the general down an empty middle file, where any piece becomes its screen."
    ),
    Mate.DOUBLE_CHECK: Phrase("Two pieces check at once, and no move answers both."),
    Mate.THREE_ON_A_FLANK: Phrase(
        "Three different pieces gather on one side of the palace and mate together."
    ),
    Mate.FACING_GENERALS: Phrase(
        "The last way out is shut because the two generals may not face each other."
    ),
    Mate.SMOTHERED: Phrase("The general’s own pieces stand on the points that he would flee to."),
    Mate.NO_MOVE_LEFT: Phrase(
        "The general is not in check, but a side that has no legal move loses."
    ),
}
