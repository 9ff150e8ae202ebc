"""The rulebook's game, which every other way starts from."""

from collections import Counter
from collections.abc import Sequence

from talking_stones.rules.refusal import N_
from talking_stones.rules.seating import MAX_PLAYERS, MIN_PLAYERS
from talking_stones.rules.stones.attempts import Attempt
from talking_stones.rules.stones.seats import Seat, TurnKind

Seats = Sequence[Seat]


class Rulebook:
    """A way to play. It keeps no state. A seat is named by its index in `seats`."""

    title = N_("Take turns")
    about = N_("One shapes a secret motif, and the others shout guesses.")

    fewest = MIN_PLAYERS
    most = MAX_PLAYERS
    in_teams = False
    shares_hoard = False
    """Whether all players share one score (hoard). Each player's seat holds a copy of it."""
    first_stones = 0
    """The starting score."""
    bonus_reason = N_("{name} got a bonus.")

    people_shape: TurnKind | None = TurnKind.CARD
    computer_shapes: TurnKind | None = TurnKind.LAID
    needs_computer = False
    """If False, the computer has a seat only when the host asks for it."""
    early_guesses = 3
    """The computer's naming a picture within this many guesses, besides hunches, wins two."""
    heaps: tuple[int, ...] = ()
    """If the heap shrinks, its size for each picture that is still to be won."""
    lives = 0
    """How many misses end the game, if any do."""

    @property
    def suits(self) -> range:
        """The numbers of people to whom the setup offers this way."""
        return range(self.fewest, self.most + 1)

    @property
    def uses_cards(self) -> bool:
        return self.people_shape is not None and self.people_shape.has_card

    @property
    def computer_guesses(self) -> bool:
        return self.people_shape is not None and self.people_shape.is_in_plain_view

    def usual_rounds(self, sizes: Sequence[int]) -> int:
        """`sizes` holds the number of people in each seat."""
        return default_rounds(len(sizes))

    def masters(self, seats: Seats, clockwise: Sequence[int], round_number: int) -> tuple[int, ...]:
        """Who is Master in this round, in order. `clockwise` begins with the youngest's seat.

        Rounds count from 1. It is also called for future rounds, to count the turns left.
        """
        return tuple(seat for seat in clockwise if seats[seat].shapes)

    def may_guess(self, seats: Seats, seat: int, master: int) -> bool:
        return seats[seat].guesses and seat != master

    def gains(self, seats: Seats, attempt: Attempt, guesser: int) -> Counter[int]:
        """The stones that one right guess brings to each seat. A negative count is a loss."""
        scoring = [seat for seat in (attempt.master, guesser) if seats[seat].scores]
        return Counter(scoring * attempt.worth)

    def bonus(self, earlier: Sequence[Attempt], attempt: Attempt, guesser: int) -> int:
        """Extra stones for the guesser that depend on the earlier attempts."""
        return 0

    def lives_left(self, attempts: Sequence[Attempt]) -> int:
        return 0

    def smallest_heap(self, score: int) -> int | None:
        """The last that was won with this score, if the heap shrinks."""
        return min(self.heaps[:score], default=None)

    def is_decided(self, seats: Seats, attempts: Sequence[Attempt]) -> bool:
        """Whether the game ends with the present turn, however many rounds are left."""
        return False

    def winners(self, seats: Seats) -> tuple[int, ...]:
        scores = {index: seat.stones for index, seat in enumerate(seats) if seat.scores}
        return tuple(index for index, stones in scores.items() if stones == max(scores.values()))

    def keeps_record(self, people: int) -> bool:
        """Whether this many people play for one score, and so have a record to beat."""
        return self.shares_hoard or people == 1


def default_rounds(players: int) -> int:
    return 4 if players <= 4 else 3 if players <= 6 else 2
