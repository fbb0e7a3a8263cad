"""The pages to print."""
