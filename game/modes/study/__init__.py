"""The study board: replaying a game, variations, notes, live analysis and the explorer."""
