"""What the players agree on before the first turn."""

from dataclasses import dataclass

from talking_stones.rules.crystal.pieces import PIECES_OF_EACH_SIZE, SIZES
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import check_names, check_rounds

TURNS_IN_A_STASH = len(SIZES) * PIECES_OF_EACH_SIZE
"""Each turn costs everyone at least one piece: a gift, or the Builder's own addition."""


@dataclass(frozen=True)
class Setup:
    """Making one that breaks a rule raises `Refusal`."""

    names: tuple[str, ...]
    """In seat order. A seat's number is also the number of its colour."""
    rounds: int
    first_builder: int = 0

    def __post_init__(self) -> None:
        check_names(self.names)
        check_rounds(self.rounds)
        if self.first_builder not in range(len(self.names)):
            raise Refusal(Why.NO_SUCH_PLAYER)


def suggested_rounds(players: int) -> int:
    return 1 if players >= 7 else 2


def stashes_last(players: int, rounds: int) -> bool:
    """Whether the stashes last the whole game if everyone spends only one piece a turn."""
    return players * rounds <= TURNS_IN_A_STASH
