"""The bot as a UCCI and UCI engine."""
