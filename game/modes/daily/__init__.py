"""Today: the daily puzzle, its streak, and the missed puzzles and mistakes that are due again."""
