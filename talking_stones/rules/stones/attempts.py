"""A motif that was shaped, and what came of it."""

from collections import Counter
from dataclasses import dataclass
from enum import StrEnum

from talking_stones.rules.cards import Motif

HALF = Motif("½")
"""Stands in the record for a mash-up whose other half is still a secret."""


class Outcome(StrEnum):
    GUESSED = "guessed"
    MISSED = "missed"
    PASSED = "passed"
    FOULED = "fouled"


@dataclass(frozen=True)
class WrongGuess:
    motif: Motif
    worth: int
    """What it would have won."""


@dataclass(frozen=True)
class Payment:
    seat: int
    stones: int
    """Negative if the seat lost them."""
    reason: str = ""
    """For a bonus, the way's `bonus_reason`. Empty for what the guess itself won."""


@dataclass(frozen=True)
class Attempt:
    master: int
    motif: Motif
    outcome: Outcome
    guesser: int | None
    milliseconds: int
    worth: int = 1
    """Two for an early guess in a turn with the computer."""
    shaper: str | None = None
    """Which member of a team was its Master."""
    team_sizes: tuple[int, ...] = ()
    """The number of people in each seat at the time. Empty unless `Setup.fair_teams` is on."""
    wrong: tuple[WrongGuess, ...] = ()
    """What the computer said, or what was typed and refused."""
    scores_before: tuple[int, ...] = ()
    """Each seat's stones at the time, so that a correction pays what would have been paid then."""
    payments: tuple[Payment, ...] = ()
    seen_as: Motif | None = None
    remembered: bool = False
    """These two come from `Annotate`."""

    @property
    def may_be_corrected(self) -> bool:
        return self.outcome in (Outcome.GUESSED, Outcome.MISSED)

    @property
    def paid(self) -> Counter[int]:
        """What each seat won or lost in all."""
        total: Counter[int] = Counter()
        for payment in self.payments:
            total[payment.seat] += payment.stones
        return total
