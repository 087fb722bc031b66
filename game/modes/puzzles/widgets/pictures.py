"""A puzzle and a theme as small pictures."""

from functools import lru_cache

from game.coach.exercises.puzzle_set import Puzzle, puzzles
from game.coach.ideas.mate_names import Mate
from game.coach.ideas.themes import Theme
from game.rules import Position
from game.rules.fen import read_fen
from game.rules.points import FILES, file_of, rank_of
from game.scenes.exercises.sketch import draw_sketch
from game.ui.draw import sprites
from game.ui.draw.canvas import Canvas
from game.ui.draw.layout import Box


def draw_puzzle(canvas: Canvas, box: Box, puzzle: Puzzle) -> None:
    """Draw the puzzle's whole position."""
    draw_sketch(canvas, box, _position_of(puzzle), puzzle.moves, is_whole=True)


def draw_theme(canvas: Canvas, box: Box, theme: Theme, example: Puzzle, opacity: float = 1) -> None:
    """Draw a named mate's seal, or else the first move of the theme's `example`."""
    if isinstance(theme, Mate):
        seal = sprites.seal_file(theme, canvas.piece_set)
        canvas.sprite(seal, box.center, min(box.size), opacity=opacity)
    else:
        draw_sketch(canvas, box, _position_of(example), example.moves)


def examples() -> dict[Theme, Puzzle]:
    """For each theme, a short puzzle that fits a picture, and if possible one of its own."""
    chosen: dict[Theme, Puzzle] = {}
    for puzzle in sorted(puzzles(), key=_unsuitability):
        if theme := next((each for each in puzzle.themes if each not in chosen), None):
            chosen[theme] = puzzle
    return {theme: puzzle for puzzle in puzzles() for theme in puzzle.themes} | chosen


def _unsuitability(puzzle: Puzzle) -> tuple[int, ...]:
    points = [point for move in puzzle.moves for point in move]
    files, ranks = sorted(map(file_of, points)), sorted(map(rank_of, points))
    overflow = max(0, files[-1] - files[0] - 4) + max(0, ranks[-1] - ranks[0] - 3)
    origin, target = puzzle.moves[0]
    is_one_step = abs(target - origin) in (1, FILES - 1, FILES, FILES + 1)  # its way is not seen
    is_far_from_the_general = rank_of(target) < 7
    return overflow, is_one_step, " b" in puzzle.fen, is_far_from_the_general, len(puzzle.moves)


@lru_cache(32)
def _position_of(puzzle: Puzzle) -> Position:
    return read_fen(puzzle.fen).position
