"""The player's rating, results against each opponent, and collection of named mates."""
