"""The people whom a device knows, and their pawns."""
