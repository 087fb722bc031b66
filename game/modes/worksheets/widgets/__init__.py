"""The parts of the worksheet screen."""
