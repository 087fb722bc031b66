"""Setting the day's goals without making a frame wait."""

from collections.abc import Generator
from importlib import import_module
from types import ModuleType
from typing import Any

from game.modes.daily.today import Today
from game.scenes.screen import ScreenContext
from game.system.tasks import Task


def set_goals(context: ScreenContext) -> Generator[Task[Any], None, None]:
    """A script that sets today's goals, if it has none."""
    progress = context.app.store.progress
    if not Today(progress).goals:
        goals = yield from context.app.disk_task(_load_goals)
        has_stage = context.campaign.next_stage is not None
        goals.ensure_goals(progress, has_stage, context.app.store.book_results.count_due())


def _load_goals() -> ModuleType:
    """The choice draws on several modes and their data, which the menu must not wait for."""
    goals = import_module("game.modes.daily.goals")
    goals.load_content()
    return goals
