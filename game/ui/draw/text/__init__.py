"""Finding fonts, and setting text in them."""
