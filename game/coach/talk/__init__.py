"""What an opponent says and how it looks, as the game goes."""
