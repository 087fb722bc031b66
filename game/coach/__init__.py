"""Teaching as logic: explanations, hints, review, lessons and puzzles."""
