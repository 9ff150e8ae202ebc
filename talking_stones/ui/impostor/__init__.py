"""The screens of The Impostor."""
