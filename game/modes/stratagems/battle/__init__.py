"""One battle of a run: its set-up, its ploys, its night and its score."""
