"""Translucent plastic pyramids."""
