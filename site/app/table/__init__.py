"""A game's page. A replay shows the same table: see `Table` in model.py, and `GamePage`."""
