"""One file for each screen. They name places to go, and director.py takes them there."""
