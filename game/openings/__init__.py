"""What masters play in the opening, and what it is called."""
