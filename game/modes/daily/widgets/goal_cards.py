"""The day's goals as cards: each shows how far it has come, and leads to where it is reached."""

from collections.abc import Callable, Iterator
from functools import partial

from game.modes.daily.record import Goal
from game.modes.daily.today import GOALS_A_DAY, Today, ToDue
from game.modes.endgames.endgames import ToDrill
from game.modes.endgames.practice import EndgamePractice
from game.modes.lessons.course import Course
from game.profile import revisits
from game.profile.activity import Deed
from game.profile.games.setup import MatchSetup
from game.scenes.places import To, ToLesson, ToPlay
from game.scenes.screen import ScreenContext
from game.ui.draw import theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box, centred, cut_left, cut_right, cut_top, grid, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.buttons import Card
from game.ui.widgets.widget import Widget, draw_share

_SEALS = {
    Deed.STAGE: ("map", theme.OCHRE),
    Deed.CAPTURE: ("swords", theme.OCHRE),
    Deed.CHECK: ("swords", theme.OCHRE),
    Deed.GAME: ("flag", theme.OCHRE),
    Deed.BATTLE: ("cards", theme.OCHRE),
    Deed.PLAY: ("play", theme.OCHRE),
    Deed.PUZZLE: ("hint", theme.INDIGO),
    Deed.DAILY_PUZZLE: ("sun", theme.INDIGO),
    Deed.RUSH: ("gauge", theme.PLUM),
    Deed.LESSON: ("book", theme.JADE),
    Deed.DRILL: ("trophy", theme.JADE),
    Deed.RETRY: ("undo", theme.JADE),
}
_PLACES = {
    Deed.STAGE: To.CAMPAIGN,
    Deed.BATTLE: To.STRATAGEMS,
    Deed.LESSON: To.LEARN,
    Deed.PUZZLE: To.PUZZLES,
    Deed.DAILY_PUZZLE: To.TODAY,
    Deed.RUSH: To.RUSH,
}


def goal_cards(box: Box, today: Today, on_click: Callable[[Goal], object]) -> Iterator[Widget]:
    for cell, goal in zip(grid(box, 1, GOALS_A_DAY, 12), today.goals, strict=False):
        face, action = partial(_draw_goal, goal, today.count(goal)), partial(on_click, goal)
        yield Card(cell, goal.words, action, face=face)


def pursue(context: ScreenContext, goal: Goal) -> None:
    """Go to where the goal can be reached."""
    progress, settings = context.app.store.progress, context.app.settings
    if goal.deed is Deed.LESSON and (lesson := Course(progress).next_lesson):
        context.go(ToLesson(lesson.id))
    elif goal.deed is Deed.DRILL:
        context.go(ToDrill(EndgamePractice(progress).next_endgame))
    elif goal.deed is Deed.RETRY:
        context.go(ToDue(revisits.today()))
    elif goal.deed in _PLACES:
        context.go(_PLACES[goal.deed])
    elif progress.value.win_loss:
        context.go(ToPlay(MatchSetup(settings.opponent, settings.side)))
    else:  # somebody who has yet to play a whole game has short ones there
        context.go(To.CAMPAIGN)


def draw_icon_seal(
    canvas: Canvas, box: Box, icon: str, colour: Colour, ink: Colour = theme.TEXT
) -> None:
    """Draw a square seal with an icon, in the middle of `box`."""
    square = centred(box, side := min(box.size), side)
    canvas.panel(square, colour, None, side / 7)
    canvas.panel(inset(square, side / 16), None, ink, side / 9)
    canvas.icon(icon, square.center, side * 0.56, ink)


def _draw_goal(goal: Goal, count: int, canvas: Canvas, box: Box) -> None:
    """Draw a goal of which `count` is done. Once it is reached, its seal is a gold tick."""
    inner, is_reached = inset(box, 12, 10), count == goal.target
    seal = cut_left(inner, min(inner.h, box.w / 7), 10)
    if is_reached:
        draw_icon_seal(canvas, seal, "tick", theme.GOLD, theme.LACQUER)
    else:
        draw_icon_seal(canvas, seal, *_SEALS[goal.deed])
    colour, size = theme.GOLD if is_reached else theme.TEXT, 22 if box.h > 64 else 18
    canvas.heading(str(goal.words), cut_top(inner, inner.h * 0.58, 0), size, colour)
    figure = f"{count} / {goal.target}"
    canvas.heading(figure, cut_right(inner, 62, 6), size - 3, theme.MUTED, "right")
    draw_share(canvas, centred(inner, inner.w, 7), count / goal.target)
