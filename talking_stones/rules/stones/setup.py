"""What the players agree on before the first turn."""

from dataclasses import dataclass
from enum import StrEnum

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import (
    MAX_PEOPLE,
    MAX_PLAYERS,
    MIN_PLAYERS,
    check_names,
    check_rounds,
)
from talking_stones.rules.stones.cards import MOTIFS_PER_CARD, Card, Deck, Motif
from talking_stones.rules.stones.reasons import Why

DEFAULT_SECONDS = 120
DEFAULT_CHILD_SECONDS = 180
MIN_SECONDS = 5
MAX_SECONDS = 900
RULEBOOK_RANGE = 65
MAX_TEAM = 8


class Choosing(StrEnum):
    """How the Master comes by a card."""

    DRAW = "draw"
    NAME_ANY = "name-any"
    NAME_TO_65 = "name-to-65"


class Way(StrEnum):
    """Only the first is in the rulebook."""

    RULEBOOK = "rulebook"
    TOGETHER = "together"
    """Everyone shares one hoard."""
    COMPUTER = "computer"
    """The computer is the only Master."""
    TEAMS = "teams"


FEWEST = {Way.RULEBOOK: MIN_PLAYERS, Way.TOGETHER: 2, Way.COMPUTER: 1, Way.TEAMS: 2}


class Pace(StrEnum):
    SLOW = "slow"
    USUAL = "usual"
    FAST = "fast"


@dataclass(frozen=True)
class Player:
    name: str
    child: bool = False
    reads: bool = True
    """One who does not read yet is a child as well."""
    language: str | None = None
    """That of this player's cards, where it differs from the deck's."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "child", self.child or not self.reads)


@dataclass(frozen=True)
class Team:
    name: str
    members: tuple[int, ...]
    """Places in `Setup.players`, in the order in which they are Master."""
    badge: int


@dataclass(frozen=True)
class Computer:
    name: str
    motifs: tuple[Motif, ...]
    """Those that it has a drawing for."""
    pace: Pace = Pace.USUAL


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
    way: Way = Way.RULEBOOK
    teams: tuple[Team, ...] = ()
    computer: Computer | None = None
    """It has a seat, and the last turn of each round."""
    picture_deck: Deck | None = None
    """For those who do not read yet, if a child's usual cards hold motifs with no drawing."""
    open_table: bool = False
    """Newcomers may join during a turn, and two may play on when the others have left."""
    language: str = "en"
    """That of the cards."""

    def __post_init__(self) -> None:
        most = MAX_PEOPLE if self.way is Way.TEAMS else MAX_PLAYERS
        check_names([player.name for player in self.players], FEWEST[self.way], most)
        self._check_teams()
        too_few = self.computer and len(self.computer.motifs) < MOTIFS_PER_CARD
        if too_few or (self.way is Way.COMPUTER and not self.computer):
            raise Refusal(Why.NO_DRAWINGS)
        check_rounds(self.rounds)
        check_seconds(self.seconds)
        check_seconds(self.child_seconds)
        if self.youngest not in range(len(self.players)):
            raise Refusal(Why.NO_SUCH_PLAYER)
        no_pictures = self.picture_deck and not self.picture_deck.cards
        if no_pictures or not (self.cards(easy=False) and self.cards(easy=True)):
            raise Refusal(Why.NO_CARDS)

    def _check_teams(self) -> None:
        if self.way is not Way.TEAMS and not self.teams:
            return
        sizes_fit = all(1 <= len(team.members) <= MAX_TEAM for team in self.teams)
        if not (self.way is Way.TEAMS and 2 <= len(self.teams) <= MAX_PLAYERS and sizes_fit):
            raise Refusal(Why.TEAMS, teams=MAX_PLAYERS, most=MAX_TEAM)
        placed = sorted(member for team in self.teams for member in team.members)
        badges = {team.badge for team in self.teams} & set(range(MAX_PLAYERS))
        if placed != list(range(len(self.players))) or len(badges) < len(self.teams):
            raise Refusal(Why.NO_SUCH_PLAYER)

    @property
    def first_seat(self) -> int:
        """The youngest's, or that of the youngest's team."""
        seats = (seat for seat, team in enumerate(self.teams) if self.youngest in team.members)
        return next(seats, self.youngest)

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
