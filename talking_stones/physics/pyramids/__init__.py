"""Piles of pyramids on a mat, with pymunk keeping them apart. Knows no pygame and no rules."""
