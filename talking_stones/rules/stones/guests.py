"""Joining, leaving and changing names. Whoever leaves keeps their stones, and can still win."""

from dataclasses import replace

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import MAX_PLAYERS, Player, check_names, tidy_name
from talking_stones.rules.stones.engine import Move
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.seats import Seat, Team
from talking_stones.rules.stones.setup import Setup
from talking_stones.rules.stones.state import Phase, State, own_seat
from talking_stones.rules.stones.turns import call_next
from talking_stones.rules.stones.ways import ways_for
from talking_stones.rules.stones.ways.teams import MAX_TEAM

MAX_SEATS = 12


class Join(Move):
    """A newcomer sits down, or someone who left comes back under the same name."""

    player: Player
    team: int | None = None
    """The seat to join in a game of teams. By default her former team, or else the smallest."""

    def apply(self, state: State) -> State:
        if not state.setup.open_table or state.phase is Phase.GAME_OVER:
            _check_between_turns(state)
        player = replace(self.player, name=tidy_name(self.player.name))
        check_names([*(each.name for each in everyone(state)), player.name], 1, state.way.most)
        return _join_team(state, player, self.team) if state.way.in_teams else _sit(state, player)


def _sit(state: State, player: Player) -> State:
    index = _former_seat(state, player)
    if index is None:
        index = len(state.seats)
        if index >= MAX_SEATS:
            raise Refusal(Why.TOO_MANY_GUESTS, most=MAX_SEATS)
        stones = state.seats[0].stones if state.way.shares_hoard else 0
        seat = own_seat(player, index % MAX_PLAYERS)
        seat = replace(seat, stones=stones, shapes=state.way.people_shape)
    else:
        seat = state.seats[index]
    worn = {state.seats[other].badge for other in state.present}
    badge = next(badge for badge in (seat.badge, *range(MAX_PLAYERS)) if badge not in worn)
    return _open_seat(state, index, replace(seat, badge=badge))


def _open_seat(state: State, index: int, seat: Seat) -> State:
    """The seat joins the table. It plays last in this round, unless it has played already."""
    state = state.with_seat(index, replace(seat, present=True))
    has_turn = index in state.masters and seat.last_round_played < state.round
    return replace(state, waiting=(*state.waiting, index)) if has_turn else state


def _join_team(state: State, player: Player, team: int | None) -> State:
    if team is None:
        team = _team_for(state, player)
    if team not in range(len(state.setup.teams)):
        raise Refusal(Why.NO_SUCH_PLAYER)
    state = replace(state, seats=tuple(_without(seat, player) for seat in state.seats))
    seat = state.seats[team]
    if not seat.present:
        return _open_seat(state, team, replace(seat, members=(player,), away=seat.roster))
    if len(seat.members) >= MAX_TEAM:
        raise Refusal(Why.TEAMS, teams=MAX_PLAYERS, most=MAX_TEAM)
    place = _place_in_line(state, team, player)
    members = (*seat.members[:place], player, *seat.members[place:])
    return state.with_seat(team, replace(seat, members=members))


def _team_for(state: State, player: Player) -> int:
    own = _former_seat(state, player) if state.setup.fair_teams else None
    if own is not None and len(state.seats[own].members) < MAX_TEAM:
        return own
    return min(state.people, key=lambda seat: len(state.seats[seat].members))


def _place_in_line(state: State, team: int, player: Player) -> int:
    """One who has not been Master yet goes ahead of every team-mate who has."""
    seat = state.seats[team]
    if not state.setup.fair_teams or seat.has_served(player):
        return len(seat.members)
    shaping_now = int(team == state.master and state.turn is not None)
    places = range(shaping_now, len(seat.members))
    return next((n for n in places if seat.has_served(seat.members[n])), len(seat.members))


def left_out(state: State) -> list[Player]:
    """The members of teams who have not been Master, and for whom no turn is left."""
    if state.is_decided or not state.way.in_teams:
        return []
    turns = state.turns_to_come
    teams = ((state.seats[team], turns.count(team)) for team in state.people)
    return [p for seat, left in teams for p in seat.members[left:] if not seat.has_served(p)]


