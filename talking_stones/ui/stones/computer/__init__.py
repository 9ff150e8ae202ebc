"""The screens and parts for turns with the computer."""
