"""What the pages of the rating and of the mates are made from."""
