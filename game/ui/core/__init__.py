"""The window, the loop, and the scenes and scripts that it runs."""
