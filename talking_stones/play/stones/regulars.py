"""When players join, leave or are edited during a game, remembers that for the next game."""

from dataclasses import replace

from talking_stones.play import people
from talking_stones.rules.seating import tidy_name
from talking_stones.rules.stones import Action, Amend, Player, State, everyone
from talking_stones.storage.store import Store


def follow_players(store: Store, action: Action, before: State, after: State) -> None:
    was, now = everyone(before), everyone(after)
    if isinstance(action, Amend):
        old = before.seats[action.seat].roster[action.member]
        new = replace(action.player, name=tidy_name(action.player.name))
        people.remember(store, [new], renamed=old)
        renamed = {people.key_of(old): people.key_of(new)}
    elif set(was) != set(now):
        people.remember(store, [player for player in now if player not in was])
        renamed = {}
    else:
        return
    if len(now) == 1:
        store.change_settings(alone=now[0])
    last = [people.key_of(player) for player in store.settings.players]
    if set(last) == set(map(people.key_of, was)):  # "Play again" should use the new players.
        _reseat(store, [renamed.get(name, name) for name in last], after)


def _reseat(store: Store, names: list[str], state: State) -> None:
    """`names` gives the old seat order. Newcomers sit at the end."""

    def place(player: Player) -> int:
        return [*names, people.key_of(player)].index(people.key_of(player))

    seats = (state.seats[seat] for seat in state.people)
    badges = {player: seat.badge for seat in seats for player in seat.members}
    players = sorted(badges, key=place)
    youngest = (n for n, player in enumerate(players) if place(player) == store.settings.youngest)
    store.change_settings(
        players=tuple(players),
        youngest=next(youngest, 0),
        teams=tuple(badges[player] for player in players if state.way.in_teams),
    )
