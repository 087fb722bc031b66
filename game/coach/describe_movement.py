"""How a piece moves, in words: a set sentence for the standard game, or one built from traits."""

from game.coach.ideas.idea import joined, listed
from game.language import Phrase
from game.rules import Kind, Piece
from game.rules.movement import JIEQI_PIECES, Movement, PieceRules

# The pieces that Chinese names by their side are filled in.
_STANDARD = {
    Kind.GENERAL: Phrase("The {piece} steps one point along a line and stays in its palace."),
    Kind.ADVISOR: Phrase("An {piece} steps one point diagonally and stays in its palace."),
    Kind.ELEPHANT: Phrase("An {piece} moves two points diagonally and never crosses the river."),
    Kind.HORSE: Phrase("A horse steps one point straight, then one diagonally outward."),
    Kind.CHARIOT: Phrase("A chariot slides any distance along a file or a rank."),
    Kind.CANNON: Phrase("A cannon slides like a chariot, but captures by jumping one piece."),
    Kind.SOLDIER: Phrase("A {piece} steps one point forward, or sideways once over the river."),
}
# In Jieqi: how a face-down piece leaves each starting point, and the two kinds that are freed.
_FIRST_MOVES = {
    Kind.ADVISOR: Phrase("It can go only to the centre of the palace."),
    Kind.ELEPHANT: Phrase("It goes two points diagonally."),
    Kind.HORSE: Phrase("It steps one point straight, then one diagonally outward."),
    Kind.CHARIOT: Phrase("It slides any distance along a file or a rank."),
    Kind.CANNON: Phrase("It slides along a line, but captures by jumping one piece."),
    Kind.SOLDIER: Phrase("It steps one point forward."),
}
_FREED = {
    Kind.ADVISOR: Phrase("An {piece} steps one point diagonally. In Jieqi it may go anywhere."),
    Kind.ELEPHANT: Phrase("An {piece} moves two points diagonally, and may cross the river."),
}
_STEPS = {
    Movement.STRAIGHT: Phrase("one point along a line"),
    Movement.FORWARD: Phrase("one point forward"),
    Movement.BACK: Phrase("one point back"),
    Movement.SIDEWAYS: Phrase("one point sideways"),
    Movement.SIDEWAYS_OVER_RIVER: Phrase("one point sideways once over the river"),
    Movement.DIAGONAL: Phrase("one point diagonally"),
    Movement.HORSE: Phrase("in a horse’s L"),
    Movement.ELEPHANT: Phrase("two points diagonally"),
}
_SCREENS = (Phrase("no piece"), Phrase("one piece"), Phrase("two pieces"))
_OR = Phrase("{first} or {second}")


def describe_movement(rules: PieceRules) -> Phrase:
    """A sentence or a few on how those pieces move."""
    if rules.piece.is_face_down:
        return joined(*describe_face_down(rules.piece))
    if rules.piece.kind in _FREED and rules in JIEQI_PIECES:
        return Phrase(_FREED[rules.piece.kind].template, piece=rules.piece)
    if rules.moves_as_standard:
        return Phrase(_STANDARD[rules.piece.kind].template, piece=rules.piece)
    ways = _ways(rules)
    if not ways:
        return Phrase("The {piece} cannot move.", piece=rules.piece)
    words = Phrase("The {piece} moves {ways}.", piece=rules.piece, ways=listed(ways, _OR))
    for sentence in _conditions(rules):
        words = joined(words, sentence)
    return words


def describe_face_down(piece: Piece) -> tuple[Phrase, Phrase]:
    """Which piece a face-down one moves as, and how it can leave its point."""
    model = Phrase("Face down, it moves as its point’s {piece}.", piece=Piece(*piece))
    return model, _FIRST_MOVES[piece.kind]


def _ways(rules: PieceRules) -> list[Phrase]:
    movement = rules.movement
    if Movement.SIDEWAYS in movement:  # wherever it stands
        movement &= ~Movement.SIDEWAYS_OVER_RIVER
    slides = [Phrase("by sliding along a line")] if rules.screens else []
    return slides + [_STEPS[trait] for trait in movement.traits() if trait in _STEPS]


def _conditions(rules: PieceRules) -> list[Phrase]:
    movement, found = rules.movement, []
    if any(rules.screens):
        screens = listed([_SCREENS[count] for count in rules.screens], _OR)
        found.append(Phrase("Its slide captures by jumping {screens}.", screens=screens))
    if Movement.UNBLOCKABLE in movement and not rules.screens:
        found.append(Phrase("It cannot be blocked."))
    if Movement.PALACE in movement:
        found.append(Phrase("It stays in its palace."))
    elif Movement.OWN_HALF in movement:
        found.append(Phrase("It never crosses the river."))
    elif rules.is_attacker and rules.piece.kind in (Kind.GENERAL, Kind.ADVISOR, Kind.ELEPHANT):
        found.append(Phrase("It may cross the river."))
    return found
