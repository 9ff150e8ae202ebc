"""The widget kit: theme, layout, text, widgets and sound. It knows no game."""
