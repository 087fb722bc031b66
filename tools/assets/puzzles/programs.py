"""The miner's native programs, which g++ builds when they are first needed."""

import subprocess
import tempfile
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from game.bot.encoding import BLACK
from game.rules import Kind, Move, Piece, Position, Side
from game.rules.points import POINTS
from tools.assets.puzzles.quick.grid import unpacked

SOURCES = Path(__file__).with_name("native")

_PIECES: dict[int, Piece | None] = {0: None} | {
    BLACK * (side is Side.BLACK) + number: Piece(side, kind)
    for side in Side
    for number, kind in enumerate(Kind, 1)
}
_NUMBERS = {piece: str(number) for number, piece in _PIECES.items()}


def run(
    name: str, arguments: Iterable[object], positions: Iterable[Position]
) -> list[tuple[Position, list[Move]]]:
    """Give the program `positions`, and return each position that it prints, with its moves."""
    command = [str(each) for each in (Path(_built(name).name, name), *arguments)]
    rows = subprocess.check_output(command, input="\n".join(map(_write, positions)), text=True)
    return [_read(row) for row in rows.splitlines()]


@cache
def _built(name: str) -> "tempfile.TemporaryDirectory[str]":
    folder = tempfile.TemporaryDirectory()
    compiler = ["g++", "-std=c++17", "-O3", "-march=native"]
    subprocess.run([*compiler, SOURCES / f"{name}.cpp", "-o", Path(folder.name, name)], check=True)
    return folder


def _write(position: Position) -> str:
    side = BLACK * (position.turn is Side.BLACK)
    return " ".join([str(side), *(_NUMBERS[piece] for piece in position.board)])


def _read(row: str) -> tuple[Position, list[Move]]:
    side, *numbers = map(int, row.split())
    board = tuple(_PIECES[number] for number in numbers[: len(POINTS)])
    position = Position(board, Side.BLACK if side else Side.RED)
    return position, [unpacked(move) for move in numbers[len(POINTS) :]]
