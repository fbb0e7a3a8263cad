"""The puzzle in the page and on paper. Its tries are stored with the daily’s results."""
