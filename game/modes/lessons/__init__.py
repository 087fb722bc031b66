"""The lessons and the reference: their data, one being done, and the way through them."""
