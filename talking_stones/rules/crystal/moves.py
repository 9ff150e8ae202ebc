"""Small steps that the actions are made of."""

import unicodedata
from dataclasses import replace

from talking_stones.rules.crystal.pieces import Pieces, holds, minus, plus
from talking_stones.rules.crystal.reasons import Why
from talking_stones.rules.crystal.state import MAX_TEXT_LENGTH, Part, Passage, Phase, State, Turn
from talking_stones.rules.refusal import Refusal


def check_seat(state: State, seat: int) -> None:
    if seat not in state.seats:
        raise Refusal(Why.NO_SUCH_PLAYER)


def call_on(state: State, seat: int, phase: Phase) -> State:
    return replace(state, actor=seat, phase=phase)


def with_turn(state: State, turn: Turn) -> State:
    return replace(state, turns=(*state.turns[:-1], turn))


def take(state: State, seat: int, pieces: Pieces) -> State:
    """Take pieces out of a stash, or refuse if they are not there."""
    check_seat(state, seat)
    if not holds(state.stashes[seat], pieces):
        raise Refusal(Why.NOT_HELD, name=state.names[seat])
    return _with_stash(state, seat, minus(state.stashes[seat], pieces))


def hand(state: State, seat: int, pieces: Pieces) -> State:
    return _with_stash(state, seat, plus(state.stashes[seat], pieces))


def tell(state: State, part: Part, text: str) -> State:
    """Add what the actor has just said to the story."""
    passage = Passage(len(state.turns) - 1, part, state.actor, tidy_text(text))
    return replace(state, story=(*state.story, passage))


def tidy_text(text: str) -> str:
    if len(text) > MAX_TEXT_LENGTH:
        raise Refusal(Why.LONG_TEXT, most=MAX_TEXT_LENGTH)
    if any(unicodedata.category(char) in ("Cc", "Cs") for char in text.replace("\n", "")):
        raise Refusal(Why.ODD_TEXT)
    return text.strip()


def _with_stash(state: State, seat: int, stash: Pieces) -> State:
    return replace(state, stashes=(*state.stashes[:seat], stash, *state.stashes[seat + 1 :]))
