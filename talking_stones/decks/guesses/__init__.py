"""Typed guesses: whether one names a motif, and whether it comes near."""
