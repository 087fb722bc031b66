"""Talking to any UCI or UCCI engine, ours or the player's, in a child process."""
