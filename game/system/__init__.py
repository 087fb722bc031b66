"""What the game needs from the computer: tasks, safe files, data paths and running as an app."""
