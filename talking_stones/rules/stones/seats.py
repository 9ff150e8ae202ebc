"""Who is at the table, and what each seat can do."""

from dataclasses import dataclass
from enum import Enum, auto

from talking_stones.rules.seating import Player


@dataclass(frozen=True)
class Team:
    name: str
    members: tuple[int, ...]
    """Places in `Setup.players`, in the order in which they are Master."""
    badge: int


class TurnKind(Enum):
    """How a Master's turn goes. Each action names the `kinds` that allow it."""

    CARD = auto()
    """A person shapes a secret card, as in the rulebook."""
    LAID = auto()
    """The computer lays six motifs."""
    SHOWN = auto()
    """A person shapes six motifs in plain view, and the computer guesses."""

    @property
    def has_card(self) -> bool:
        """With no card, each motif has its own hourglass, and a miss does not end the turn."""
        return self is TurnKind.CARD

    @property
    def is_in_plain_view(self) -> bool:
        return self is TurnKind.SHOWN


@dataclass(frozen=True)
class Seat:
    name: str
    badge: int
    """Which colour and mark is theirs."""
    stones: int = 0
    present: bool = True
    last_round_played: int = 0
    members: tuple[Player, ...] = ()
    """The one who sits here, or a team with its next Master first. The computer has none."""
    shapes: TurnKind | None = TurnKind.CARD
    """The kind of turn that it takes, or None if it is never Master."""
    guesses: bool = True
    scores: bool = True
    away: tuple[Player, ...] = ()
    """Members who have left while their team plays on."""
    served: frozenset[str] = frozenset()
    """The names of the members who have been Master, case-folded."""

    @property
    def player(self) -> Player:
        """Who is Master when this seat is."""
        return self.members[0] if self.members else Player(self.name)

    @property
    def roster(self) -> tuple[Player, ...]:
        """Everyone who has played in this seat: present members first, then those who left."""
        return (*self.members, *self.away)

    def has_served(self, player: Player) -> bool:
        return player.name.casefold() in self.served
