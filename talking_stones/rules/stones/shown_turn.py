"""A person shapes six motifs in plain view, each with a short hourglass. The computer guesses."""

from dataclasses import replace

from talking_stones.rules.cards import Motif
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.engine import Move
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.scoring import miss, pay_out
from talking_stones.rules.stones.seats import TurnKind
from talking_stones.rules.stones.state import Phase, State

MOST_GUESSES = 12


class GuessAloud(Move):
    """The computer guesses at the motif whose `motif_serial` is `serial`."""

    motif: Motif
    serial: int
    hunch: bool = False
    """Made between strokes. A wrong one does not lower what the picture can win."""

    kinds = (TurnKind.SHOWN,)

    def apply(self, state: State) -> State:
        turn = state.turn_in(Phase.SHAPING, Phase.TIME_UP)
        if self.serial != state.motif_serial:
            raise Refusal(Why.TOO_LATE)
        if any(is_same(self.motif, guess.motif) for guess in turn.wrong):
            raise Refusal(Why.SAID_ALREADY)
        if is_same(self.motif, turn.motif):
            guesser = next(seat for seat in state.present if state.may_guess(seat, state.master))
            return pay_out(state, turn, guesser)
        early_guesses = turn.early_guesses + self.hunch
        turn = replace(turn.with_wrong_guess(self.motif), early_guesses=early_guesses)
        return miss(state, turn) if len(turn.wrong) == MOST_GUESSES else replace(state, turn=turn)


def is_same(one: Motif, other: Motif) -> bool:
    return one.text == other.text or (one.id is not None and one.id == other.id)
