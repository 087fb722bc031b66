"""What the screen for guessing moves is made of."""
