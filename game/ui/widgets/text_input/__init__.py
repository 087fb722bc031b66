"""Text that the player types: a field of one line, an area of many, and what they share."""
