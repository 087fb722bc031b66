"""What a player keeps between runs: settings, progress, the rating, saved games and drafts."""
