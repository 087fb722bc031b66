"""Guess the move: playing through a record as one side."""
