"""The script that PyScript runs, once a visit."""

import gc

from app.shell.browser import connect
from games import VIEWS

gc.freeze()
gc.enable()  # runtime/sitecustomize.py switched it off for the imports
connect(VIEWS)
