"""A match on screen: `Table` in model.py, and `GameTable`, which has a save behind it."""
