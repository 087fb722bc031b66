"""The settings: sound, language, the look of the board, and the player's own engine."""
