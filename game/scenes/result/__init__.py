"""The screen that follows a game: who won, and what the player has earned."""
