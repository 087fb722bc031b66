"""The players: choosing, adding and removing one, comparing them, and moving one in a file."""
