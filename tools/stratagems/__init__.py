"""Playing Stratagems without a window, to measure and tune it."""
