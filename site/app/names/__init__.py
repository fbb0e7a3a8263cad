"""Names: correcting a spelling, joining two names, and removing a person."""
