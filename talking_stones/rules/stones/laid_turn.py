"""The computer lays six motifs, each with a short hourglass, and people guess."""

from dataclasses import replace

from talking_stones.rules.cards import Motif
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.actions import CountGuess, Lay, RefuseGuess, ShowMotif
from talking_stones.rules.stones.attempts import Outcome
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.scoring import check_guesser, settle
from talking_stones.rules.stones.seats import TurnKind
from talking_stones.rules.stones.state import Phase, State

# Milliseconds after the last stroke at which each hint is given.
_HINTS_AT = (1_500, 7_000, 13_000)


def lay(state: State, action: Lay) -> State:
    turn, laying = state.turn_in(Phase.READY), action.milliseconds
    if laying < 0:
        raise Refusal(Why.TIME_BACKWARDS)
    sand = laying + state.computer.time_to_think
    turn = replace(turn, begun=True, spent=0, laying=laying, sand=sand)
    return replace(state, phase=Phase.SHAPING, turn=turn)


def show_motif(state: State, _action: ShowMotif) -> State:
    state.turn_in(Phase.CLAIMED, Phase.TIME_UP)
    return replace(state, phase=Phase.CHECKING)


def refuse_guess(state: State, action: RefuseGuess) -> State:
    turn = state.turn_in(Phase.SHAPING, Phase.TIME_UP)
    return replace(state, turn=turn.with_wrong_guess(Motif(action.text)))


def count_guess(state: State, action: CountGuess) -> State:
    shown = state.turn_in(Phase.GUESSED, Phase.MISSED).shown
    if shown is None or action.place not in range(len(shown.wrong)):
        raise Refusal(Why.NO_SUCH_POINT)
    check_guesser(state, action.guesser)
    counted = shown.wrong[action.place]
    others = tuple(guess for guess in shown.wrong if guess is not counted)
    worth = max(counted.worth, shown.worth * (shown.guesser == action.guesser))
    new = replace(shown, outcome=Outcome.GUESSED, guesser=action.guesser, worth=worth, wrong=others)
    return settle(state, len(state.attempts) - 1, new)


def hints_given(state: State) -> int:
    """From 0 to 3. They begin once the picture is complete."""
    turn, computer = state.turn, state.setup.computer
    is_laid = state.kind is TurnKind.LAID
    if not (is_laid and turn and turn.spent and computer and computer.gives_hints):
        return 0
    return sum(turn.spent - turn.laying >= time for time in _HINTS_AT)


def not_for_the_computer(_state: State, _action: object) -> State:
    raise Refusal(Why.COMPUTERS_TURN)
