"""What the bot needs for Jieqi: a board that turns pieces, chance in the search, and a network."""
