"""The entry points: start a game, apply an action, or ask why it would be refused."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import reduce
from typing import Any

from talking_stones.rules.crystal import actions as do
from talking_stones.rules.crystal import building, conflict
from talking_stones.rules.crystal.actions import Action
from talking_stones.rules.crystal.moves import call_on, hand, take, tell, tidy_text
from talking_stones.rules.crystal.pieces import full_stash
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.crystal.setup import Setup
from talking_stones.rules.crystal.state import MAX_TITLE_LENGTH, Part, Phase, State
from talking_stones.rules.crystal.turns import (
    decline_closure,
    end_now,
    finish_after_round,
    play_on,
    turn_of,
)
from talking_stones.rules.refusal import Refusal


def start(setup: Setup) -> State:
    stashes = tuple(full_stash(seat) for seat in range(len(setup.names)))
    first = setup.first_builder
    return State(setup, Phase.OPENING, first, stashes, (turn_of(setup, first),))


def apply(state: State, action: Action) -> State:
    """The state after `action`. Raises `Refusal` if illegal, `TypeError` if not an `Action`."""
    if not isinstance(action, Action):
        raise TypeError(f"not an action of The Crystal in My Pocket: {action!r}")
    rule = _AT_ANY_TIME.get(type(action)) or _RULES.get((state.phase, type(action)))
    if rule is None:
        raise Refusal(Why.NOT_NOW)
    return rule(state, action)


def why_not(state: State, action: Action) -> Refusal | None:
    try:
        apply(state, action)
    except Refusal as refusal:
        return refusal
    return None


def replay(setup: Setup, actions: Iterable[Action]) -> State:
    return reduce(apply, actions, start(setup))


def _speak_opening(state: State, _: do.SpeakOpening) -> State:
    return call_on(state, state.turn.teller, Phase.CHOOSING_SHADOW)


def _tell_fragment(state: State, action: do.Narrate) -> State:
    state = tell(state, Part.FRAGMENT, action.text)
    if any(state.stashes[seat] for seat in state.seats if seat != state.turn.teller):
        return replace(state, phase=Phase.OFFERING_SENTENCE)
    return _call_shadow(state)


def _buy_sentence(state: State, action: do.BuySentence) -> State:
    if action.seat == state.turn.teller:
        raise Refusal(Why.TELLER_MAY_NOT_BUY)
    state = hand(take(state, action.seat, (action.piece,)), state.turn.teller, (action.piece,))
    return call_on(state, action.seat, Phase.ADDING_SENTENCE)


def _add_sentence(state: State, action: do.Narrate) -> State:
    return _call_shadow(tell(state, Part.SENTENCE, action.text))


def _call_shadow(state: State) -> State:
    return call_on(state, state.opponent(state.turn.teller), Phase.POSING_PROBLEM)


def _close(state: State, action: do.Narrate) -> State:
    return replace(tell(state, Part.CLOSURE, action.text), phase=Phase.OVER)


def _rewrite(state: State, action: do.Rewrite) -> State:
    story = list(state.story)
    if action.passage not in range(len(story)):
        raise Refusal(Why.NO_SUCH_PASSAGE)
    story[action.passage] = replace(story[action.passage], text=tidy_text(action.text))
    return replace(state, story=tuple(story))


def _give_title(state: State, action: do.GiveTitle) -> State:
    if len(action.text) > MAX_TITLE_LENGTH:
        raise Refusal(Why.LONG_TEXT, most=MAX_TITLE_LENGTH)
    return replace(state, title=" ".join(tidy_text(action.text).split()))


_AT_ANY_TIME: dict[type, Callable[[State, Any], State]] = {
    do.Rewrite: _rewrite,
    do.GiveTitle: _give_title,
    do.FinishAfterRound: lambda state, _: finish_after_round(state),
    do.EndNow: lambda state, _: end_now(state),
    do.PlayOn: lambda state, _: play_on(state),
}
_RULES: dict[tuple[Phase, type], Callable[[State, Any], State]] = {
    (Phase.OPENING, do.SpeakOpening): _speak_opening,
    (Phase.CHOOSING_SHADOW, do.ChooseShadow): building.choose_shadow,
    (Phase.GIVING, do.Give): building.give,
    (Phase.BUILDING, do.AddPiece): building.add_piece,
    (Phase.BUILDING, do.TakeBack): building.take_back,
    (Phase.BUILDING, do.FinishTableau): lambda state, _: building.finish_tableau(state),
    (Phase.TELLING, do.Narrate): _tell_fragment,
    (Phase.OFFERING_SENTENCE, do.BuySentence): _buy_sentence,
    (Phase.OFFERING_SENTENCE, do.Decline): lambda state, _: _call_shadow(state),
    (Phase.ADDING_SENTENCE, do.Narrate): _add_sentence,
    (Phase.POSING_PROBLEM, do.PoseProblem): conflict.pose_problem,
    (Phase.BIDDING, do.Bid): conflict.bid,
    (Phase.BIDDING, do.Donate): conflict.donate,
    (Phase.BIDDING, do.Decline): lambda state, _: conflict.decline_bid(state),
    (Phase.RESOLVING, do.Narrate): lambda state, action: conflict.resolve(state, action.text),
    (Phase.SHARING, do.TakeShare): conflict.take_share,
    (Phase.CLOSING, do.Narrate): _close,
    (Phase.CLOSING, do.Decline): lambda state, _: decline_closure(state),
}
