"""What a message, an effect, a page and a dialog are."""
