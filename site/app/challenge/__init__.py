"""A challenge: racing a friend's game of the same dice."""
