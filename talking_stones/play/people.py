"""The people whom the game remembers. Each has one record, which every screen reads and writes.

Pictures and best scores go by a person's id, so they follow her through a change of name.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count

from talking_stones.rules.seating import Player, tidy_name
from talking_stones.storage.settings import Person, Settings, rarest_badge
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _


class Directory:
    """Looks people up by name, as the settings stood when it was made."""

    def __init__(self, settings: Settings) -> None:
        self._people = settings.people
        self._by_name = {each.player.name.casefold(): each.player for each in self._people.values()}

    def __contains__(self, name: str) -> bool:
        return tidy_name(name).casefold() in self._by_name

    def __getitem__(self, name: str) -> Player:
        """The person of this name, spelt as it is here, or else a new adult with a free id."""
        name = tidy_name(name)
        key = name.casefold()
        if key in self._by_name:
            return replace(self._by_name[key], name=name)
        ids = chain([key], (f"{key}\t{number}" for number in count(2)))  # No name holds a tab.
        return Player(name, id=next(each for each in ids if each not in self._people))


def up_to_date(settings: Settings, player: Player) -> Player:
    """A game keeps a copy of each player, and her record may have changed since."""
    return settings.people[player.id].player if player.id in settings.people else player


def lone_player(settings: Settings) -> Player:
    """Whoever last played alone."""
    known = settings.people.get(settings.alone or "")
    return known.player if known else Directory(settings)[_("You")]


def remember(store: Store, players: Iterable[Player], badges: Sequence[int | None] = ()) -> None:
    """Add or update these people. Unless `badges` gives her another, each keeps her own mark."""
    people, chosen = dict(store.settings.people), dict(enumerate(badges))
    for seat, player in enumerate(players):
        known = people.get(player.id)
        usual = known.badge if known else rarest_badge(each.badge for each in people.values())
        badge = chosen.get(seat)
        people[player.id] = Person(player, usual if badge is None else badge)
    store.change_settings(people=people)


def forget(store: Store, player: Player) -> None:
    people = store.settings.people
    store.change_settings(people={key: people[key] for key in people if key != player.id})


def distinct_badges(wished: Sequence[int | None]) -> list[int]:
    """Everyone keeps her own mark, unless someone seated before her has the same."""
    badges = [None if badge in wished[:seat] else badge for seat, badge in enumerate(wished)]
    for seat, badge in enumerate(badges):
        if badge is None:
            badges[seat] = rarest_badge(worn for worn in badges if worn is not None)
    return [badge or 0 for badge in badges]
