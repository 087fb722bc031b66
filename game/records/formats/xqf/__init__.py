"""XQF, the binary file of XQStudio, which holds one game."""
