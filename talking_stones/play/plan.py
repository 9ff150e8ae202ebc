"""What the host decides before any game: who plays, and for how long. Each game extends it."""

from dataclasses import dataclass, field
from itertools import zip_longest
from typing import ClassVar

from talking_stones.play import people
from talking_stones.play.teams import Lineup
from talking_stones.play.world import World
from talking_stones.rules.seating import MAX_PEOPLE
from talking_stones.rules.stones import Deck, Player, Way
from talking_stones.storage.occasion import GameName
from talking_stones.storage.settings import Settings
from talking_stones.text.i18n import N_, ngettext


@dataclass(frozen=True)
class Wishes:
    """What the command line asks of one game. None of it is remembered."""

    rounds: int | None = None
    seconds: int | None = None
    deck: Deck | None = None
    way: Way | None = None
    twists: bool = False


@dataclass
class Plan:
    world: World
    wishes: Wishes = field(default_factory=Wishes)
    players: list[Player] = field(default_factory=list)
    first: int = 0
    lineup: Lineup = field(default_factory=Lineup)
    marks: list[int | None] = field(default_factory=list)
    """The badges that the host has just chosen. Everyone else wears her remembered one."""
    _chosen_rounds: int | None = None

    game: ClassVar[GameName]
    flags: ClassVar[tuple[str, ...]] = ("--seconds", "--deck")
    """The command line's flags that apply to this game, besides those that apply to all."""
    fewest_players: ClassVar[int] = 1
    most_players: ClassVar[int] = MAX_PEOPLE
    starter: ClassVar[str] = N_("Who begins?")
    """The setup's label for the player who goes first."""
    minds_children: ClassVar[bool] = True
    has_own_marks: ClassVar[bool] = True
    """If False, colours and marks go by seat."""

    def __post_init__(self) -> None:
        self.lineup.chosen = self.lineup.chosen or [None] * len(self.players)

    @property
    def settings(self) -> Settings:
        return self.world.store.settings

    def as_last_time(self) -> None:
        settings = self.settings
        self.players = settings.last_players
        self.first = settings.youngest if settings.youngest < len(self.players) else 0
        self.lineup = Lineup([None] * len(self.players))
        if len(settings.teams) == len(self.players) > 0:
            self.lineup = Lineup(list(settings.teams), max(2, max(settings.teams) + 1))

    def remember(self) -> None:
        # A newcomer keeps the mark that she is given. One that a regular only borrows is not kept.
        known, marks = self.settings.people, zip_longest(self.players, self.marks, self.badges)
        kept = [mark if player.id in known else worn for player, mark, worn in marks]
        people.remember(self.world.store, self.players, kept)
        chosen = {self.rounds_key: self._chosen_rounds} if self._chosen_rounds else {}
        self.world.store.change_settings(
            players=tuple(dict.fromkeys(player.id for player in self.players)),
            youngest=self.first,
            teams=tuple(self.lineup.dealt) if self.in_teams else (),
            rounds=self.settings.rounds | chosen,
        )

    @property
    def in_teams(self) -> bool:
        return False

    @property
    def badges(self) -> list[int]:
        """Each player's colour and mark in this game."""
        if not self.has_own_marks:
            return list(range(len(self.players)))
        known = (self.settings.people.get(player.id) for player in self.players)
        own = [person.badge if person else None for person in known]
        pairs = zip_longest(self.marks, own)
        return people.distinct_badges([usual if new is None else new for new, usual in pairs])

    @property
    def rounds(self) -> int:
        remembered = self.settings.rounds.get(self.rounds_key)
        return self._chosen_rounds or self.wishes.rounds or remembered or self.usual_rounds

    def choose_rounds(self, rounds: int) -> None:
        """Keep this choice even if the players change. It is saved for the final player count."""
        self._chosen_rounds = rounds

    @property
    def rounds_key(self) -> str:
        return f"{self.game}/{len(self.players)}"

    @property
    def usual_rounds(self) -> int:
        raise NotImplementedError

    def about(self) -> str:
        """The game in a sentence or two."""
        raise NotImplementedError

    def length(self) -> str:
        raise NotImplementedError

    def setup(self) -> object:
        """Raises `Refusal` or `Problem`."""
        raise NotImplementedError

    def notice(self) -> str | None:
        """What the players must be told as the game begins."""
        return None

    def warning(self) -> str | None:
        return None

    def refresh(self) -> None:
        """The files may have changed, so forget what was read from them."""


def minutes(seconds: float) -> int:
    return max(5, round(seconds / 300) * 5)


def turns_and_minutes(turns: int, seconds: float) -> str:
    sentence = ngettext(
        "{turns} turn, about {minutes} minutes", "{turns} turns, about {minutes} minutes", turns
    )
    return sentence.format(turns=turns, minutes=minutes(seconds))
