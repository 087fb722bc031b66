"""Worksheets: problems from a book, a theme or a player's mistakes, as a page to print."""
