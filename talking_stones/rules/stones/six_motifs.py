"""A turn with the computer has no card. It has six motifs, from a list that the computer keeps."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Motif
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.actions import TakeMotifs
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.state import Phase, State, Turn


def choose_motifs(state: State, rng: Random, seen: Iterable[Motif] = ()) -> TakeMotifs:
    """Six random motifs, avoiding the `seen` ones. None repeats until all have been used."""
    motifs, used = _stock(state)
    unused = _unused(motifs, used)
    # `motifs` and `knows` overlap, and a motif that was just shaped would be too easy to guess.
    played = {
        each.motif for each in state.attempts if state.seats[each.master].shapes != state.kind
    }
    played.update(seen)
    unseen = [place for place in unused if motifs[place] not in played]
    fresh = unseen if len(unseen) >= MOTIFS_PER_CARD else unused
    chosen = rng.sample(fresh, min(len(fresh), MOTIFS_PER_CARD))
    return TakeMotifs((*chosen, *rng.sample(used, MOTIFS_PER_CARD - len(chosen))))


def take_motifs(state: State, action: TakeMotifs) -> State:
    if state.phase is not Phase.HANDOVER:
        raise Refusal(Why.NOT_NOW)
    motifs, used = _stock(state)
    unused, places = _unused(motifs, used), action.places
    fresh, again = places[: len(unused)], places[len(unused) :]
    six = len(places) == len(set(places)) == MOTIFS_PER_CARD
    if not (six and set(fresh) <= set(unused) and set(again) <= set(used)):
        raise Refusal(Why.NO_DRAWINGS)
    used = again if len(unused) <= MOTIFS_PER_CARD else (*used, *fresh)
    turn = Turn(Card(0, tuple(motifs[place] for place in places)), 1, state.full_sand)
    state = replace(state, phase=Phase.READY, turn=turn)
    return replace(state, shaped=used) if state.kind.is_in_plain_view else replace(state, laid=used)


def _stock(state: State) -> tuple[tuple[Motif, ...], tuple[int, ...]]:
    """The list for this kind of turn, and the places in it that have been used."""
    computer = state.computer
    return (
        (computer.knows, state.shaped)
        if state.kind.is_in_plain_view
        else (computer.motifs, state.laid)
    )


def _unused(motifs: tuple[Motif, ...], used: tuple[int, ...]) -> list[int]:
    return sorted(set(range(len(motifs))) - set(used))
