"""What Today shows outside its own screen."""
