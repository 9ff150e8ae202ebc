"""Talking Stones and The Crystal in My Pocket: two party games for one laptop.

The public API is `talking_stones.rules.stones`, `talking_stones.rules.crystal` and
`talking_stones.decks`, each as far as its `__all__` goes. Everything else is private.
"""

__version__ = "1.0.0"
