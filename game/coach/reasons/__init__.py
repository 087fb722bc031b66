"""What the coach says of a move: `merits` speaks for it, and `faults` against it."""
