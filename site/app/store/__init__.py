"""What is kept, under which key, and how two tabs agree. Only `run.py` calls into it."""
