"""Who's playing: the people that a device knows, their seats, and the evening's wins."""
