"""The window does not wait for a system that is slow to list its fonts."""

from concurrent.futures import Future
from functools import partial

import pytest

from game import language
from game.ui.core.app import App
from tests.scenes.helpers import listed, need_font, play, start, toasts


@pytest.fixture
def search(monkeypatch):
    search = Future()
    monkeypatch.setattr("tools.pilot.App", partial(App, font_search=search))
    return search


@pytest.mark.parametrize(("code", "words"), [("zh-Hans", "红方"), ("zh-Hant", "紅方")])
def test_the_game_plays_in_english_until_the_fonts_come(launch, request, code, words):
    pilot = launch()
    need_font(pilot, code)
    pilot.set(language=code)
    search = request.getfixturevalue("search")
    pilot = launch()
    start(pilot)
    play(pilot, "h2e2 h9g7")
    assert "Red to move" in pilot.words() and not toasts(pilot)
    search.set_result(None)
    pilot.run(0.1)
    fonts = pilot.app.canvas.typesetter.fonts
    assert words in pilot.words() and fonts.traditional == language.current().traditional
    assert len(listed(pilot)) == 2 and not fonts.missing and not toasts(pilot)


def test_a_font_is_asked_for_only_once_the_search_has_found_none(launch, search, monkeypatch):
    monkeypatch.setattr("game.ui.draw.text.fonts.installed_fonts", dict)
    pilot = launch()
    pilot.set(language="zh-Hans")
    assert not toasts(pilot)
    search.set_result(None)
    pilot.run(0.1)
    assert "Install Noto Sans CJK" in toasts(pilot)
