"""The events that each action of the rules causes."""

from collections.abc import Iterator

from talking_stones.play.events import Event
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Action, Phase, State

_OF_ACTION: dict[type, Event] = {
    rules.TakeCard: Event.DIE_ROLLED,
    rules.CountGuess: Event.GUESSED,
    rules.CallFoul: Event.FOULED,
    rules.NextTurn: Event.HANDED_OVER,
    rules.PassTurn: Event.HANDED_OVER,
}


def consequences(action: Action, before: State, after: State) -> Iterator[Event]:
    if isinstance(action, rules.GuessAloud) and after.phase is before.phase:
        return  # A wrong guess must not interrupt the stroke that is being laid.
    yield Event.RULED
    if type(action) in _OF_ACTION:
        yield _OF_ACTION[type(action)]
    if len(after.attempts) > len(before.attempts):
        yield Event.ATTEMPT_ENDED
        if after.phase is Phase.GUESSED:
            yield Event.GUESSED
    if isinstance(action, rules.PassMotif | rules.PassTurn) and after.pile > before.pile:
        yield Event.STONE_PAID
    new_motif = before.phase is not Phase.READY or isinstance(action, rules.PassMotif)
    swapped = before.turn and after.turn and before.turn.motif != after.turn.motif
    if after.phase is Phase.READY and (new_motif or swapped):
        yield Event.MOTIF_UP
    if before.setup.on_paper and not after.setup.on_paper:
        yield Event.SHEET_OUTDATED
    if after.phase is not before.phase and after.phase is Phase.TIME_UP:
        yield Event.TIME_UP
    if after.phase is not before.phase and after.phase is Phase.GAME_OVER:
        yield Event.GAME_OVER
