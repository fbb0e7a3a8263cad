"""Python in the page. Only `browser.py` touches the browser; the rest runs in CPython too."""
