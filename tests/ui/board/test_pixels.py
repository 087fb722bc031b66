"""What the board really puts on the screen. Places are given in cells, from a point's centre."""

from unittest.mock import patch

import pygame
import pytest
from pygame import Vector2

from game.profile.games.setup import MatchSetup
from game.profile.opponents import SECOND_PLAYER
from game.profile.settings import BoardStyle
from game.rules import Game, Kind, Piece, Side
from game.rules.points import POINTS, point_name, point_named
from game.scenes.places import ToEditor, ToPlay
from game.ui.board.grid import ASPECT, PIECE_SIZE
from game.ui.board.marks import Mark, Shape
from game.ui.board.resting import RestingBoard
from game.ui.board.seal import Seal
from game.ui.board.view import BoardState, BoardView
from game.ui.draw import sprites, theme
from game.ui.draw.cache import PICTURES
from game.ui.draw.layout import Box
from game.ui.draw.theme import BLACK, WHITE
from game.ui.widgets.name_plate import NamePlate
from game.ui.widgets.widget import State
from tests.diagrams import random_game
from tests.scenes.helpers import pixels, start

START = Game().position
BLUE = (0, 0, 255)
STAR_GOLD = (255, 214, 64)
RED_CHARIOT = Piece(Side.RED, Kind.CHARIOT)
PIECES = [Piece(side, kind) for side in Side for kind in Kind]


@pytest.fixture
def pilot(launch):
    pilot = launch((1280, 800))
    pilot.set(theme=BoardStyle.CONTRAST)  # a white board, so that whatever is on it shows
    return pilot


def pixel(canvas, grid, point, right=0, down=0):
    place = grid.centre(point_named(point)) + Vector2(right, down) * grid.cell
    return canvas.surface.get_at((canvas.px(place.x), canvas.px(place.y)))[:3]


def colour_at(pilot, point, right=0, down=0):
    return pixel(pilot.app.canvas, pilot.the(BoardView).grid, point, right, down)


def near(seen, colour):
    return max(abs(a - b) for a, b in zip(seen, colour, strict=True)) < 45


def piece_seen(pilot, point):
    """The piece whose sprite the middle of a point looks like, if any does."""
    canvas, grid = pilot.app.canvas, pilot.the(BoardView).grid
    size = grid.cell * PIECE_SIZE
    face = Box(0, 0, size * 0.6, size * 0.6)
    face.center = grid.centre(point_named(point)) + Vector2(0, size * 0.023)
    seen = coarse(canvas.surface.subsurface(canvas.pixels(face)))

    def unlikeness(piece):
        sprite = sprites.scaled(sprites.piece_file(piece, canvas.piece_set), 200)
        wanted = coarse(sprite.subsurface((40, 40, 120, 120)))
        return sum(abs(a - b) for a, b in zip(seen, wanted, strict=True)) / len(seen)

    likeliest = min(PIECES, key=unlikeness)
    return likeliest if unlikeness(likeliest) < 15 else None


def coarse(surface):
    return pygame.image.tobytes(pygame.transform.smoothscale(surface, (8, 8)), "RGB")


def is_covered(pilot, point, right=0, down=0):
    """Whether something hides the white board just beside a crossing of its lines."""
    return colour_at(pilot, point, right + 0.25, down + 0.25) != WHITE


def settled(pilot, **terms):
    start(pilot, **terms)
    pilot.run(1)


@pytest.mark.parametrize("side", Side)
def test_each_piece_stands_on_its_point_and_the_rest_are_empty(pilot, side):
    settled(pilot, side=side)
    seen = tuple(piece_seen(pilot, point_name(point)) for point in POINTS)
    assert seen == START.board
    assert (pilot.spot("a0") < pilot.spot("i0")) == (side is Side.RED)


def test_the_lines_are_drawn_and_stop_at_the_river(pilot):
    settled(pilot)
    assert [colour_at(pilot, point, down=-0.5) for point in ("d3", "d4")] == [BLACK, WHITE]


# Where each mark has its colour, and where it leaves the board alone.
@pytest.mark.parametrize("shape", Shape)
def test_each_mark_has_its_own_shape(pilot, shape):
    inked, bare = {
        Shape.SQUARE: ((0.49, 0.2), (0.6, 0.2)),
        Shape.SMALL_SQUARE: ((0.19, 0.08), (0.3, 0.2)),
        Shape.BURST: ((0.3, 0.3), (0.6, 0.6)),
        Shape.DASHES: ((0.4, 0), (0.5, 0.2)),
        Shape.DOT: ((0.06, 0.06), (0.15, 0.15)),
        Shape.BRACKETS: ((0.49, 0.4), (0.49, 0.1)),
        Shape.RING: ((0.35, 0.35), (0.2, 0.2)),
        Shape.DOTTED_RING: ((0.51, 0), (0.499, 0.106)),
        Shape.CROSS: ((0.13, 0.13), (0.2, 0.07)),
        Shape.WARNING: ((0.42, -0.22), (-0.42, -0.22)),
        Shape.STAR: ((0.07, 0.07), (0.4, 0.4)),
        Shape.SMALL_STAR: ((0.38, -0.36), (0.07, 0.07)),
        Shape.ARROW: ((1.5, 0.06), (0.7, 0.2)),
        Shape.BRANCH: ((0.7, 0.078), (0.7, 0.03)),
        Shape.CHOSEN_BRANCH: ((0.7, 0.03), (0.7, 0.2)),
    }[shape]
    canvas, mark = pilot.app.canvas, Mark(shape, point_named("d4"), BLUE, point_named("f4"))
    position = Game("3k5/9/9/9/9/9/9/9/9/4K4 w").position
    view = BoardView(pilot.app.timeline, BoardState(position, marks=[mark]), None)
    view.at(Box(0, 0, 740 * ASPECT, 740)).draw(canvas, State.PLAIN)
    colour = STAR_GOLD if shape in (Shape.STAR, Shape.SMALL_STAR) else BLUE
    assert near(pixel(canvas, view.grid, "d4", *inked), colour)
    assert pixel(canvas, view.grid, "d4", *bare) == WHITE


