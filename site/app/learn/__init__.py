"""Learn to add, as far as Export and the home page need it. A game's own folder has the page."""
