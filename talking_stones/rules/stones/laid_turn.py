"""The computer's turn: six motifs that it has a drawing for, each with a short hourglass."""

from dataclasses import replace
from random import Random

from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.actions import Lay, ShowMotif, TakeMotifs
from talking_stones.rules.stones.cards import MOTIFS_PER_CARD, Card
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.state import TIME_TO_THINK, Phase, State, Turn


def choose_motifs(state: State, rng: Random) -> TakeMotifs:
    """Six by chance. None comes again until all have been used."""
    unused = _unused(state)
    chosen = rng.sample(unused, min(len(unused), MOTIFS_PER_CARD))
    return TakeMotifs((*chosen, *rng.sample(state.laid, MOTIFS_PER_CARD - len(chosen))))


def _unused(state: State) -> list[int]:
    computer, laid = state.setup.computer, set(state.laid)
    if computer is None:
        raise Refusal(Why.NOT_NOW)
    return [place for place in range(len(computer.motifs)) if place not in laid]


def take_motifs(state: State, action: TakeMotifs) -> State:
    computer = state.setup.computer
    if state.phase is not Phase.HANDOVER or computer is None:
        raise Refusal(Why.NOT_NOW)
    unused, places = _unused(state), action.places
    fresh, again = places[: len(unused)], places[len(unused) :]
    six = len(places) == len(set(places)) == MOTIFS_PER_CARD
    if not (six and set(fresh) <= set(unused) and set(again) <= set(state.laid)):
        raise Refusal(Why.NO_DRAWINGS)
    laid = again if len(unused) <= MOTIFS_PER_CARD else (*state.laid, *fresh)
    card = Card(0, tuple(computer.motifs[place] for place in places))
    return replace(state, phase=Phase.READY, turn=Turn(card, 1, TIME_TO_THINK), laid=laid)


def lay(state: State, action: Lay) -> State:
    turn, laying = state.turn_in(Phase.READY), action.milliseconds
    if laying < 0:
        raise Refusal(Why.TIME_BACKWARDS)
    turn = replace(turn, begun=True, spent=0, laying=laying, sand=laying + TIME_TO_THINK)
    return replace(state, phase=Phase.SHAPING, turn=turn)


def show_motif(state: State, _action: ShowMotif) -> State:
    state.turn_in(Phase.CLAIMED, Phase.TIME_UP)
    return replace(state, phase=Phase.CHECKING)


def not_for_the_computer(_state: State, _action: object) -> State:
    raise Refusal(Why.COMPUTERS_TURN)
