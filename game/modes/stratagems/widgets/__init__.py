"""What the screens of a run are made of, and the panels that it puts round the play screen."""
