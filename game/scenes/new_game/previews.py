"""How More ways shows a choice: an opponent, a handicap, a position or a clock."""

from game.bot.characters import Mood
from game.language import Phrase
from game.match.presets import Handicap
from game.profile.games.setup import TimeControl
from game.profile.opponents import Opponent
from game.rules import Kind, Piece, Position, Side
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_face, draw_medallion
from game.ui.draw.layout import Box, Spot, cut_bottom, cut_left, grid, inset
from game.ui.widgets.name_plate import clock_text

_GENERALS = [Piece(Side.BLACK, Kind.GENERAL), Piece(Side.RED, Kind.GENERAL)]
_STEP = 0.66  # from one piece of a row to the next, as a share of their size


def draw_other_opponent(opponent: Opponent, canvas: Canvas, box: Box) -> None:
    """The face of the card for an opponent off the ladder."""
    inner = inset(box, 8, 6)
    _draw_emblem(canvas, opponent, cut_left(inner, inner.h, 8).center, inner.h)
    canvas.centred_paragraph(
        str(opponent.listed_as or opponent.label), inner, theme.SMALL, theme.TEXT
    )


def draw_opponent(opponent: Opponent, canvas: Canvas, box: Box) -> None:
    """Draw the chosen opponent, as large as `box` allows."""
    size = min(box.size)
    if opponent.face:
        draw_face(canvas, opponent.face, Mood.PLEASED, box.center, size)
    else:
        _draw_emblem(canvas, opponent, box.center, size * 0.8)


def draw_handicap(handicap: Handicap, canvas: Canvas, box: Box) -> None:
    """The face of a handicap's card: its pieces, or the two generals for an even game."""
    inner = inset(box, 5, 8)
    canvas.text(str(handicap.name), cut_bottom(inner, 22, 2), theme.SMALL, align="centre")
    if handicap.given:
        pieces = [Piece(Side.RED, kind) for kind in handicap.given]
        _draw_pieces(canvas, pieces, inner.center, 50)
        badge = inner.centerx + 20 + 14 * (len(pieces) - 1), inner.centery + 16
        canvas.circle(badge, 11, theme.PRIMARY)
        canvas.icon("close", badge, 14)
    else:
        _draw_pieces(canvas, _GENERALS, inner.center, 50)


def draw_armies(position: Position, canvas: Canvas, box: Box) -> None:
    """Draw each side's pieces in a row."""
    for side, row in zip((Side.BLACK, Side.RED), grid(box, 1, 2), strict=True):
        pieces = [piece for _, piece in position.pieces() if piece.side is side]
        pieces.sort(key=lambda piece: list(Kind).index(piece.kind), reverse=True)
        _draw_pieces(canvas, pieces, row.center, min(row.h, row.w / (len(pieces) * _STEP + 1)))


def time_in_words(control: TimeControl) -> Phrase:
    """The time that each side has, as a sentence."""
    time = clock_text(control.seconds)
    if control.increment:
        return Phrase(
            "Each side has {time}, and gains {count} s with every move.",
            time=time,
            count=control.increment,
        )
    if control.seconds:
        return Phrase("Each side has {time} for the whole game.", time=time)
    return Phrase("Only the limit for one move counts.")


def _draw_emblem(canvas: Canvas, opponent: Opponent, centre: Spot, size: float) -> None:
    if opponent.face:
        draw_medallion(canvas, opponent.face, Mood.CALM, centre, size)
    elif opponent.is_person:
        _draw_pieces(canvas, _GENERALS, centre, size * 0.66)
    else:
        canvas.icon("gear", centre, size * 0.8, theme.GOLD)


def _draw_pieces(canvas: Canvas, pieces: list[Piece], centre: Spot, size: float) -> None:
    """Draw them side by side, each partly over the one before."""
    for index, piece in enumerate(pieces):
        x = centre[0] + (index - (len(pieces) - 1) / 2) * size * _STEP
        canvas.piece(piece, (x, centre[1]), size)
