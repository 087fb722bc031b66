"""A run between its battles: who leads it, what it draws, and what is kept of it."""
