"""Everything built around the game itself, a folder for each mode.

In a mode, each `*_screen.py` is one screen and `widgets/` has their parts. The other files are its
logic, which imports no pygame. `record.py` declares what the mode stores.
"""
