"""The readers and writers of game files: a folder for each family, and here what they share."""
