"""How results are shown: a game's mark, a change of rating, and the record against an opponent."""

from pygame import Vector2

from game.bot.characters import Mood
from game.language import tr
from game.profile.opponents import Opponent
from game.profile.progress import WinLossRecord
from game.profile.rating_history import GameResult
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import draw_medallion
from game.ui.draw.layout import Box, cut_bottom, cut_left, cut_top, inset
from game.ui.widgets.stars import StarRow
from game.ui.widgets.widget import State

RESULT_COLOURS = {
    GameResult.WIN: theme.GOOD,
    GameResult.DRAW: theme.MUTED,
    GameResult.LOSS: theme.BAD,
}


def draw_result(canvas: Canvas, result: GameResult, centre: Vector2, radius: float) -> None:
    """Draw a disc for a win, a diamond for a draw or a ring for a loss, so no colour is needed."""
    canvas.circle(centre, radius + 2, theme.PANEL)
    if result is GameResult.DRAW:
        canvas.polygon(shapes.star(centre, radius * 1.2, radius * 1.2, 2), RESULT_COLOURS[result])
    else:
        width = radius * 0.45 if result is GameResult.LOSS else 0
        canvas.circle(centre, radius, RESULT_COLOURS[result], width)


def draw_change(canvas: Canvas, box: Box, change: int | None, size: float) -> None:
    """Draw a change of rating with its sign, if there is one."""
    if change is not None:
        colour = theme.GOOD if change > 0 else theme.BAD if change else theme.MUTED
        canvas.heading(f"{change:+}", box, size * 1.1, colour)


def draw_win_loss(canvas: Canvas, box: Box, win_loss: WinLossRecord, size: float) -> None:
    """Draw the wins, draws and losses in words, over a bar that is shared out among them."""
    box = box.copy()
    bar = cut_bottom(box, 5, 3)
    counts = wins, draws, losses = win_loss.wins, win_loss.draws, win_loss.losses
    text = tr("{wins} W · {draws} D · {losses} L", wins=wins, draws=draws, losses=losses)
    if not canvas.fits(text, box.w, size):
        text = " · ".join(map(str, counts))
    text = text if any(counts) else tr("No record yet")
    canvas.text(text, box, size, theme.MUTED, align="centre")
    canvas.panel(bar, theme.BUTTON_HOVER, None)
    each = bar.w / max(1, sum(counts))
    for count, colour in zip(counts, RESULT_COLOURS.values(), strict=True):
        canvas.panel(cut_left(bar, count * each, 0), colour, None)


def draw_opponent(opponent: Opponent, win_loss: WinLossRecord, canvas: Canvas, box: Box) -> None:
    """Draw an opponent's card: the face, the name, the stars and the player's record."""
    inner = inset(box, 6, 9)
    mood = Mood.BEATEN if win_loss.stars == 3 else Mood.CALM
    draw_medallion(canvas, opponent.id, mood, cut_top(inner, 60, 1).center, 60)
    canvas.heading(str(opponent.name), cut_top(inner, 24, 0), 18, align="centre")
    StarRow(cut_top(inner, 17, 0), win_loss.stars).draw(canvas, State.PLAIN)
    draw_win_loss(canvas, inner, win_loss, 13)
