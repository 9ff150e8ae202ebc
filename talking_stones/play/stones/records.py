"""The score to beat, for one person alone or two together."""

import hashlib

from talking_stones.rules.stones import Phase, State, everyone
from talking_stones.storage.store import Store

_MOST_KEPT = 500


def record_to_beat(store: Store, state: State) -> int | None:
    return store.settings.records.get(_contest(state) or "")


def keeps_record(state: State) -> bool:
    return _contest(state) is not None


def keep_record(store: Store, state: State) -> None:
    contest, best = _contest(state), record_to_beat(store, state)
    score = max(seat.stones for seat in state.seats)
    if contest and state.phase is Phase.GAME_OVER and (best is None or score > best):
        records = [*store.settings.records.items(), (contest, score)][-_MOST_KEPT:]
        store.change_settings(records=dict(records))


def _contest(state: State) -> str | None:
    """The same for the same people, length, pace and cards. None for a game with rivals in it."""
    setup, people = state.setup, everyone(state)
    if not (state.way.keeps_record(len(people)) and _is_whole(state)):
        return None
    terms: list[object] = [sorted(each.name.casefold() for each in people), state.rounds]
    if setup.computer:
        terms += [setup.computer.pace.value, [m.id or m.text for m in setup.computer.motifs]]
    if state.way.people_shape:
        terms += [sorted(setup.seconds_for(child=each.child) for each in people)]
        terms += [[card.key for card in setup.deck.cards], setup.sand_keeps_running]
    return hashlib.sha256(ascii(terms).encode()).hexdigest()[:16]


def _is_whole(state: State) -> bool:
    """Whether those at the table played every turn, with no help from anyone who has left."""
    guessers = {attempt.guesser for attempt in state.attempts}
    gone = ((n, seat) for n, seat in enumerate(state.seats) if not seat.present)
    if any(seat.last_round_played or n in guessers for n, seat in gone):
        return False
    over = state.phase is Phase.GAME_OVER
    return not over or state.turns_played >= state.rounds * len(state.masters)
