"""The translation function. Source text is English; each language maps it in a TOML file."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum
from functools import cache, cached_property
from pathlib import Path

FOLDER = Path(__file__).parent / "data" / "languages"
ENGLISH = "en"

_current = ENGLISH


@dataclass(frozen=True)
class Language:
    """A language, as read from its file. docs/developers/recipes.md describes the fields."""

    code: str
    name: str
    english_name: str
    letters: str
    notation: str
    locales: list[str]
    traditional: bool = False

    @cached_property
    def text(self) -> dict[str, str]:
        """The translations, by their English text. They are parsed when first needed."""
        return dict(tomllib.loads(_read_file(self.code))["text"])


class Phrase:
    """Text that is translated each time it is shown, so it follows a change of language."""

    def __init__(self, template: str, /, **values: object) -> None:
        self.template = template
        self.values = values

    def __str__(self) -> str:
        return tr(self.template, **self.values)

    def __repr__(self) -> str:
        return f"Phrase({self.template!r}, **{self.values!r})"

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Phrase) and vars(self) == vars(other)

    def __hash__(self) -> int:
        return hash(self.template)


def tr(template: str, /, **values: object) -> str:
    """Translate `template` and fill in its {placeholders}.

    An enum, such as a side or a kind of piece, is translated too, and so is a piece. A string is
    left as it is, so a player's name never is.
    """
    text = current().text.get(template) or template
    if not values:
        return text
    return text.format_map({name: _translated(value) for name, value in values.items()})


def _translated(value: object) -> object:
    """A placeholder's value as it is shown: translated if it is an enum or a piece."""
    match value:
        case Enum():
            return tr(value.value)
        case object(is_face_down=True):
            return tr("face-down piece")
        case (Enum() as side, Enum() as kind):  # a piece: Chinese has 兵 for Red's 卒
            return current().text.get(f"{side.value} {kind.value}") or tr(kind.value)
    return value


def name_of(piece: tuple[Enum, Enum]) -> str:
    """A piece's name on its own: 兵 for Red's soldier, and 卒 for Black's."""
    return str(_translated(piece))


def numeral(count: int) -> Phrase | int:
    """A small count of moves, which Chinese spells out: 两步杀."""
    spelt = (
        *(Phrase("1"), Phrase("2"), Phrase("3"), Phrase("4"), Phrase("5")),
        *(Phrase("6"), Phrase("7"), Phrase("8"), Phrase("9"), Phrase("10")),
    )
    return spelt[count - 1] if 1 <= count <= len(spelt) else count


def as_sentence(clause: object) -> str:
    """`clause` with a capital letter, so that words meant to follow a colon can stand alone."""
    text = str(clause)
    starts_with_a_point = text[1:2].isdigit()  # such as h2, which Chinese puts before its piece
    return text if starts_with_a_point else text[:1].upper() + text[1:]


@cache
def load(code: str) -> Language:
    """Read the head of a language's file, and no more, since starting looks at every language."""
    return Language(code, **tomllib.loads(_read_file(code).partition("\n[text]")[0]))


def _read_file(code: str) -> str:
    return (FOLDER / f"{code}.toml").read_text("utf-8-sig")


@cache
def codes() -> list[str]:
    """The codes of all the languages that have a file."""
    return sorted(path.stem for path in FOLDER.glob("*.toml"))


def current() -> Language:
    """The language that the player sees now."""
    return load(_current)


def use(code: str) -> None:
    """Switch to a language, or to English if there is no file for it."""
    global _current
    _current = code if code in codes() else ENGLISH


def best_for(locales: Iterable[str]) -> str:
    """The language that suits the first known of the system's locales, such as `zh_TW.UTF-8`."""
    for locale in locales:
        parts = locale.split(".")[0].replace("-", "_").lower().split("_")
        while parts:
            for code in codes():
                if "_".join(parts) in load(code).locales:
                    return code
            parts.pop()
    return ENGLISH
