"""Learn to add: the hills, the questions that a seed deals on them, and the race."""
