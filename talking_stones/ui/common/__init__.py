"""What the screens of both games are built from."""
