"""Setting up a game: two players, clocks, handicaps and a position of the player's own."""
