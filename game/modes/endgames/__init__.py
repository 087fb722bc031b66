"""The practical endings: their ideas, and drills from the exact tables."""
