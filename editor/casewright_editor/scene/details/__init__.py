"""What belongs to the case as a whole: its title, case file, line width and reputation."""
