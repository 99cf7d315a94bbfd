"""The command line, the main window, and the wiring between editor and player. Internal."""
