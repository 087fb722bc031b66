"""Lessons, puzzles and second tries, as logic."""
