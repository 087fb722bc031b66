import pygame
import pytest


@pytest.fixture
def clipboard(monkeypatch):
    """Every text that it has held, the latest last."""
    held = [""]
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: held[-1])
    monkeypatch.setattr(pygame.scrap, "put_text", held.append)
    return held
