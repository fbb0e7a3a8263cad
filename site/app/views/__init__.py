"""Functions from a model to escaped HTML. They run in tests, in the build and in the page."""
