"""In a browser, the art and music that arrive after the menu. Elsewhere everything is at hand."""
