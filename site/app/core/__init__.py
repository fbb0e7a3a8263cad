"""The loop: messages in, effects out. Only `browser.py` touches the browser."""
