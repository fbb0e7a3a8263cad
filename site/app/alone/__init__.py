"""Playing alone, against par and the clock. Challenges are built on it."""
