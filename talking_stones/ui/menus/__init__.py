"""The title, and all that it leads to besides the games themselves."""
