"""What the review screen is put together from."""
