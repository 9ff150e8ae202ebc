"""What the screens of all the games are built from."""
