"""The daily: the same puzzle for everyone on a date, its results, streak and calendar."""
