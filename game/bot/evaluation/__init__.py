"""What a position is worth, and the fast board that keeps the running totals."""
