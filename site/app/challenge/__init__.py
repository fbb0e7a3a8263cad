"""A challenge: racing a friend's game of the same dice, the answer, and the running score."""
