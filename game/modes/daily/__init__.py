"""Train and Today: three goals, the streak, the daily puzzle, and what is due again."""
