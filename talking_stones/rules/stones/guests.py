"""Joining, leaving and changing names. Whoever leaves keeps their stones, and can still win."""

from dataclasses import replace

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import MAX_PEOPLE, MAX_PLAYERS, check_names, tidy_name
from talking_stones.rules.stones.actions import Amend, Join, Leave
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.setup import FEWEST, MAX_TEAM, Player, Setup, Team, Way
from talking_stones.rules.stones.state import Phase, Seat, State
from talking_stones.rules.stones.turns import call_next

MAX_SEATS = 12


def join(state: State, action: Join) -> State:
    if not state.setup.open_table or state.phase is Phase.GAME_OVER:
        _check_between_turns(state)
    player = replace(action.player, name=tidy_name(action.player.name))
    most = MAX_PEOPLE if state.setup.teams else MAX_PLAYERS
    check_names([*(each.name for each in everyone(state)), player.name], 1, most)
    return _join_team(state, player, action.team) if state.setup.teams else _sit(state, player)


def _sit(state: State, player: Player) -> State:
    seats = list(state.seats)
    names = [None if seat.is_computer else seat.name.casefold() for seat in seats]
    if player.name.casefold() in names:
        index = names.index(player.name.casefold())
    elif len(seats) < MAX_SEATS:
        index, hoard = len(seats), seats[0].stones if state.setup.way is Way.TOGETHER else 0
        seats.append(Seat(player.name, player.child, index % MAX_PLAYERS, hoard, members=(player,)))
    else:
        raise Refusal(Why.TOO_MANY_GUESTS, most=MAX_SEATS)
    worn = {state.seats[seat].badge for seat in state.present}
    badge = next(badge for badge in (seats[index].badge, *range(MAX_PLAYERS)) if badge not in worn)
    seats[index] = replace(seats[index], present=True, badge=badge)
    no_turn = seats[index].last_round_played == state.round or state.setup.way is Way.COMPUTER
    waiting = state.waiting if no_turn else (*state.waiting, index)
    return replace(state, seats=tuple(seats), waiting=waiting)


def _join_team(state: State, player: Player, team: int | None) -> State:
    if team is None:
        team = min(state.people, key=lambda seat: len(state.seats[seat].members))
    if team not in state.people:
        raise Refusal(Why.NO_SUCH_PLAYER)
    if len(state.seats[team].members) >= MAX_TEAM:
        raise Refusal(Why.TEAMS, teams=MAX_PLAYERS, most=MAX_TEAM)
    seat = state.seats[team]
    return _with_seat(state, team, replace(seat, members=(*seat.members, player)))


def leave(state: State, action: Leave) -> State:
    _check_between_turns(state)
    if action.seat not in state.people:
        raise Refusal(Why.NO_SUCH_PLAYER)
    seat, setup = state.seats[action.seat], state.setup
    if action.member is not None and len(seat.members) > 1:
        _member(seat, action.member)
        staying = tuple(each for n, each in enumerate(seat.members) if n != action.member)
        return _with_seat(state, action.seat, replace(seat, members=staying))
    fewest = min(FEWEST[setup.way], 2) if setup.open_table else FEWEST[setup.way]
    if len(state.people) <= fewest and setup.teams:
        raise Refusal(Why.TEAMS, teams=MAX_PLAYERS, most=MAX_TEAM)
    check_names([state.seats[other].name for other in state.people if other != action.seat], fewest)
    waiting = tuple(other for other in state.waiting if other != action.seat)
    return call_next(_with_seat(state, action.seat, replace(seat, present=False)), waiting)


def amend(state: State, action: Amend) -> State:
    if action.seat not in range(len(state.seats)):
        raise Refusal(Why.NO_SUCH_PLAYER)
    seat = state.seats[action.seat]
    old, new = (
        _member(seat, action.member),
        replace(action.player, name=tidy_name(action.player.name)),
    )
    others = [p.name for each in state.seats for p in each.members if p is not old]
    check_names([new.name], 1)
    for other in others:
        check_names([other, new.name], 1)
    seat = replace(seat, members=tuple(new if each is old else each for each in seat.members))
    if not state.setup.teams:
        seat = replace(seat, name=new.name, child=new.child)
    after, turn = _with_seat(state, action.seat, seat), state.turn
    if turn and turn.sand:  # A child's extra time comes or goes at once, but never ends the turn.
        sand = max(min(turn.sand, 1000), turn.sand + after.full_sand - state.full_sand)
        turn = replace(turn, sand=sand)
    attempts = (replace(a, shaper=new.name) if a.shaper == old.name else a for a in state.attempts)
    return replace(after, turn=turn, attempts=tuple(attempts))


def everyone(state: State) -> list[Player]:
    """The people at the table, seat by seat."""
    return [player for seat in state.people for player in state.seats[seat].members]


def _member(seat: Seat, member: int) -> Player:
    if member not in range(len(seat.members)):
        raise Refusal(Why.NO_SUCH_PLAYER)
    return seat.members[member]


def _with_seat(state: State, index: int, seat: Seat) -> State:
    return replace(state, seats=(*state.seats[:index], seat, *state.seats[index + 1 :]))


def _check_between_turns(state: State) -> None:
    if state.phase is not Phase.HANDOVER:
        raise Refusal(Why.BETWEEN_TURNS)


def rematch(state: State) -> Setup:
    """The same game again, for those who are at the table now."""
    players, setup = tuple(everyone(state)), state.setup
    seats = [state.seats[seat] for seat in state.people if setup.teams]
    teams = tuple(Team(s.name, tuple(map(players.index, s.members)), s.badge) for s in seats)
    way = Way.TOGETHER if len(players) < FEWEST[setup.way] else setup.way
    youngest = players.index(state.seats[state.present[0]].player)
    return replace(setup, players=players, youngest=youngest, teams=teams, way=way)
