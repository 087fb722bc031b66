"""The parts of a lesson's screen."""
