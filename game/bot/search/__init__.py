"""Looking ahead for the best move."""
