"""The puzzle: throws are dealt face up, and the player chooses their order."""
