"""Writing paragraphs and binding their words, in chapters and on cards alike."""
