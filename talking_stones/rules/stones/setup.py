"""What the players agree on before the first turn."""

from dataclasses import dataclass
from enum import StrEnum

from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Deck, Motif
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import MAX_PLAYERS, SECONDS, Player, check_names, check_rounds
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.seats import Team
from talking_stones.rules.stones.ways import Way
from talking_stones.rules.stones.ways.teams import MAX_TEAM

DEFAULT_SECONDS = 120
DEFAULT_CHILD_SECONDS = 180
SECONDS_TO_SHOW = 45
RULEBOOK_RANGE = 65


class Choosing(StrEnum):
    """How the Master comes by a card."""

    DRAW = "draw"
    NAME_ANY = "name-any"
    NAME_TO_65 = "name-to-65"


class Pace(StrEnum):
    SLOW = "slow"
    USUAL = "usual"
    FAST = "fast"


@dataclass(frozen=True)
class Memory:
    """A picture in the gallery, which the computer lays in place of its own drawing."""

    motif: Motif
    evening: str
    attempt: int
    maker: str
    day: str
    """As year-month-day."""

    def __post_init__(self) -> None:
        if not self.evening.replace("-", "").isalnum():
            raise ValueError("not the name of an evening")


@dataclass(frozen=True)
class Computer:
    name: str
    motifs: tuple[Motif, ...]
    """The motifs that it can lay."""
    pace: Pace = Pace.USUAL
    knows: tuple[Motif, ...] = ()
    """The motifs that people may be asked to shape for it."""
    seconds: int = SECONDS_TO_SHOW
    """The time to shape one motif for the computer. A child gets 50% more."""
    family_filter: bool = False
    """It keeps its guesses family-friendly."""
    gives_hints: bool = False
    memories: tuple[Memory, ...] = ()

    @property
    def time_to_think(self) -> int:
        """Milliseconds left to guess after the computer's last stroke. Longer with hints on."""
        return 21_000 if self.gives_hints else 12_000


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
    """If set, the computer has a seat, and any turn that it takes comes last in the round."""
    picture_deck: Deck | None = None
    """For those who do not read yet, if a child's usual cards hold motifs with no drawing."""
    open_table: bool = True
    """Newcomers may join during a turn, and two may play on when the others have left."""
    language: str = "en"
    """The language of the cards."""
    fair_teams: bool = True
    """Smaller teams earn bonus stones, returners rejoin their team, and latecomers get a turn."""
    badges: tuple[int, ...] = ()
    """Each player's own colour and mark. By default they go by seat."""
    twists: tuple[str, ...] = ()
    """The name of each round's twist, beginning again after the last."""

    def __post_init__(self) -> None:
        way = self.way.rules
        check_names([player.name for player in self.players], way.fewest, way.most)
        if way.in_teams or self.teams:
            self._check_teams()
        if way.needs_computer or self.computer:
            self._check_computer()
        check_rounds(self.rounds)
        check_seconds(self.seconds)
        check_seconds(self.child_seconds)
        badges = set(self.badges) & set(range(MAX_PLAYERS))
        badges_fit = not self.badges or len(badges) == len(self.badges) == len(self.players)
        if self.youngest not in range(len(self.players)) or not badges_fit:
            raise Refusal(Why.NO_SUCH_PLAYER)
        no_pictures = self.picture_deck and not self.picture_deck.cards
        if no_pictures or not (self.cards(easy=False) and self.cards(easy=True)):
            raise Refusal(Why.NO_CARDS)

    def _check_computer(self) -> None:
        way, computer = self.way.rules, self.computer or Computer("", ())
        lists = [computer.motifs] if way.computer_shapes else []
        lists += [computer.knows] if way.computer_guesses else []
        if any(len(motifs) < MOTIFS_PER_CARD for motifs in lists):
            raise Refusal(Why.NO_DRAWINGS)
        check_seconds(computer.seconds)

    def _check_teams(self) -> None:
        sizes_fit = all(1 <= len(team.members) <= MAX_TEAM for team in self.teams)
        if not (self.way.rules.in_teams and 2 <= len(self.teams) <= MAX_PLAYERS and sizes_fit):
            raise Refusal(Why.TEAMS, teams=MAX_PLAYERS, most=MAX_TEAM)
        placed = sorted(member for team in self.teams for member in team.members)
        badges = {team.badge for team in self.teams} & set(range(MAX_PLAYERS))
        if placed != list(range(len(self.players))) or len(badges) < len(self.teams):
            raise Refusal(Why.NO_SUCH_PLAYER)

    @property
    def first_seat(self) -> int:
        """The seat of the youngest player, or of her team."""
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
    if seconds not in SECONDS:
        raise Refusal(Why.SECONDS, least=SECONDS[0], most=SECONDS[-1])
