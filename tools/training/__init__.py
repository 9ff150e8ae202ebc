"""What `guesser.py` trains and scores the computer's sight with."""
