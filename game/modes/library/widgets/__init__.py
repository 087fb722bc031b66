"""What the lists of games are made of."""
