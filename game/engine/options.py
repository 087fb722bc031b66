"""The options that an engine declares, and which values they take."""

import re
import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from game.engine.quoting import quote
from game.language import Phrase

EMPTY = "<empty>"  # how both protocols write a text of no letters
LONGEST_VALUE = 400  # an engine might read the rest of a longer line as another command
_NAME_WIDTH = 40  # letters

# The client sets these itself, or would misread an engine on which they had been changed.
_RESERVED = {
    *("multipv", "ponder", "usebook", "ownbook", "protocol", "usemillisec", "batch", "promotion"),
    *("uci_variant", "ucci_variant", "uci_chess960", "uci_showwdl", "uci_analysemode"),
    *("uci_opponent", "uci_engineabout", "uci_showcurrline", "uci_showrefutations"),
}
_DECLARATION = re.compile(r"option (?:name )?(.{1,100}?) type (\w+)(.*)")
_KEYWORD = re.compile(r" (default|min|max|var)(?= |$)")
_NUMBER = re.compile(r"[-+]?[0-9]{1,18}")
_LINE_BREAKING = ("Cc", "Cs", "Zl", "Zp")  # Unicode's controls, half letters and separators


class OptionType(StrEnum):
    """The kinds of value that an option can hold, by the protocols' names for them."""

    SPIN = "spin"  # a whole number
    CHECK = "check"  # true or false
    COMBO = "combo"  # one of a list
    STRING = "string"


@dataclass(frozen=True)
class Option:
    """One option, as an engine has declared it."""

    name: str
    type: OptionType
    default: str = ""
    lowest: int = -(2**31)
    highest: int = 2**31 - 1
    choices: tuple[str, ...] = ()

    @property
    def key(self) -> str:
        """The name under which a value for it is stored."""
        return key_of(self.name)

    @property
    def label(self) -> str:
        """Its name, fit to show."""
        return quote(self.key, _NAME_WIDTH)

    @property
    def switches_book(self) -> bool:
        names = ("usebook", "ownbook", "book")
        return self.type is OptionType.CHECK and self.name.lower() in names

    @property
    def is_for_player(self) -> bool:
        """Whether a player may set it, as the client has no need to."""
        return self.name.lower() not in _RESERVED and not self.switches_book

    def fault_in(self, value: str) -> Phrase | None:
        """Why `value` may not be sent, or None if it may."""
        name, lowest, highest = self.label, self.lowest, self.highest
        if self.type is OptionType.SPIN:
            if _NUMBER.fullmatch(value) and lowest <= int(value) <= highest:
                return None
            return Phrase(
                "{name} needs a whole number from {lowest} to {highest}.",
                name=name,
                lowest=lowest,
                highest=highest,
            )
        breaks_line = any(unicodedata.category(letter) in _LINE_BREAKING for letter in value)
        if breaks_line or len(value) > LONGEST_VALUE:
            return Phrase(
                "{name} needs one line of at most {count} letters.", name=name, count=LONGEST_VALUE
            )
        if self.choices and value not in self.choices:
            listed = quote(", ".join(self.choices), 2 * _NAME_WIDTH)
            return Phrase("{name} needs one of these: {choices}", name=name, choices=listed)
        return None


def key_of(name: str) -> str:
    """An option's name, in the form under which its value is stored.

    The same in both protocols: UCCI has no spaces in names, so engines write `Skill_Level`.
    """
    return name.replace("_", " ")


def read_options(greeting: Iterable[str]) -> list[Option]:
    """The options in a greeting that hold a value, in order. A button holds none."""
    declared = filter(None, map(_DECLARATION.fullmatch, greeting))
    options = (_read(*found.groups()) for found in declared if found[2] in list(OptionType))
    return list({option.key: option for option in options}.values())


def _read(name: str, type_name: str, details: str) -> Option:
    kind = OptionType(type_name)
    if kind is OptionType.STRING:  # whose default may contain any word
        default = details.partition(" default")[2].strip()
        return Option(name, kind, "" if default == EMPTY else default)
    _, *parts = (part.strip() for part in _KEYWORD.split(details))
    pairs = list(zip(parts[::2], parts[1::2], strict=True))
    said = dict(pairs)
    default = said.get("default", "")
    if kind is OptionType.CHECK:
        default = {"on": "true", "off": "false"}.get(default.lower(), default.lower())
        return Option(name, kind, default, choices=("false", "true"))
    if kind is OptionType.COMBO:
        return Option(name, kind, default, choices=tuple(v for key, v in pairs if key == "var"))
    lowest, highest = (
        int(said[key]) if _NUMBER.fullmatch(said.get(key, "")) else otherwise
        for key, otherwise in (("min", Option.lowest), ("max", Option.highest))
    )
    return Option(name, kind, default, lowest, highest)
