"""Chinese notation, simplified or traditional: 炮二平五."""

import re

from game.records.notation.relative import (
    Description,
    Direction,
    Place,
    describe,
    parse_description,
    stacked_pieces,
)
from game.rules import Kind, Move, Position, Side

_NUMERALS = {Side.RED: "一二三四五六七八九", Side.BLACK: "１２３４５６７８９"}
_NAMES = {
    Side.RED: dict(zip(Kind, "帅仕相马车炮兵", strict=True)),
    Side.BLACK: dict(zip(Kind, "将士象马车炮卒", strict=True)),
}
_WAYS = {Direction.FORWARD: "进", Direction.SIDEWAYS: "平", Direction.BACK: "退"}
_PLACES = {"前": Place.FRONT, "中": Place.MIDDLE, "后": Place.REAR}
_TO_TRADITIONAL = str.maketrans("帅将马车进后", "帥將馬車進後")
_TO_PLAIN = str.maketrans(
    "帥將馬傌㐷車俥伡砲包進後" + _NUMERALS[Side.RED], "帅将马马马车车车炮炮进后123456789", " \t"
)
_KINDS = {name: kind for names in _NAMES.values() for kind, name in names.items()}
_DIRECTIONS = {way: direction for direction, way in _WAYS.items()}

PIECE = "[帅帥将將仕士相象马馬傌㐷车車俥伡炮砲包兵卒]"
NUMBER = "[1-9一二三四五六七八九]"
WAY = "[进進退平]"
_PLACE = "[前中后後]"
_GAP = r"[ \t]{0,3}"
PATTERN = (
    f"(?:{PIECE}{_GAP}(?:{NUMBER}|{_PLACE})"  # 炮二, 炮前
    f"|{_PLACE}{_GAP}(?:{PIECE}{NUMBER}?|{NUMBER})"  # 前炮, 前兵七, 前七
    f"|[1-5一二三四五]{_GAP}[兵卒]|[一二三四五]{NUMBER})"  # 二兵, 二七
    f"{_GAP}{WAY}{_GAP}{NUMBER}"
)
_MOVE = re.compile(PATTERN)


def parse(text: str) -> Description | None:
    """What a move's text says, or None if it is not in this notation."""
    if not _MOVE.fullmatch(text):
        return None
    return parse_description(text.translate(_TO_PLAIN), _KINDS, _PLACES, _DIRECTIONS)


def kind_named(character: str) -> Kind | None:
    """The kind of piece that a character names, in either script and for either side."""
    return _KINDS.get(character.translate(_TO_PLAIN))


def ending(position: Position, move: Move, traditional: bool) -> str:
    """What a move of Jieqi turned up and took, as in 揭兵吃车."""
    text = "".join(
        ("揭" if side is position.turn else "吃") + _NAMES[side][kind]
        for side, kind in move.revealed
    )
    return text.translate(_TO_TRADITIONAL) if traditional else text


def write(position: Position, move: Move, traditional: bool) -> str:
    description = describe(position, move)
    name, numerals = _NAMES[position.turn][description.kind], _NUMERALS[position.turn]
    stacked = [point for stack in stacked_pieces(position, move.origin) for point in stack]
    if stacked:
        places = {2: "前后", 3: "前中后"}.get(len(stacked), _NUMERALS[Side.RED] + "十")
        subject = places[stacked.index(move.origin)] + name
    else:
        assert description.file
        subject = name + numerals[description.file - 1]
    text = subject + _WAYS[description.direction] + numerals[description.number - 1]
    return text.translate(_TO_TRADITIONAL) if traditional else text
