"""One file for each thing that a hand can do between a press and a release."""
