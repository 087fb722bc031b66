"""Stratagems: an arcade run of nine battles, with a small army and cards that bend the rules."""
