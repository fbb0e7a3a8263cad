"""The script that PyScript runs on every game page."""

from shell.browser import connect

connect()
