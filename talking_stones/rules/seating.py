"""Limits on the players, their names and the game's length, shared by all the games."""

import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field

from talking_stones.rules.refusal import N_, Reason, Refusal

MIN_PLAYERS = 3
MAX_PLAYERS = 8
MAX_PEOPLE = 32
"""The limit in teams and in Whispers."""
MAX_NAME_LENGTH = 20
MAX_ROUNDS = 10
SECONDS = range(5, 901)


@dataclass(frozen=True)
class Player:
    name: str
    child: bool = False
    reads: bool = True
    """One who does not read yet is a child as well."""
    language: str | None = None
    """The language of this player's cards, where it differs from the deck's."""
    id: str = field(default="", compare=False)
    """It outlives a change of name. By default it is the first name that she had, case-folded."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "child", self.child or not self.reads)
        object.__setattr__(self, "id", self.id or self.name.casefold())


class SeatingReason(Reason):
    TOO_FEW = N_("The game needs at least {least} players.")
    NOBODY = N_("The game needs at least one player.")
    TOO_MANY = N_("The table seats {most} players at most.")
    EMPTY_NAME = N_("Player {seat} has no name yet.")
    LONG_NAME = N_("The name of player {seat} is too long: {most} characters at most.")
    ODD_NAME = N_("The name of player {seat} holds a character that cannot be shown.")
    SAME_NAME = N_("Two players are called {name}. Give one of them a nickname.")
    ROUNDS = N_("A game lasts from 1 to {most} rounds.")


def tidy_name(name: str) -> str:
    """A name as typed, without stray spaces and with its accents in one standard form."""
    return unicodedata.normalize("NFC", " ".join(name.split()))


def check_names(names: Sequence[str], least: int = MIN_PLAYERS, most: int = MAX_PLAYERS) -> None:
    """Refuse a table with the wrong number of players, or whose names cannot tell them apart."""
    if len(names) < least:
        raise Refusal(SeatingReason.TOO_FEW if least > 1 else SeatingReason.NOBODY, least=least)
    if len(names) > most:
        raise Refusal(SeatingReason.TOO_MANY, most=most)
    taken = set()
    for seat, name in enumerate(map(tidy_name, names), start=1):
        visible = "".join(char for char in name if unicodedata.category(char) != "Cf").strip()
        if not visible:
            raise Refusal(SeatingReason.EMPTY_NAME, seat=seat)
        if len(name) > MAX_NAME_LENGTH:
            raise Refusal(SeatingReason.LONG_NAME, seat=seat, most=MAX_NAME_LENGTH)
        if any(unicodedata.category(char) in ("Cc", "Cs") for char in name):
            raise Refusal(SeatingReason.ODD_NAME, seat=seat)
        if visible.casefold() in taken:
            raise Refusal(SeatingReason.SAME_NAME, name=name)
        taken.add(visible.casefold())


def check_rounds(rounds: int) -> None:
    if not 1 <= rounds <= MAX_ROUNDS:
        raise Refusal(SeatingReason.ROUNDS, most=MAX_ROUNDS)
