"""Pictures and fonts that are made once for the whole run, and not for each test's window.

The game keeps few of them, to spare its memory. Each depends on its arguments alone, so sharing
one tells no test anything of another.
"""

from functools import cache, lru_cache

from game.ui.board import art
from game.ui.core import scene_stack
from game.ui.draw import sprites
from game.ui.draw.text import fonts, typesetter
from game.ui.scenery import ambience, landscapes

_loaded, _cropped = lru_cache(400)(sprites.load), lru_cache(16)(landscapes.cropped)
_scaled, _board = lru_cache(2000)(sprites.load_scaled), lru_cache(16)(art._surface)
_CACHED = (
    (sprites, "load_scaled", _scaled),
    (sprites, "load", lambda name: _loaded(name).copy()),  # a caller may paint on it
    (sprites, "_original", _loaded),
    (sprites, "_bulky_original", _loaded),
    (ambience, "cropped", _cropped),
    (scene_stack, "cropped", _cropped),
    (art, "_surface", lambda size, style: _board(size, style).copy()),
    (fonts, "open_face", cache(fonts.open_face)),
    (typesetter, "_advance", cache(typesetter._advance)),
)


def share_assets(monkeypatch):
    for module, name, cached in _CACHED:
        monkeypatch.setattr(module, name, cached)
