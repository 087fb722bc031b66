"""What the campaign's map and its stages are put together from."""
