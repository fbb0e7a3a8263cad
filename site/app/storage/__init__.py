"""localStorage made safe, and what a stored document is."""
