"""The study screen's views and their transitions, without a screen."""

import pytest

from game.modes.study.view import View


def way_out(view, first, has_moves=True):
    passed = []
    while view := view.step_out(first, has_moves):
        passed.append(view)
        assert len(passed) < len(View)
    return passed


def test_stepping_out_passes_each_level_on_the_way_in():
    view = View.RECORD.open_summary(True).leave_summary().open_tools().open_summary(True)
    assert view is View.SUMMARY_OVER_TOOLS
    levels = [View.TOOLS_OVER_REVIEW, View.MOVE_BY_MOVE, View.SUMMARY]
    assert way_out(view, first=View.RECORD) == [*levels, View.RECORD]
    assert way_out(view, first=View.SUMMARY) == levels
    assert way_out(view, first=View.TOOLS_OVER_RECORD) == levels[:1]


def test_a_game_without_moves_never_shows_a_summary():
    for view in View:
        assert not view.open_summary(has_moves=False).shows_summary
    assert way_out(View.MOVE_BY_MOVE, View.RECORD, has_moves=False) == [View.RECORD]


@pytest.mark.parametrize("view", [View.RECORD, View.MOVE_BY_MOVE])
def test_closing_the_tools_returns_to_the_view_beneath(view):
    assert view.toggle_tools().shows_tools and view.toggle_tools().toggle_tools() is view


@pytest.mark.parametrize("view", View)
def test_losing_the_review_leaves_the_tools_open_or_closed(view):
    after = view.drop_review()
    assert after in (View.RECORD, View.TOOLS_OVER_RECORD) and after.is_studying == view.is_studying
