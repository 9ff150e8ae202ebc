"""A game of The Crystal in My Pocket in progress."""
