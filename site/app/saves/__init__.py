"""Saved games: which one a link continues, how two tabs agree, and the wins and first tries."""
