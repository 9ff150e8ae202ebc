"""The window, the loop and the stack of screens. It knows no particular screen."""
