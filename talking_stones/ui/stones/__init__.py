"""Talking Stones, from the first hand-over to the winner."""
