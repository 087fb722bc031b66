"""Opening, saving and sharing games, positions and diagrams, from any screen."""
