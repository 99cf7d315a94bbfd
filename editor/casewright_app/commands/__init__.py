"""One module for each group of commands. A command takes the parsed options and returns the exit status."""
