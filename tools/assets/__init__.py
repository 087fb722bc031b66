"""Makers of what the game and its docs ship with: sprites, sounds, data and pictures."""
