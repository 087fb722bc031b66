"""Finds which DhtmlXQ fields of a file or a saved web page belong to which game."""

import re
from typing import NamedTuple, TypeAlias

from game.language import Phrase
from game.records.errors import RecordError

# A field's value is None if the file ends before the field does.
Fields: TypeAlias = dict[str, str | None]

# With no name, it opens or closes a whole game: a block, or the name of a frame.
MARKER = re.compile(r"\[(/?)DhtmlXQ(?:iFrame|_(\w{1,40}))?\]", re.IGNORECASE)

# dpxq.com leaves the `movelist` field empty, and gives the moves in a script's joined strings.
_STRING = r"""'[^'\n]*+'|"[^"\n]*+\""""
_SCRIPT = re.compile(rf"var DhtmlXQ_movelist\s*+=((?:\s*+(?:{_STRING})\s*+\+?)++)")
_SEGMENT = re.compile(r"\[(/?)([0-9]++_[0-9]++_[0-9]++)\]")  # [0_2_1] is [DhtmlXQ_move_0_2_1]

_MOVE_AND_COMMENT_FIELDS = ("move", "comment")  # how the names of moves and comments begin
_ONCE_PER_GAME = frozenset(("movelist", "binit", "fen"))


class _FieldGroup(NamedTuple):
    """Fields that stand together."""

    fields: Fields
    is_wrapped: bool  # in a block or a frame

    @property
    def is_script(self) -> bool:
        """Whether it is bare moves, whose names and start position stand somewhere else."""
        has_only_play = all(name.startswith(_MOVE_AND_COMMENT_FIELDS) for name in self.fields)
        return not self.is_wrapped and has_only_play and bool(self.fields.get("movelist"))

    @property
    def is_stray(self) -> bool:
        """Whether it is names or comments that stand outside their game's block."""
        return not self.is_wrapped and _ONCE_PER_GAME.isdisjoint(self.fields)


def _as_fields(script: re.Match[str]) -> str:
    value = "".join(string[1:-1] for string in re.findall(_STRING, script[1]))
    value = _SEGMENT.sub(r"[\1DhtmlXQ_move_\2]", value)
    return value if MARKER.search(value) else f"[DhtmlXQ_movelist]{value}[/DhtmlXQ_movelist]"


def games_in(text: str) -> list[Fields]:
    """The page's games in order. Each script's moves go to the game that has none."""
    groups = _with_strays_joined(_groups(_SCRIPT.sub(_as_fields, text)))
    games = [group.fields for group in groups if not group.is_script]
    scripts = [group.fields for group in groups if group.is_script]
    by_moves = {fields.get("movelist"): fields for fields in games}
    unmatched = [script for script in scripts if script["movelist"] not in by_moves]
    waiting = [fields for fields in games if not fields.get("movelist")]
    if unmatched and not waiting:
        return [group.fields for group in groups]
    if unmatched and len(unmatched) != len(waiting):
        raise RecordError(Phrase("the file does not show where each game begins and ends"))
    owners = iter(waiting)
    for script in scripts:  # one that repeats a game's moves may still add its variations
        _merge(by_moves.get(script["movelist"]) or next(owners), script)
    return games


def _groups(text: str) -> list[_FieldGroup]:
    groups = [group := _FieldGroup({}, is_wrapped=False)]
    name, start = None, 0
    for marker in MARKER.finditer(text):
        # Closing names can be wrong, so any marker ends a field.
        if name and name not in group.fields:
            group.fields[name] = text[start : marker.start()].strip()
        elif name and (value := text[start : marker.start()].strip()):
            if _begins_another_game(group, name, value):
                groups.append(group := _FieldGroup({}, group.is_wrapped))
            _add(group.fields, name, value)
        closes, field = marker.groups()
        name, start = None if closes else _field_name(field), marker.end()
        if not field:
            groups.append(group := _FieldGroup({}, is_wrapped=not closes))
    if name:
        group.fields[name] = None
    return [group for group in groups if group.fields]


def _field_name(name: str | None) -> str | None:
    name = name and name.lower()
    return "movelist" if name == "move_0_1_0" else name  # branch 0 is the main line


def _begins_another_game(group: _FieldGroup, name: str, value: str) -> bool:
    if not (earlier := group.fields.get(name)):
        return False
    if group.is_wrapped:
        return name in _ONCE_PER_GAME and value != earlier
    return name in (next(iter(group.fields)), "title", *_ONCE_PER_GAME)


def _with_strays_joined(groups: list[_FieldGroup]) -> list[_FieldGroup]:
    joined: list[_FieldGroup] = []
    for group in groups:
        if joined and group.is_stray:
            _merge(joined[-1].fields, group.fields)
        elif joined and joined[-1].is_stray:
            _merge(group.fields, joined[-1].fields)
            joined[-1] = group
        else:
            joined.append(group)
    return joined


def _merge(fields: Fields, more: Fields) -> None:
    for name, value in more.items():
        _add(fields, name, value)


def _add(fields: Fields, name: str, value: str | None) -> None:
    """Add a field. A text that is given twice keeps both values, as two lines."""
    earlier = fields.get(name)
    if value and earlier and value != earlier and not name.startswith("move"):
        value = f"{earlier}||{value}"
    fields[name] = earlier if value == "" and earlier else value
