"""The page on which a played game is watched."""
