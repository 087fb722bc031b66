"""Effects: what is drawn over the board for a moment. None of them changes the game."""
