"""What a game gives its guide. Only the build uses it."""
