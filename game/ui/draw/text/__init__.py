"""Finds the installed fonts, and measures, wraps and draws text in them."""
