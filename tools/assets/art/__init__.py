"""The drawings behind sprites/; `python -m tools.assets.sprites` writes them out."""
