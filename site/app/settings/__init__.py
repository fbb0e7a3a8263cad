"""Settings: the preferences of a device, its language, and the dialog."""
