"""Holding every sentence of the coach against the rules and Fairy-Stockfish."""
