"""Xiangqi, Chinese chess. docs/developers/tour.md shows the way around."""
