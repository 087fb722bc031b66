"""The files of the program CCBridge, which are read but not written."""
