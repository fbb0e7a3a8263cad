"""Kept games: a save, which one a link continues, how two tabs agree, and the list in Stats."""
