"""Jieqi: the same board, with every piece face down. Its games use the ordinary play screen."""
