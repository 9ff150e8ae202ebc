"""The entry points: start a game, apply an action, or ask why it would be refused."""

from collections.abc import Iterable
from functools import reduce
from typing import ClassVar

from talking_stones.rules.actions import BaseAction, refusal_of
from talking_stones.rules.crystal.pieces import full_stash
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.crystal.setup import Setup
from talking_stones.rules.crystal.state import Phase, State, Turn
from talking_stones.rules.refusal import Refusal


class Action(BaseAction):
    """Something that a player can do, with its rule."""

    phases: ClassVar[tuple[Phase, ...]] = tuple(Phase)
    """Those that allow it."""

    def apply(self, state: State) -> State:
        raise NotImplementedError


def turn_of(setup: Setup, builder: int) -> Turn:
    return Turn(builder, teller=(builder + 1) % len(setup.names))


def start(setup: Setup) -> State:
    stashes = tuple(full_stash(seat) for seat in range(len(setup.names)))
    first = setup.first_builder
    return State(setup, Phase.OPENING, first, stashes, (turn_of(setup, first),))


def apply(state: State, action: Action) -> State:
    """The state after `action`. Raises `Refusal` if illegal, `TypeError` if not an `Action`."""
    if not isinstance(action, Action):
        raise TypeError(f"not an action of The Crystal in My Pocket: {action!r}")
    if state.phase not in action.phases:
        raise Refusal(Why.NOT_NOW)
    return action.apply(state)


def why_not(state: State, action: Action) -> Refusal | None:
    return refusal_of(apply, state, action)


def replay(setup: Setup, actions: Iterable[Action]) -> State:
    return reduce(apply, actions, start(setup))
