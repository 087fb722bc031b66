"""The board, cards and rewards that lessons, puzzles, drills and second tries share."""
