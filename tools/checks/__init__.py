"""Checks too slow for the tests, or that need data from outside the project."""
