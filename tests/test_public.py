"""The public names: each has a docstring and a place in the library page, whose examples run."""

import ast
import doctest
import inspect
import textwrap
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

import pytest

from game import bot, records, rules

PAGE = Path(__file__).parents[1] / "docs" / "developers" / "library.md"
EXPORTS = {
    name: getattr(package, name) for package in (rules, records, bot) for name in package.__all__
}
# A constant cannot have a docstring.
DEFINITIONS = [name for name, value in EXPORTS.items() if callable(value)]


def has_docstring(definition):
    """Judged from the source, since `__doc__` may be generated or inherited."""
    source = textwrap.dedent(inspect.getsource(definition))
    return bool(ast.get_docstring(ast.parse(source).body[0]))


def public_methods(cls):
    """The functions behind its methods and properties, from every base that is our own."""
    # An enum hides its methods from `dir`.
    for name in sorted({name for base in cls.__mro__ for name in vars(base)}):
        match inspect.getattr_static(cls, name, None):
            case property(fget=function) | cached_property(func=function):
                pass
            case member:
                function = getattr(member, "__func__", member)
        is_ours = inspect.isfunction(function) and function.__module__.startswith(
            ("game.", __name__)
        )
        if is_ours and not name.startswith("_"):
            yield function


def undocumented(definition):
    methods = public_methods(definition) if inspect.isclass(definition) else ()
    return [each.__name__ for each in (definition, *methods) if not has_docstring(each)]


def test_the_examples_on_the_page_run():
    results = doctest.testfile(str(PAGE), module_relative=False, encoding="utf-8", verbose=False)
    assert results.attempted
    assert not results.failed


def test_every_public_name_is_on_the_page():
    page = PAGE.read_text("utf-8")
    assert [name for name in EXPORTS if f"`{name}`" not in page] == []


@pytest.mark.parametrize("name", DEFINITIONS)
def test_a_public_name_and_its_methods_have_docstrings(name):
    assert undocumented(EXPORTS[name]) == []


@dataclass
class BareData:
    field: int


class BareTuple(NamedTuple):
    field: int


class BareEnum(StrEnum):
    MEMBER = "member"


class BareError(ValueError):
    pass


def bare_function():
    pass


@pytest.mark.parametrize("bare", [BareData, BareTuple, BareEnum, BareError, bare_function])
def test_a_generated_or_inherited_docstring_counts_as_missing(bare):
    assert undocumented(bare) == [bare.__name__]


def test_every_kind_of_public_method_needs_a_docstring():
    class Base(dict):
        def inherited(self): ...

    class Sample(Base):
        """Documented."""

        def documented(self):
            """Documented."""

        def _private(self): ...
        def clear(self): ...  # dict's own has a docstring
        @property
        def computed(self): ...
        @cached_property
        def kept(self): ...
        @classmethod
        def made(cls): ...
        @staticmethod
        def static(): ...

    assert undocumented(Sample) == ["clear", "computed", "inherited", "kept", "made", "static"]
