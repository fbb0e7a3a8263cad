"""A guide is a Markdown text and a module that computes its figures, both named for the game."""
