"""Who's playing: names, seats and pawns at a table, and the evening's scoreboard."""
