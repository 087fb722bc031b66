"""The coach on screen: hints, warnings, and a review that is under way."""
