"""One file for each screen. director.py shows how they lead to one another."""
