"""Keeps a game's players and the people's records alike, whichever of them is changed."""

from collections.abc import Iterator

from talking_stones.play import people
from talking_stones.rules.stones import Action, Amend, Join, Leave, State, everyone
from talking_stones.storage.settings import Settings
from talking_stones.storage.store import Store


def amendments(settings: Settings, state: State) -> Iterator[Amend]:
    """What has changed in the players' records since this game was saved."""
    for index, seat in enumerate(state.seats):
        for member, player in enumerate(seat.roster):
            if (recorded := people.up_to_date(settings, player)) != player:
                yield Amend(index, recorded, member)


def follow_players(store: Store, action: Action, before: State, after: State) -> None:
    """Remember who has joined, left or been edited, for the next game."""
    if not isinstance(action, Amend | Join | Leave):
        return
    was, now = everyone(before), everyone(after)
    ids = list(store.settings.players)
    is_the_last_game = set(ids) == {player.id for player in was}
    if isinstance(action, Amend):
        old, new = (state.seats[action.seat].roster[action.member] for state in (before, after))
        people.remember(store, [new])
        ids = [new.id if each == old.id else each for each in ids]
    people.remember(store, [player for player in now if player not in was])
    if len(now) == 1:
        store.change_settings(alone=now[0].id)
    if is_the_last_game:  # "Play again" should use the new players.
        _reseat(store, ids, after)


def _reseat(store: Store, ids: list[str], state: State) -> None:
    """`ids` gives the old seat order. Newcomers sit at the end."""
    seats = (state.seats[seat] for seat in state.people)
    badges = {player.id: seat.badge for seat in seats for player in seat.members}
    seated = [each for each in dict.fromkeys([*ids, *badges]) if each in badges]
    youngest = dict(enumerate(ids)).get(store.settings.youngest)
    store.change_settings(
        players=tuple(seated),
        youngest=seated.index(youngest) if youngest in seated else 0,
        teams=tuple(badges[each] for each in seated if state.way.in_teams),
    )
