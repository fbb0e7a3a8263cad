"""The root: which page an address opens, and the loop. Only `browser.py` touches the browser."""