def test_a_piece_in_the_hand_shows_its_moves_and_its_captures(pilot):
    settled(pilot)
    pilot.click(pilot.spot("b2"))
    assert near(colour_at(pilot, "b2", 0.35, 0.35), theme.LEGAL)
    assert near(colour_at(pilot, "b4", 0.06, 0.06), theme.LEGAL)
    assert near(colour_at(pilot, "b9", 0.49, 0.4), theme.LEGAL)
    assert colour_at(pilot, "b8", 0.06, 0.06) == WHITE


def test_a_piece_in_flight_is_between_its_points(pilot):
    settled(pilot, fen="3k5/9/9/9/9/9/9/9/R8/4K4 w")
    pilot.move("a1a7")
    pilot.run(0.05)  # with the frames of the click, this is half of the flight
    assert [is_covered(pilot, point) for point in ("a2", "a4", "a6")] == [False, True, False]
    assert piece_seen(pilot, "a1") is piece_seen(pilot, "a7") is None
    pilot.run(1)
    assert piece_seen(pilot, "a7") == RED_CHARIOT and not is_covered(pilot, "a4")
    assert near(colour_at(pilot, "a1", 0.19, 0.08), theme.LAST_MOVE)


def test_a_dragged_piece_follows_the_pointer(pilot):
    settled(pilot)
    pilot.mouse(pygame.MOUSEBUTTONDOWN, pilot.spot("a0"))
    assert not is_covered(pilot, "d4")
    pilot.hover(pilot.spot("d4"))
    assert is_covered(pilot, "d4")


@pytest.mark.parametrize("place", [ToPlay(MatchSetup(SECOND_PLAYER)), ToEditor(START, print)])
def test_a_dropped_piece_stays_where_it_was_dropped(pilot, place):
    pilot.go(place)
    pilot.run(1)
    pilot.drag(pilot.spot("a0"), pilot.spot("a2"))
    assert piece_seen(pilot, "a2") == RED_CHARIOT


def test_the_keyboards_cursor_is_bracketed(pilot):
    settled(pilot)
    assert colour_at(pilot, "e4", 0.6, 0.45) == WHITE
    pilot.key("tab", "up")
    assert max(colour_at(pilot, "e4", 0.6, 0.45)) < 128


def test_the_check_banner_lies_on_free_points_near_the_general_and_goes(pilot):
    settled(pilot, given="h2e2 f9e8")
    pilot.move("e2e6")
    pilot.run(0.7)
    assert theme.PRIMARY in (colour_at(pilot, point, 0, 0.33) for point in ("c8", "g8"))
    pilot.run(1)
    assert theme.PRIMARY not in (colour_at(pilot, point, 0, 0.33) for point in ("c8", "g8"))


def test_the_material_count_is_drawn_beside_the_name(pilot):
    canvas = pilot.app.canvas

    def gold_ink(surface):
        mask = pygame.mask.from_threshold(surface, theme.GOLD, (9, 9, 9))
        first, *others = mask.get_bounding_rects()
        return first.unionall(others).size, mask.count()

    def count_on_blacks_plate():
        box = pilot.the(NamePlate).box
        name_row = Box(box.x + 76, box.y + 8, box.w - 90, 34)
        return gold_ink(canvas.surface.subsurface(canvas.pixels(name_row)))

    def written(number):
        canvas.surface.fill(theme.PANEL)
        canvas.heading(number, Box(0, 0, 100, 34), 24, theme.GOLD)
        return gold_ink(canvas.surface)

    settled(pilot)
    before = count_on_blacks_plate()
    pilot.move("b2b9")
    pilot.run(2)
    assert [before, count_on_blacks_plate()] == [written("49"), written("45")]


@pytest.mark.parametrize("style", [BoardStyle.BOXWOOD, BoardStyle.CONTRAST])
def test_a_board_that_is_patched_move_by_move_equals_one_painted_afresh(pilot, style):
    pilot.set(theme=style)
    start(pilot)
    game, patched = random_game(3, plies=40), []
    pilot.scene.board.seals = dict.fromkeys(POINTS[::2], (Seal("走", theme.JADE),) * 3)
    pilot.picture()
    box, real = pilot.the(BoardView).box, RestingBoard._patches

    def noting(*args):
        patched.extend(patches := real(*args))
        return patches

    with patch.object(RestingBoard, "_patches", noting):
        for move in game.moves:
            pilot.move(move)
            pilot.run(3)
            shown = pixels(pilot, box)
            PICTURES.take("board and pieces")
            pilot.stack.draw()
            assert pixels(pilot, box) == shown, move.iccs()
    assert len(patched) > len(game.moves)
