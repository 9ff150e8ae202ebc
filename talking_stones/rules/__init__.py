"""The three games' rules in pure Python: no I/O, no real clock, no global randomness."""
