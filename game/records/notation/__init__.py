"""One move as text, a file for each notation. `moves` chooses among them."""
