"""How to play, and the practice table."""
