"""Games as people type them: PGN, WXF files, FEN and score sheets. Start with `games`."""
