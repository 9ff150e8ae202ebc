"""The screens of Whispers."""
