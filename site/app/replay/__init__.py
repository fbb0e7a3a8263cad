"""The page on which a played game, or the answer to a challenge, is watched."""
