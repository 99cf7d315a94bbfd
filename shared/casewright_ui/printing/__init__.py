"""Print-and-play. A printout is a list of pages that paint themselves, into a PDF or onto the screen."""
