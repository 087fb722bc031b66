"""The campaign: stages as data, what wins their stars, and how far the player has come."""
