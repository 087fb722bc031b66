"""The pictures of Learn: a card for each lesson, and a cover for each chapter."""

from functools import partial
from typing import NamedTuple

from pygame import Surface

from game.language import Phrase, tr
from game.modes.lessons.course import Course
from game.modes.lessons.lesson_run import MOST_STARS
from game.modes.lessons.lessons import Chapter, Lesson
from game.ui.board.art import fetch_board
from game.ui.board.grid import ASPECT, PIECE_SIZE, Grid
from game.ui.board.marks import Mark, Shape, arrow, draw_mark
from game.ui.board.seal import draw_seal, seal_in_script
from game.ui.draw import shapes, theme
from game.ui.draw.canvas import Canvas
from game.ui.draw.faces import paint_waves
from game.ui.draw.layout import Box, centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.draw.theme import Colour
from game.ui.widgets.stars import StarRow, draw_star
from game.ui.widgets.widget import State

_WORDS_HEIGHT = 58  # of a lesson's name and stars


class Cover(NamedTuple):
    """A chapter's seal, and what it is about."""

    seal: str
    colour: Colour
    about: Phrase


# By the chapter's title.
_COVERS = {
    "The board": Cover("盤盘", theme.OCHRE, Phrase("Ninety points, one river and two palaces.")),
    "The pieces": Cover("子", theme.CINNABAR, Phrase("Seven kinds, and each moves its own way.")),
    "Winning and losing": Cover("勝胜", theme.PLUM, Phrase("How a game is won, lost or drawn.")),
    "Winning pieces": Cover("吃", theme.JADE, Phrase("See what hangs, and take it.")),
    "Classic mates": Cover("殺杀", theme.CINNABAR, Phrase("The mates that every player knows.")),
    "Strategy": Cover("略", theme.INDIGO, Phrase("Where each piece belongs, and why.")),
    "Starting a game": Cover("開开", theme.JADE, Phrase("Read the moves, and open like a master.")),
    "Jieqi": Cover("揭", theme.PLUM, Phrase("Another game: every piece starts face down.")),
}


def cover_of(chapter: Chapter) -> Cover:
    return _COVERS[chapter.title.template]


def draw_cover(course: Course, chapter: Chapter, canvas: Canvas, box: Box) -> None:
    """Draw a chapter's seal, what it is about, and the stars won in it."""
    cover, size = cover_of(chapter), canvas.pixels(box).size
    paint = partial(_waves, cover.colour, size, canvas.px(10))
    canvas.blit(canvas.picture("chapter's cover", (cover.colour, size), paint), box.center)
    canvas.panel(box, None, theme.BORDER, 10)
    inner = centred(box.move(0, 12), box.w - 24, 244)
    seal = seal_in_script(canvas, cover.seal, cover.colour)
    draw_seal(canvas, seal, cut_top(inner, 112, 12).center, 112)
    won, row = sum(map(course.stars, chapter.lessons)), cut_top(inner, 44, 4)
    count = f"{won} / {MOST_STARS * len(chapter.lessons)}"
    width = canvas.heading(count, row.move(18, 0), 30, theme.GOLD, "centre", theme.SHADOW)
    draw_star(canvas, (row.centerx - width / 2 - 2, row.centery), 28)
    canvas.paragraph(str(cover.about), inner, align="centre")


def _waves(colour: Colour, size: tuple[int, int], corner: int) -> Surface:
    red, green, blue = (round(part * 0.42) for part in colour)
    image = paint_waves((red, green, blue), size)
    shapes.round_corners(image, corner)
    return image


def draw_lesson(course: Course, lesson: Lesson, canvas: Canvas, box: Box) -> None:
    """Draw a lesson's first position, its piece, its name and its stars."""
    inner = inset(box, 10)
    if box.w > box.h * 1.25:
        board = cut_left(inner, min(inner.h * ASPECT, inner.w * 0.56), 8)
        board = centred(board, board.w, board.w / ASPECT)
        inner = centred(inner, inner.w, 96 + _WORDS_HEIGHT)
        emblem = cut_top(inner, 88, 8)
    else:
        height = min(inner.h - _WORDS_HEIGHT, inner.w / ASPECT)
        spare = inner.h - _WORDS_HEIGHT - height
        emblem = Box(box.x + 4, box.y + 4, 44, 44)
        if spare > 40:  # a narrow card has room for the piece above the board
            emblem = cut_top(inner, spare - 6, 6)
        board = centred(cut_top(inner, height, 2), height * ASPECT, height)
    _draw_first_step(canvas, Grid(board), lesson)
    canvas.piece(lesson.piece, emblem.center, emblem.h)
    foot = cut_bottom(inner, 22, 0)
    canvas.heading(str(lesson.title), inner, 20, align="centre")
    if step := course.step_reached(lesson):
        foot = centred(foot, 170, foot.h)
        text = tr("Step {number} of {total}", number=step + 1, total=len(lesson.steps))
        canvas.text(text, cut_right(foot, foot.w - 74, 4), 14, theme.GOLD, align="centre")
    StarRow(foot, course.stars(lesson)).draw(canvas, State.PLAIN)


def _draw_first_step(canvas: Canvas, grid: Grid, lesson: Lesson) -> None:
    step, size = lesson.steps[0], (canvas.px(grid.box.w), canvas.px(grid.box.h))
    if empty := fetch_board(canvas, size, canvas.board_theme):
        canvas.blit(empty, grid.box.center)
    for point, piece in step.start.position.pieces():
        canvas.piece(piece, grid.centre(point), grid.cell * PIECE_SIZE)
    for mark in (
        *(Mark(Shape.STAR, point) for point in step.stars),
        *(Mark(Shape.RING, point) for point in step.points),
        *(arrow(move, theme.LEGAL) for move in step.arrows),
    ):
        draw_mark(canvas, grid, mark)
