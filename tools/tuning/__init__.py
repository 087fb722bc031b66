"""Measuring the bot's strength, and fitting its evaluation."""
