"""Exact results of the practical endings, and the best moves in them."""
