"""Left Right Center in the page."""
