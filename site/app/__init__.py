"""Python in the page, a folder for each page and feature. See docs/architecture.md."""
