"""The pictures of a game of Talking Stones."""
