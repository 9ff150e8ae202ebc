"""The people whom the game remembers from one evening to the next."""

from collections import Counter
from collections.abc import Iterable, Sequence

from talking_stones.rules.seating import MAX_PLAYERS
from talking_stones.rules.stones import Player
from talking_stones.storage.settings import Person, Settings
from talking_stones.storage.store import Store

_MOST_REMEMBERED = 100


def key_of(player: Player) -> str:
    return player.name.casefold()


def known_people(settings: Settings) -> dict[str, Person]:
    """Everyone remembered, plus the last game's players, who are all that old settings hold."""
    return _with(settings.people, (player for player in settings.players if player.name))


def remember(store: Store, players: Iterable[Player], renamed: Player | None = None) -> None:
    """Add or update these people. The first of them takes over the mark of `renamed`."""
    people, players = known_people(store.settings), list(players)
    if renamed and key_of(renamed) in people:
        people[key_of(players[0])] = people.pop(key_of(renamed))
    store.change_settings(people=dict(list(_with(people, players).items())[-_MOST_REMEMBERED:]))


def _with(people: dict[str, Person], players: Iterable[Player]) -> dict[str, Person]:
    people = dict(people)
    for player in players:
        known = people.get(key_of(player))
        badge = known.badge if known else rarest_badge(each.badge for each in people.values())
        people[key_of(player)] = Person(player, badge)
    return people


def rarest_badge(worn: Iterable[int]) -> int:
    return min(range(MAX_PLAYERS), key=Counter(worn).__getitem__)


def distinct_badges(wished: Sequence[int | None]) -> list[int]:
    """Everyone keeps her own mark, unless someone seated before her has the same."""
    badges = [None if badge in wished[:seat] else badge for seat, badge in enumerate(wished)]
    for seat, badge in enumerate(badges):
        if badge is None:
            badges[seat] = rarest_badge(worn for worn in badges if worn is not None)
    return [badge or 0 for badge in badges]


def remember_alone(store: Store, player: Player) -> None:
    remember(store, [player])
    store.change_settings(alone=player)
