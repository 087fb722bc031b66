"""What every scene is made of. `core` and `board` use `widgets`, which use `draw`."""
