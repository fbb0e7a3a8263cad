"""The script that PyScript runs on every game page."""

from app.browser import connect
from games import VIEWS

connect(VIEWS)
