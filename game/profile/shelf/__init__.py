"""The books that everyone at this computer shares, and the index of each."""
