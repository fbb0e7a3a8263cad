"""The script that PyScript runs on every game page."""

import runtime.parts  # noqa: F401
from app.core.browser import connect
from games import VIEWS

connect(VIEWS)
