"""The script that PyScript runs, once a visit."""

from app.shell.browser import connect
from games import VIEWS

connect(VIEWS)
