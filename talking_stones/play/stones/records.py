"""The score to beat, for one person alone or two together."""

import hashlib

from talking_stones.rules.stones import Phase, State, Way, everyone
from talking_stones.storage.store import Store

_MOST_KEPT = 500


def record_to_beat(store: Store, state: State) -> int | None:
    return store.settings.records.get(_contest(state) or "")


def keeps_record(state: State) -> bool:
    return _contest(state) is not None


def keep_record(store: Store, state: State) -> None:
    contest, best = _contest(state), record_to_beat(store, state)
    score = state.seats[0].stones
    if contest and state.phase is Phase.GAME_OVER and (best is None or score > best):
        records = [*store.settings.records.items(), (contest, score)][-_MOST_KEPT:]
        store.change_settings(records=dict(records))


def _contest(state: State) -> str | None:
    """The same for the same people, length, pace and cards. None for a game with rivals in it."""
    setup, people = state.setup, everyone(state)
    alone = setup.way is Way.COMPUTER and len(setup.players) == 1
    seated = sum(not seat.is_computer for seat in state.seats)
    cut_short = state.phase is Phase.GAME_OVER and state.turns_played < state.rounds * len(
        state.masters
    )
    if not (alone or setup.way is Way.TOGETHER) or seated != len(setup.players) or cut_short:
        return None
    terms: list[object] = [sorted(each.name.casefold() for each in people), state.rounds]
    if setup.computer:
        terms += [setup.computer.pace.value, [m.id or m.text for m in setup.computer.motifs]]
    if not alone:
        terms += [sorted(setup.seconds_for(child=each.child) for each in people)]
        terms += [[card.key for card in setup.deck.cards], setup.sand_keeps_running]
    return hashlib.sha256(ascii(terms).encode()).hexdigest()[:16]
