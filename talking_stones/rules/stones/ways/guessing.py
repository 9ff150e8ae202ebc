"""The computer is the only Master, and everyone guesses."""

from collections.abc import Sequence

from talking_stones.rules.refusal import N_
from talking_stones.rules.stones.ways.rulebook import Rulebook


class GuessTheComputer(Rulebook):
    title = N_("Guess the computer")
    about = N_("The computer shapes the stones, and you guess.")

    fewest = 1
    people_shape = None
    needs_computer = True

    def usual_rounds(self, sizes: Sequence[int]) -> int:
        return 2
