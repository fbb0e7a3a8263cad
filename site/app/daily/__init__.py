"""The daily: the same dice for everyone on a date, its results, streak and calendar."""
