"""Learn to add: Centennial with a coach, on short hills."""
