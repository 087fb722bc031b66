"""What every screen with a board shares: its controller, and the parts that stand beside it."""
