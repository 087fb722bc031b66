"""The practical endgames: their ideas, and drills from the exact tables."""
