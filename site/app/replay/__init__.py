"""The page on which a played game is watched. It stores nothing."""
