"""One game between two players: turns, clocks, take-backs, draw offers and how it ends."""
