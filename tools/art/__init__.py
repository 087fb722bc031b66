"""The drawings behind sprites/; `python -m tools.make_sprites` writes them out."""
