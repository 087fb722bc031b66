"""Keeping any value safely in a file, without making a frame wait."""
