"""What the players agree on before the first turn."""

from dataclasses import dataclass
from enum import StrEnum

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import check_names, check_rounds
from talking_stones.rules.stones.cards import Card, Deck
from talking_stones.rules.stones.reasons import Why

DEFAULT_SECONDS = 120
DEFAULT_CHILD_SECONDS = 180
MIN_SECONDS = 5
MAX_SECONDS = 900
RULEBOOK_RANGE = 65


class Choosing(StrEnum):
    """How the Master comes by a card."""

    DRAW = "draw"
    NAME_ANY = "name-any"
    NAME_TO_65 = "name-to-65"


@dataclass(frozen=True)
class Player:
    name: str
    child: bool = False


@dataclass(frozen=True)
class Setup:
    """Making one that breaks a rule raises `Refusal`."""

    players: tuple[Player, ...]
    deck: Deck
    rounds: int
    youngest: int = 0
    seconds: int = DEFAULT_SECONDS
    child_seconds: int = DEFAULT_CHILD_SECONDS
    choosing: Choosing = Choosing.DRAW
    easy_deck: Deck | None = None
    """Children draw from this, if there is one."""
    on_paper: bool = False
    """The Master reads from a printed sheet, so the card's number is no secret."""
    sand_keeps_running: bool = False
    free_pass_when_broke: bool = False

    def __post_init__(self) -> None:
        check_names([player.name for player in self.players])
        check_rounds(self.rounds)
        check_seconds(self.seconds)
        check_seconds(self.child_seconds)
        if self.youngest not in range(len(self.players)):
            raise Refusal(Why.NO_SUCH_PLAYER)
        if not (self.cards(easy=False) and self.cards(easy=True)):
            raise Refusal(Why.NO_CARDS)

    def seconds_for(self, *, child: bool) -> int:
        """A child never has less time than the others."""
        return max(self.seconds, self.child_seconds) if child else self.seconds

    def cards(self, *, easy: bool) -> tuple[Card, ...]:
        """The cards in play."""
        deck = self.easy_deck if easy and self.easy_deck else self.deck
        if self.choosing is Choosing.NAME_TO_65:
            return tuple(card for card in deck.cards if card.number <= RULEBOOK_RANGE)
        return deck.cards


def check_seconds(seconds: int) -> None:
    if not MIN_SECONDS <= seconds <= MAX_SECONDS:
        raise Refusal(Why.SECONDS, least=MIN_SECONDS, most=MAX_SECONDS)


def default_rounds(players: int) -> int:
    return 4 if players <= 4 else 3 if players <= 6 else 2
