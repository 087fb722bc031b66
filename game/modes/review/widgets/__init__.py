"""The panels that show a review beside the board."""
