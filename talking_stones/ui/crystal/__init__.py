"""The screens of The Crystal in My Pocket."""
