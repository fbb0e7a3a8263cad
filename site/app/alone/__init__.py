"""Playing alone, against par and the clock. The daily and challenges are built on it."""
