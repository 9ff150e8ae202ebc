"""Ways that nobody ships, written as the manual says, to show what a way is free to do."""

from collections import Counter

from talking_stones.rules.stones.ways.rulebook import Rulebook


class Stealing(Rulebook):
    first_stones = 2

    def gains(self, seats, attempt, guesser):
        return Counter({guesser: 1, attempt.master: -1})


class Comeback(Rulebook):
    def gains(self, seats, attempt, guesser):
        return Counter({attempt.master: 1, guesser: 1 if seats[guesser].stones else 3})


class Streak(Rulebook):
    bonus_reason = "{name} is on a streak."

    def bonus(self, earlier, attempt, guesser):
        return int(bool(earlier) and earlier[-1].guesser == guesser)


class FirstToFive(Rulebook):
    def is_decided(self, seats, attempts):
        return any(seat.stones >= 5 for seat in seats)


TOY_WAYS = (Stealing, Comeback, Streak, FirstToFive)
