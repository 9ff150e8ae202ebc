"""The boxes and colours that the screen and the printed page share."""
