"""Drawing in layout units, and the clock that things move by."""
