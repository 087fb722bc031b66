"""The menu, play, result and settings screens, and the parts that several screens share."""
