"""The parts of the library's screens."""
