"""One file a screen, one folder a game."""
