"""A position as a picture to keep. It needs no window or font, and any thread may make it."""
