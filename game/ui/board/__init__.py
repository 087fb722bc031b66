"""The board on screen. It knows no rules."""
