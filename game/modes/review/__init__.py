"""The review of a game: its summary and each move's grade, shown on the study screen."""
