"""The opponents and the commanders of Chu and Han, as painted opera faces."""
