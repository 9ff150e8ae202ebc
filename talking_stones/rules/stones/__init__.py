"""The rules of Talking Stones."""
