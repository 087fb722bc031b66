"""Stored games and files."""
