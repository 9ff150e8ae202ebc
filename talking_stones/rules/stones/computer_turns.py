"""The computer lays six motifs for people, or guesses at six. Each has a short hourglass."""

from dataclasses import replace

from talking_stones.rules.cards import Motif
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.attempts import Outcome
from talking_stones.rules.stones.engine import Move
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.scoring import check_guesser, miss, pay_out, settle
from talking_stones.rules.stones.seats import TurnKind
from talking_stones.rules.stones.state import Phase, State

MOST_GUESSES = 12
# Milliseconds after the last stroke at which each hint is given.
_HINTS_AT = (1_500, 7_000, 13_000)


class Lay(Move):
    """The computer begins its motif, which will take it this long."""

    milliseconds: int

    kinds = (TurnKind.LAID,)

    def apply(self, state: State) -> State:
        turn, laying = state.turn_in(Phase.READY), self.milliseconds
        if laying < 0:
            raise Refusal(Why.TIME_BACKWARDS)
        sand = laying + state.computer.time_to_think
        turn = replace(turn, begun=True, spent=0, laying=laying, sand=sand)
        return replace(state, phase=Phase.SHAPING, turn=turn)


class RefuseGuess(Move):
    """This was typed as a guess at the computer's motif, and was not accepted."""

    text: str

    kinds = (TurnKind.LAID,)

    def apply(self, state: State) -> State:
        turn = state.turn_in(Phase.SHAPING, Phase.TIME_UP)
        return replace(state, turn=turn.with_wrong_guess(Motif(self.text)))


class CountGuess(Move):
    """After the reveal, the players accept the refused guess `attempt.wrong[place]`."""

    place: int
    guesser: int

    kinds = (TurnKind.LAID,)

    def apply(self, state: State) -> State:
        shown = state.turn_in(Phase.GUESSED, Phase.MISSED).shown
        if shown is None or self.place not in range(len(shown.wrong)):
            raise Refusal(Why.NO_SUCH_POINT)
        check_guesser(state, self.guesser)
        counted = shown.wrong[self.place]
        others = tuple(guess for guess in shown.wrong if guess is not counted)
        worth = max(counted.worth, shown.worth * (shown.guesser == self.guesser))
        new = replace(shown, outcome=Outcome.GUESSED, guesser=self.guesser, worth=worth)
        return settle(state, len(state.attempts) - 1, replace(new, wrong=others))


def hints_given(state: State) -> int:
    """From 0 to 3. They begin once the picture is complete."""
    turn, computer = state.turn, state.setup.computer
    is_laid = state.kind is TurnKind.LAID
    if not (is_laid and turn and turn.spent and computer and computer.gives_hints):
        return 0
    return sum(turn.spent - turn.laying >= time for time in _HINTS_AT)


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
        if any(self.motif.is_same(guess.motif) for guess in turn.wrong):
            raise Refusal(Why.SAID_ALREADY)
        if self.motif.is_same(turn.motif):
            guesser = next(seat for seat in state.present if state.may_guess(seat, state.master))
            return pay_out(state, turn, guesser)
        early_guesses = turn.early_guesses + self.hunch
        turn = replace(turn.with_wrong_guess(self.motif), early_guesses=early_guesses)
        return miss(state, turn) if len(turn.wrong) == MOST_GUESSES else replace(state, turn=turn)
