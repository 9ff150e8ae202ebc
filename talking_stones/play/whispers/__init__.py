"""A game of Whispers in progress."""
