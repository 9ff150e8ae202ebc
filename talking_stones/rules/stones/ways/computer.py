"""The ways in which the computer lays the motifs, guesses them, or does both."""

from collections import Counter
from collections.abc import Sequence

from talking_stones.rules.refusal import N_
from talking_stones.rules.stones.attempts import Attempt
from talking_stones.rules.stones.seats import TurnKind
from talking_stones.rules.stones.ways.rulebook import Rulebook, Seats


class GuessTheComputer(Rulebook):
    title = N_("Guess the computer")
    about = N_("The computer shapes the stones, and you guess.")

    fewest = 1
    people_shape = None
    needs_computer = True

    def usual_rounds(self, sizes: Sequence[int]) -> int:
        return 2


class ShapeForTheComputer(Rulebook):
    title = N_("Shape for the computer")
    about = N_("You shape the stones, and the computer guesses aloud.")

    fewest = 1
    people_shape = TurnKind.SHOWN
    computer_shapes: TurnKind | None = None
    needs_computer = True

    def usual_rounds(self, sizes: Sequence[int]) -> int:
        return 2 if len(sizes) == 1 else 1

    def may_guess(self, seats: Seats, seat: int, master: int) -> bool:
        """The word is in plain view, so people never guess each other's pictures."""
        return seats[seat].scores != seats[master].scores

    def keeps_record(self, people: int) -> bool:
        """With several people, the record is the best that any one of them has done."""
        return True


class ShrinkingHeap(ShapeForTheComputer):
    title = N_("The shrinking heap")
    about = N_(
        "The more pictures the computer names, the fewer stones you get. You have three lives."
    )

    shares_hoard = True
    early_guesses = 0
    heaps = (120, 70, 45, 32, 25, 20, 16, 13, 11, 9, 7, 6)
    lives = 3

    def usual_rounds(self, sizes: Sequence[int]) -> int:
        """Enough for every heap, the misses and a few skips."""
        return -(-3 // len(sizes))

    def gains(self, seats: Seats, attempt: Attempt, guesser: int) -> Counter[int]:
        return Counter({0: 1})

    def lives_left(self, attempts: Sequence[Attempt]) -> int:
        return max(0, self.lives - sum(attempt.guesser is None for attempt in attempts))

    def is_decided(self, seats: Seats, attempts: Sequence[Attempt]) -> bool:
        return not self.lives_left(attempts) or seats[0].stones >= len(self.heaps)


class SwapWithTheComputer(ShapeForTheComputer):
    title = N_("Swap with the computer")
    about = N_("You shape six motifs for the computer, and then it shapes six for you.")

    computer_shapes = TurnKind.LAID

    def usual_rounds(self, sizes: Sequence[int]) -> int:
        return 1