class Leave(Move):
    seat: int
    member: int | None = None
    """The index of the team member who leaves, if the rest of the team plays on."""

    def apply(self, state: State) -> State:
        _check_between_turns(state)
        if self.seat not in state.people:
            raise Refusal(Why.NO_SUCH_PLAYER)
        seat = state.seats[self.seat]
        if self.member is not None and len(seat.members) > 1:
            leaver = _member(seat.members, self.member)
            seat = replace(_without(seat, leaver), away=(*seat.away, leaver))
            return state.with_seat(self.seat, seat)
        fewest = min(state.way.fewest, 2) if state.setup.open_table else state.way.fewest
        if len(state.people) <= fewest and state.way.in_teams:
            raise Refusal(Why.TEAMS, teams=MAX_PLAYERS, most=MAX_TEAM)
        check_names([state.seats[n].name for n in state.people if n != self.seat], fewest)
        waiting = tuple(other for other in state.waiting if other != self.seat)
        return call_next(state.with_seat(self.seat, replace(seat, present=False)), waiting)


class Amend(Move):
    """Correct a name, or who is a child. `member` is a place in the seat's `roster`."""

    seat: int
    player: Player
    member: int = 0

    def apply(self, state: State) -> State:
        if self.seat not in range(len(state.seats)):
            raise Refusal(Why.NO_SUCH_PLAYER)
        old = _member(state.seats[self.seat].roster, self.member)
        new = replace(self.player, name=tidy_name(self.player.name))
        check_names([new.name], 1)
        for seat in state.seats:
            for other in seat.roster if state.setup.fair_teams else seat.members:
                if other is not old:
                    check_names([other.name, new.name], 1)
        # Without fair teams, a name is free again once its owner has left her team.
        seats = (seat if _same(old, new) else _without(seat, new) for seat in state.seats)
        after = replace(state, seats=tuple(seats))
        seat = _renamed(after.seats[self.seat], old, new)
        if not state.way.in_teams:
            seat = replace(seat, name=new.name)
        after, turn = after.with_seat(self.seat, seat), state.turn
        if turn and turn.sand:  # A child's extra time comes or goes, but never ends the turn.
            sand = max(min(turn.sand, 1000), turn.sand + after.full_sand - state.full_sand)
            turn = replace(turn, sand=sand)
        past = (replace(a, shaper=new.name) if a.shaper == old.name else a for a in state.attempts)
        return replace(after, turn=turn, attempts=tuple(past))


def _renamed(seat: Seat, old: Player, new: Player) -> Seat:
    members, away = (tuple(new if p is old else p for p in ps) for ps in (seat.members, seat.away))
    served = {new.name.casefold() if name == old.name.casefold() else name for name in seat.served}
    return replace(seat, members=members, away=away, served=frozenset(served))


def everyone(state: State) -> list[Player]:
    """The people at the table, seat by seat."""
    return [player for seat in state.people for player in state.seats[seat].members]


def _same(one: Player, other: Player) -> bool:
    return one.name.casefold() == other.name.casefold()


def _former_seat(state: State, player: Player) -> int | None:
    seats = enumerate(state.seats)
    return next((n for n, seat in seats if any(_same(player, p) for p in seat.roster)), None)


def _without(seat: Seat, player: Player) -> Seat:
    members, away = (
        tuple(p for p in players if not _same(p, player)) for players in (seat.members, seat.away)
    )
    return replace(seat, members=members, away=away)


def _member(players: tuple[Player, ...], member: int) -> Player:
    if member not in range(len(players)):
        raise Refusal(Why.NO_SUCH_PLAYER)
    return players[member]


def _check_between_turns(state: State) -> None:
    if state.phase is not Phase.HANDOVER:
        raise Refusal(Why.BETWEEN_TURNS)


def rematch(state: State) -> Setup:
    """The same game again, for those who are at the table now."""
    players, setup = tuple(everyone(state)), state.setup
    seats = [state.seats[seat] for seat in state.people if state.way.in_teams]
    teams = tuple(Team(s.name, tuple(map(players.index, s.members)), s.badge) for s in seats)
    way = setup.way if len(players) >= state.way.fewest else ways_for(len(players))[0]
    youngest = players.index(state.seats[state.present[0]].player)
    rounds = setup.rounds
    if teams and rounds >= _largest(setup.teams):  # Keep enough rounds for all to be Master.
        rounds = max(rounds, _largest(teams))
    badges = tuple(state.seats[seat].badge for seat in state.people if setup.badges)
    used = state.round % (len(setup.twists) or 1)
    setup = replace(setup, twists=setup.twists[used:] + setup.twists[:used])
    return replace(
        setup,
        players=players,
        youngest=youngest,
        teams=teams,
        way=way,
        rounds=rounds,
        badges=badges,
    )


def _largest(teams: tuple[Team, ...]) -> int:
    return max(len(team.members) for team in teams)
