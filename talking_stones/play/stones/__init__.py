"""A game of Talking Stones in progress."""
