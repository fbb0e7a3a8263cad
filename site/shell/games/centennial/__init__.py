"""Centennial in the page."""
