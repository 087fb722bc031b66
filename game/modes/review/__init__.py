"""The review of a game: its summary, each move's grade, and a second try at the mistakes."""
