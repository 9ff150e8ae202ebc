"""The middle layer: one session for each game, between the screens and the rules."""
