"""The people who share this computer: their names, their folders, and one of them as a file."""
