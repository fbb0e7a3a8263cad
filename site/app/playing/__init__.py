"""What every page that is played has: a timer, a menu, sound and a result."""
