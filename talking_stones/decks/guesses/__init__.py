"""Typed guesses: whether one names a motif, and whether it comes near."""

from talking_stones.decks.guesses.judge import Judge, Verdict
from talking_stones.decks.guesses.kinds import Warmth, Why, category_of

__all__ = ["Judge", "Verdict", "Warmth", "Why", "category_of"]
