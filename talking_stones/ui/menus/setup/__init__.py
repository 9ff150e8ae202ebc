"""Getting a game ready: who plays, for how long, and with which cards."""
