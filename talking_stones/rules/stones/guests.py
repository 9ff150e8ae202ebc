"""Joining and leaving between turns. Whoever leaves keeps their stones, and can still win."""

from dataclasses import replace

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.seating import MAX_PLAYERS, check_names, tidy_name
from talking_stones.rules.stones.actions import Join, Leave
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.setup import Player, Setup
from talking_stones.rules.stones.state import Phase, Seat, State
from talking_stones.rules.stones.turns import call_next

MAX_SEATS = 12


def join(state: State, action: Join) -> State:
    _check_between_turns(state)
    name = tidy_name(action.player.name)
    check_names([*(state.seats[seat].name for seat in state.present), name])
    seats = list(state.seats)
    names = [seat.name.casefold() for seat in seats]
    if name.casefold() in names:
        index = names.index(name.casefold())
    elif len(seats) < MAX_SEATS:
        index = len(seats)
        seats.append(Seat(name, action.player.child, badge=index % MAX_PLAYERS))
    else:
        raise Refusal(Why.TOO_MANY_GUESTS, most=MAX_SEATS)
    worn = {state.seats[seat].badge for seat in state.present}
    badge = next(badge for badge in (seats[index].badge, *range(MAX_PLAYERS)) if badge not in worn)
    seats[index] = replace(seats[index], present=True, badge=badge)
    has_played = seats[index].last_round_played == state.round
    waiting = state.waiting if has_played else (*state.waiting, index)
    return replace(state, seats=tuple(seats), waiting=waiting)


def leave(state: State, action: Leave) -> State:
    _check_between_turns(state)
    if action.seat not in state.present:
        raise Refusal(Why.NO_SUCH_PLAYER)
    check_names([state.seats[seat].name for seat in state.present if seat != action.seat])
    seats = list(state.seats)
    seats[action.seat] = replace(seats[action.seat], present=False)
    waiting = tuple(seat for seat in state.waiting if seat != action.seat)
    return call_next(replace(state, seats=tuple(seats)), waiting)


def _check_between_turns(state: State) -> None:
    if state.phase is not Phase.HANDOVER:
        raise Refusal(Why.BETWEEN_TURNS)


def rematch(state: State) -> Setup:
    """The same game again, for those who are at the table now."""
    seats = sorted(state.present)
    players = tuple(Player(state.seats[seat].name, state.seats[seat].child) for seat in seats)
    return replace(state.setup, players=players, youngest=seats.index(state.present[0]))
