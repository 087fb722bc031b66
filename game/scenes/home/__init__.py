"""The menu, and what sets the game up."""
