"""What a scene builds its face from."""
