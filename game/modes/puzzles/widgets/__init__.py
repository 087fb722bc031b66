"""The parts of the screens of puzzles, themes and Rush."""
