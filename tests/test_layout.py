"""The shape of the code. `lint-imports` holds the layers."""

import ast
import doctest
import inspect
import re
import sys
from collections import Counter
from graphlib import TopologicalSorter
from importlib import import_module
from pathlib import Path
from typing import get_args

import pytest

import game.modes
from game import director
from game.scenes import places
from game.scenes.places import To
from game.scenes.screen import Screen
from game.ui.core.scene import Scene

ROOT = Path(__file__).parents[1]
RECIPES = ROOT / "docs" / "developers" / "recipes.md"
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): ast.parse(
        path.read_text("utf-8")
    )
    for path in (ROOT / "game").rglob("*.py")
}
SCREEN_MODULES = {name for name in MODULES if name.endswith("_screen")}


def imported_by(tree):
    """Including what is imported inside a function, or for types alone."""
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            for alias in node.names:
                whole = f"{node.module}.{alias.name}"
                yield whole if whole in MODULES else node.module


IMPORTS = {name: set(imported_by(tree)) for name, tree in MODULES.items()}


def test_no_modules_import_each_other_in_a_circle():
    TopologicalSorter(IMPORTS).prepare()


def test_every_module_has_a_docstring():
    assert [name for name, tree in MODULES.items() if not ast.get_docstring(tree)] == []


def test_a_modes_logic_does_not_reach_pygame():
    reach_pygame = {"pygame"}
    for name in TopologicalSorter(IMPORTS).static_order():
        if IMPORTS.get(name, set()) & reach_pygame:
            reach_pygame.add(name)
    in_modes = {name for name in reach_pygame if name.startswith("game.modes.")}
    assert in_modes & SCREEN_MODULES
    assert {name for name in in_modes - SCREEN_MODULES if ".widgets." not in name} == set()


def test_each_screen_has_a_file_of_its_own_and_none_derives_from_another():
    for route in director.ROUTES:
        route.load()
    screens = [screen for screen in Screen.__subclasses__() if screen.__module__ in MODULES]
    assert Counter(screen.__module__ for screen in screens) == dict.fromkeys(SCREEN_MODULES, 1)
    assert Scene.__subclasses__() == [Screen]
    assert not any(screen.__subclasses__() for screen in screens)


def test_only_the_director_imports_a_screen():
    assert {name for name in MODULES if IMPORTS[name] & SCREEN_MODULES} == {"game.director"}


@pytest.mark.parametrize("route", director.ROUTES, ids=lambda route: route.target)
def test_a_routes_target_takes_its_place(route):
    signature = inspect.signature(route.load())
    if isinstance(route.place, type):
        wanted = signature.parameters["place"].annotation
        assert route.place in (wanted, *get_args(wanted))
    else:
        assert issubclass(route.load(), Screen)
        signature.bind("the context", *filter(None, [route.hands_over]))


def test_every_place_has_one_route_unless_the_director_deals_with_it():
    routed = Counter(route.place for route in director.ROUTES if route.place)
    classes = {value for name, value in vars(places).items() if re.fullmatch(r"To\w+", name)}
    assert set(routed.values()) == {1}
    assert {*To, *classes} - set(routed) == {To.MENU, To.GAME_FILE, To.PASTED_GAME, To.EXIT}


@pytest.fixture
def modes_folder(tmp_path, monkeypatch):
    """A folder whose subfolders are imported as `game.modes.NAME`, until the test ends."""
    monkeypatch.setattr(game.modes, "__path__", [*game.modes.__path__, str(tmp_path)])
    yield tmp_path
    for name in [name for name in sys.modules if name.startswith("game.modes.")]:
        if name not in MODULES:
            del sys.modules[name]


def test_by_its_recipe_a_mode_is_one_folder_and_one_route(launch, modes_folder, monkeypatch):
    recipe = RECIPES.read_text("utf-8").split("\n## ")[1]
    (folder := modes_folder / re.search(r"`game/modes/(\w+)/`", recipe)[1]).mkdir()
    (folder / "__init__.py").touch()
    for name, source in re.findall(r"`(\w+\.py)`:\n\n```python\n(.*?)```", recipe, re.DOTALL):
        (folder / name).write_text(source, "utf-8")
    (line,) = re.findall(r"\n\+(.*),", recipe)
    entry = import_module(f"game.modes.{folder.name}.menu_entry")
    route = eval(line.strip(), {"Route": director.Route, **vars(entry)})
    monkeypatch.setattr(director, "ROUTES", [*director.ROUTES, route])

    pilot = launch()
    pilot.press("Coin")
    assert "Heads: 0" in pilot.words()
    pilot.key(*["return"] * 12)
    heads = re.search(r"Heads: [1-9]\d*", pilot.words())[0]
    pilot.key("escape")
    assert heads.replace("Heads", "Heads so far") in pilot.words()
    pilot = launch()
    pilot.press("Coin")
    assert heads in pilot.words()


def test_the_recipe_for_changed_rules_runs():
    failed, tried = doctest.testfile(str(RECIPES), module_relative=False, encoding="utf-8")
    assert tried and not failed


def test_the_docs_name_only_files_that_exist():
    pages = [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]
    text = "".join(page.read_text("utf-8") for page in pages)
    named = set(re.findall(r"`((?:[a-z_]+/)+[a-z_]*(?:\.py|\.toml)?)`", text))
    in_the_source = {name for name in named if name.endswith((".py", ".toml"))}
    found = {name for name in named if (ROOT / name).exists() or (ROOT / "game" / name).exists()}
    assert len(found) > 20 and in_the_source - found == set()
