"""What every screen is drawn with: HTML, widgets, dice, sounds and the base styles."""
