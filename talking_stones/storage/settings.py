"""What the game remembers from one evening to the next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, fields, replace
from typing import Any

from talking_stones.rules.seating import MAX_NAME_LENGTH, MAX_PEOPLE, MAX_PLAYERS, check_rounds
from talking_stones.rules.stones import Card, Choosing, Pace, Player, Way
from talking_stones.rules.stones.setup import DEFAULT_CHILD_SECONDS, DEFAULT_SECONDS, check_seconds
from talking_stones.storage.documents import Content, Format, only_additions
from talking_stones.storage.occasion import GameName

LOUDEST = 10
_MOST_CARDS_REMEMBERED = 10_000


@dataclass(frozen=True)
class Person:
    """Someone whom the game remembers."""

    player: Player
    badge: int

    def __post_init__(self) -> None:
        if not (0 <= self.badge < MAX_PLAYERS and len(self.player.name) <= MAX_NAME_LENGTH):
            raise ValueError("not a person")


def rarest_badge(worn: Iterable[int]) -> int:
    return min(range(MAX_PLAYERS), key=Counter(worn).__getitem__)


@dataclass(frozen=True)
class Settings:
    language: str | None = None
    """None follows the system."""
    volume: int = 7
    speech: bool = True
    full_screen: bool = False
    reduced_motion: bool = False
    larger_text: bool = False
    high_contrast: bool = False
    click_to_draw: bool = False
    export_folder: str | None = None
    letter_paper: bool | None = None
    """Or else A4. None follows the country."""

    people: dict[str, Person] = field(default_factory=dict)
    """Everyone who has played here, by id. Only `play.people` changes it."""
    players: tuple[str, ...] = ()
    """The ids of those who played last time, in seat order."""
    alone: str | None = None
    """The id of whoever last played alone."""
    youngest: int = 0
    rounds: dict[str, int] = field(default_factory=dict)
    """The host's choices, by game and player count, such as "stones/5"."""
    seconds: int = DEFAULT_SECONDS
    child_seconds: int = DEFAULT_CHILD_SECONDS
    choosing: Choosing = Choosing.DRAW
    on_paper: bool = False
    sand_keeps_running: bool = False
    free_pass_when_broke: bool = False

    knows_crystal: bool = False
    """Its rules have been opened."""
    last_game: GameName | None = None
    way: Way | None = None
    """None takes the one that fits the number of players."""
    teams: tuple[int, ...] = ()
    """Each player's, as its badge."""
    computer_plays: bool = False
    computer_remarks: bool = True
    """At each reveal, it says what it took the picture for."""
    pace: Pace = Pace.USUAL
    twists: bool = False
    hints: bool = True
    own_pictures: bool = False
    """The computer lays the family's old pictures."""
    knows_the_tools: bool = False
    """The practice table's lesson was finished or skipped."""
    records: dict[str, int] = field(default_factory=dict)
    """The best scores of those who play alone or together, by who played what."""

    decks: tuple[str, ...] = ("annex",)
    printed_only: bool = False
    family_filter: bool | None = None
    """None until the host chooses. See `filters_for`."""
    easy_for_children: bool = True
    easy_beside_chosen: bool = False
    """Takes the place of `easy_for_children` once the host has chosen the decks."""
    seen_cards: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        check_seconds(self.seconds)
        check_seconds(self.child_seconds)
        for rounds in self.rounds.values():
            check_rounds(rounds)
        ids_fit = all(key == person.player.id for key, person in self.people.items())
        seats_fit = len(self.players) <= MAX_PEOPLE and 0 <= self.youngest < MAX_PEOPLE
        teams_fit = all(0 <= team < MAX_PLAYERS for team in self.teams)
        if not (ids_fit and seats_fit and teams_fit and 0 <= self.volume <= LOUDEST):
            raise ValueError("a setting is out of range")
        if "\0" in (self.export_folder or ""):
            raise ValueError("no folder has such a name")

    @property
    def last_players(self) -> list[Player]:
        return [self.people[key].player for key in self.players if key in self.people]

    def filters_for(self, players: Iterable[Player]) -> bool:
        """Whether the family filter is on. Unless the host has chosen, a child switches it on."""
        chosen = self.family_filter
        return any(player.child for player in players) if chosen is None else chosen

    @property
    def filters(self) -> bool:
        return self.filters_for(self.last_players)

    def after_seeing(self, card: Card, deck: Sequence[Card]) -> tuple[str, ...]:
        """The new `seen_cards`. Once a whole deck has been seen, it counts as fresh again."""
        seen = dict.fromkeys((*self.seen_cards, card.key))
        keys = {other.key for other in deck}
        forgotten = keys - {card.key} if keys <= seen.keys() else set()
        return tuple(key for key in seen if key not in forgotten)[-_MOST_CARDS_REMEMBERED:]

    @property
    def loudness(self) -> float:
        """From 0 to 1, in steps that sound even."""
        return (self.volume / LOUDEST) ** 2


def merged(before: Settings, ours: Settings, theirs: Settings) -> Settings:
    """`theirs`, with only what we have changed since `before`. The higher record stands."""
    changes: dict[str, Any] = {}
    for name in (each.name for each in fields(Settings)):
        old, new, stored = (getattr(settings, name) for settings in (before, ours, theirs))
        if isinstance(new, dict):
            kept = {key: value for key, value in stored.items() if key in new or key not in old}
            changes[name] = kept | {
                key: value for key, value in new.items() if old.get(key) != value
            }
        elif new != old:
            changes[name] = new
    records = changes["records"].items()
    changes["records"] = {key: max(best, theirs.records.get(key, 0)) for key, best in records}
    return replace(theirs, **changes)


def _people_by_id(old: Content) -> Content:
    """Version 3 kept copies of the last game's players, and of the one who played alone."""
    last = [player for player in old.get("players", ()) if player["name"]]
    alone = old.get("alone") or (last[0] if len(last) == 1 else None)
    known = old.get("people", {}).values()
    people = {person["player"]["name"].casefold(): person for person in known}
    for player in (*last, *filter(None, [alone])):
        key = player["name"].casefold()
        if key not in people or player in last:
            badge = rarest_badge(person["badge"] for person in people.values())
            people[key] = {"badge": badge} | people.get(key, {}) | {"player": player}
    players = [player["name"].casefold() for player in last]
    return old | {"people": people, "players": players, "alone": alone and alone["name"].casefold()}


SETTINGS = Format(
    "talking-stones/settings", Settings, (only_additions, only_additions, _people_by_id)
)
