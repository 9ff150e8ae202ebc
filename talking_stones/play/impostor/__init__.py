"""The Impostor in play: its plan and its session."""
