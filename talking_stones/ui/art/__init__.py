"""Drawings of the things on the table."""
