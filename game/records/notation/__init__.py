"""Moves as text, a file for each notation. `moves` reads or writes one, and `lines` reads many."""
