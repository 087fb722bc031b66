"""Fixtures for the tests of the window, its drawing and its widgets."""

import pytest


@pytest.fixture
def paints():
    """These tests are about the window itself, so every frame of theirs is really painted."""
    return True
