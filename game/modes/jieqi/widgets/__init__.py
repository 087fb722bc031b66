"""The parts of Jieqi's screen."""
