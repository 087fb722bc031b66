"""The main menu, the welcome on the first start, and the list of keys."""
