"""Xiangqi, Chinese chess. docs/code-tour.md shows the way around."""
