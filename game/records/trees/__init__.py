"""A game as a tree of moves, with its comments, marks, arrows and rings."""
