"""The way in: apply an action to a state."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones import (
    actions,
    computer,
    drawing,
    guests,
    hourglass,
    scoring,
    turns,
)
from talking_stones.rules.stones.actions import Action
from talking_stones.rules.stones.setup import Setup
from talking_stones.rules.stones.state import State, start

_RULES: dict[type, Callable[[State, Any], State]] = {
    actions.TakeCard: drawing.take_card,
    actions.Touch: hourglass.touch,
    actions.Elapse: hourglass.elapse,
    actions.GotIt: scoring.got_it,
    actions.Award: scoring.award,
    actions.Nobody: scoring.nobody,
    actions.Reassign: scoring.reassign,
    actions.NextMotif: turns.next_motif,
    actions.PassMotif: turns.pass_motif,
    actions.PassTurn: turns.pass_turn,
    actions.CallFoul: turns.call_foul,
    actions.ShowMotif: turns.show_motif,
    actions.TakeBackFoul: turns.take_back_foul,
    actions.NextTurn: turns.next_turn,
    actions.FinishAfterRound: turns.finish_after_round,
    actions.Join: guests.join,
    actions.Leave: guests.leave,
    actions.Amend: guests.amend,
    actions.GiveUp: turns.give_up,
    actions.EndNow: turns.end_now,
    actions.TakeMotifs: computer.take_motifs,
    actions.Lay: computer.lay,
}


def apply(state: State, action: Action) -> State:
    """The state after `action`. Raises `Refusal` if it is illegal, `TypeError` if it is none."""
    if type(action) not in _RULES:
        raise TypeError(f"not an action of Talking Stones: {action!r}")
    return _RULES[type(action)](state, action)


def why_not(state: State, action: Action) -> Refusal | None:
    """The refusal that `action` would meet, or None if it is legal."""
    try:
        apply(state, action)
    except Refusal as refusal:
        return refusal
    return None


def replay(setup: Setup, record: Iterable[Action]) -> State:
    return reduce(apply, record, start(setup))
