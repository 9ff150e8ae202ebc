"""The entry point: apply an action to a state."""

from collections.abc import Iterable
from functools import reduce
from typing import ClassVar

from talking_stones.rules.actions import BaseAction, refusal_of
from talking_stones.rules.clock import Elapse, Touch
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones import hourglass
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.seats import TurnKind
from talking_stones.rules.stones.setup import Setup
from talking_stones.rules.stones.state import State, start


class Move(BaseAction):
    """An action with its rule. Rolls and times are passed in as numbers."""

    kinds: ClassVar[tuple[TurnKind, ...]] = tuple(TurnKind)
    """The kinds of turn that allow it."""

    def apply(self, state: State) -> State:
        raise NotImplementedError


Action = Move | Touch | Elapse


def apply(state: State, action: Action) -> State:
    """The state after `action`. Raises `Refusal` if illegal, `TypeError` if not an `Action`."""
    match action:
        case Touch():
            return hourglass.touch(state)
        case Elapse(milliseconds):
            return hourglass.elapse(state, milliseconds)
        case Move() if state.kind in action.kinds:
            return action.apply(state)
        case Move():
            raise Refusal(Why.COMPUTERS_TURN if state.kind is TurnKind.LAID else Why.NOT_NOW)
    raise TypeError(f"not an action of Talking Stones: {action!r}")


def why_not(state: State, action: Action) -> Refusal | None:
    return refusal_of(apply, state, action)


def replay(setup: Setup, record: Iterable[Action]) -> State:
    return reduce(apply, record, start(setup))
