"""What the player keeps between runs. docs/saved-data.md describes the files."""
