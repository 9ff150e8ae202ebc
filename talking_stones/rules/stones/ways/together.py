"""Two people shape for each other, and share one score."""

from collections import Counter
from collections.abc import Sequence

from talking_stones.rules.refusal import N_
from talking_stones.rules.stones.attempts import Attempt
from talking_stones.rules.stones.ways.rulebook import Rulebook, Seats


class Together(Rulebook):
    title = N_("Together")
    about = N_("You shape for each other, for one score and a record to beat.")

    fewest = 2
    suits = range(2, 3)
    shares_hoard = True
    first_stones = 1

    def usual_rounds(self, sizes: Sequence[int]) -> int:
        return 3

    def gains(self, seats: Seats, attempt: Attempt, guesser: int) -> Counter[int]:
        """Stones for the shared score are credited to seat 0."""
        return Counter({0: attempt.worth})
