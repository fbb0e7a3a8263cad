"""The page on which a game is played: its table, with every feature put together."""
