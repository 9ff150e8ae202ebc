"""A team is one seat with one score, and its members take turns as its Master."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from talking_stones.rules.refusal import N_
from talking_stones.rules.seating import MAX_PEOPLE, MIN_PLAYERS
from talking_stones.rules.stones.attempts import Attempt
from talking_stones.rules.stones.ways.rulebook import Rulebook, Seats

MAX_TEAM = 8


class Teams(Rulebook):
    title = N_("Teams")
    about = N_("Every team guesses. Click a player's mark to change team.")

    fewest = 2
    most = MAX_PEOPLE
    suits = range(MIN_PLAYERS, MAX_PEOPLE + 1)
    in_teams = True
    bonus_reason = N_("{name} got a bonus for having fewer players.")

    def usual_rounds(self, sizes: Sequence[int]) -> int:
        """Enough for everyone to be Master once."""
        return min(MAX_TEAM, max(sizes))

    def may_guess(self, seats: Seats, seat: int, master: int) -> bool:
        """The Master's team-mates guess too."""
        return seats[seat].guesses and (seat != master or len(seats[seat].members) > 1)

    def bonus(self, earlier: Sequence[Attempt], attempt: Attempt, guesser: int) -> int:
        """A smaller team's guesses earn parts of a bonus stone, which is paid once it is whole."""
        worth: Counter[tuple[int, ...]] = Counter()  # By the teams' sizes, which seldom change.
        for each in earlier:
            worth[each.team_sizes] += each.worth * (each.guesser == guesser)
        saved_up = sum(stones * _share(sizes, guesser) for sizes, stones in worth.items())
        return int(saved_up + attempt.worth * _share(attempt.team_sizes, guesser)) - int(saved_up)


def _share(sizes: Sequence[int], team: int) -> Fraction:
    """The part of a stone that one guess earns. With three against four it is a third."""
    if not (sizes and sizes[team]):
        return Fraction(0)
    size, largest = sizes[team], max(sizes)
    voices = Fraction(size)
    if 4 * size < 3 * largest:
        # The Master cannot guess, which costs a much smaller team a large share of its guessers.
        voices -= Fraction(1, sum(map(bool, sizes)))
    return (largest - size) / voices
