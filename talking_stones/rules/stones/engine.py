"""The entry point: apply an action to a state."""

from collections.abc import Callable, Iterable
from functools import reduce
from typing import Any

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones import (
    actions,
    dealing,
    guests,
    hourglass,
    laid_turn,
    scoring,
    shown_turn,
    six_motifs,
    turns,
)
from talking_stones.rules.stones.actions import Action
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.seats import TurnKind
from talking_stones.rules.stones.setup import Setup
from talking_stones.rules.stones.state import State, start

_Rules = dict[type, Callable[[State, Any], State]]

_IN_EVERY_TURN: _Rules = {
    actions.Elapse: hourglass.elapse,
    actions.Nobody: scoring.nobody,
    actions.Reassign: scoring.reassign,
    actions.NextMotif: turns.next_motif,
    actions.GiveUp: turns.give_up,
    actions.TakeBackFoul: turns.take_back_foul,
    actions.NextTurn: turns.next_turn,
    actions.FinishAfterRound: turns.finish_after_round,
    actions.AddRound: turns.add_round,
    actions.EndNow: turns.end_now,
    actions.Annotate: scoring.annotate,
    actions.Favour: scoring.favour,
    actions.Join: guests.join,
    actions.Leave: guests.leave,
    actions.Amend: guests.amend,
    actions.SwapMotifs: dealing.swap_motifs,
}
_PEOPLE_GUESS: _Rules = {actions.GotIt: scoring.got_it, actions.Award: scoring.award}
_BY_HAND: _Rules = {
    actions.Touch: hourglass.touch,
    actions.PassMotif: turns.pass_motif,
    actions.PassTurn: turns.pass_turn,
    actions.CallFoul: turns.call_foul,
}
_RULES: dict[TurnKind, _Rules] = {
    TurnKind.CARD: {
        **_PEOPLE_GUESS,
        **_BY_HAND,
        actions.TakeCard: dealing.take_card,
        actions.ShowMotif: turns.show_motif,
    },
    TurnKind.LAID: {
        **_PEOPLE_GUESS,
        **dict.fromkeys(_BY_HAND, laid_turn.not_for_the_computer),
        actions.TakeMotifs: six_motifs.take_motifs,
        actions.Lay: laid_turn.lay,
        actions.ShowMotif: laid_turn.show_motif,
        actions.RefuseGuess: laid_turn.refuse_guess,
        actions.CountGuess: laid_turn.count_guess,
    },
    TurnKind.SHOWN: {
        actions.TakeMotifs: six_motifs.take_motifs,
        actions.Touch: shown_turn.touch,
        actions.GuessAloud: shown_turn.guess_aloud,
        actions.GiveUp: shown_turn.skip,
        actions.NextMotif: shown_turn.next_motif,
    },
}


def apply(state: State, action: Action) -> State:
    """The state after `action`. Raises `Refusal` if illegal, `TypeError` if not an `Action`."""
    if not isinstance(action, Action):
        raise TypeError(f"not an action of Talking Stones: {action!r}")
    rule = _RULES[state.kind].get(type(action)) or _IN_EVERY_TURN.get(type(action))
    if rule is None:
        raise Refusal(Why.NOT_NOW)
    return rule(state, action)


def why_not(state: State, action: Action) -> Refusal | None:
    """The refusal that `action` would meet, or None if it is legal."""
    try:
        apply(state, action)
    except Refusal as refusal:
        return refusal
    return None


def replay(setup: Setup, record: Iterable[Action]) -> State:
    return reduce(apply, record, start(setup))
