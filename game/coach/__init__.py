"""Teaching as logic: explanations, hints and review."""
