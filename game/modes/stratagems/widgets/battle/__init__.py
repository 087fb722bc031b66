"""What a run puts round the play screen for one of its battles."""
