"""Whole games as files, a module for each format."""
