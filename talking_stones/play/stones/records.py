"""The score to beat, in the ways to play that keep a record."""

import hashlib
from collections.abc import Iterator

from talking_stones.rules.stones import Computer, Phase, Player, State, everyone
from talking_stones.rules.stones.scoring import most_stones
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _


def record_to_beat(store: Store, state: State) -> int | None:
    return store.settings.records.get(_contest(state) or "")


def against_the_record(store: Store, state: State) -> Iterator[str]:
    """Sentences for the end of a game."""
    best = record_to_beat(store, state)
    score, most = max(seat.stones for seat in state.seats), most_stones(state)
    record = state.way.smallest_heap(best or 0) or best
    if _is_perfect(state):
        yield _("That was the smallest heap!") if state.way.heaps else _("A perfect game!")
        harder = _("Can you do it with twists, too?")
        yield harder if is_ready_for_twists(state) else _("Nobody can do better.")
        return
    if _contest(state) and best is None:
        yield _("That is your score to beat next time.")
    elif best is not None and score > best:
        yield _("A new record! The old one was {count}.").format(count=record)
    elif best is not None:
        yield _("Your record is {count}.").format(count=record)
    if is_whole(state) and most and not state.way.heaps:
        yield _("A perfect game wins {count} stones.").format(count=most)


def _is_perfect(state: State) -> bool:
    most = most_stones(state)
    return is_whole(state) and most is not None and any(s.stones >= most for s in state.seats)


def is_ready_for_twists(state: State) -> bool:
    """The same game again would leave nothing to beat."""
    return _is_perfect(state) and bool(state.way.people_shape) and not state.setup.twists


def keep_record(store: Store, state: State) -> None:
    contest, best = _contest(state), record_to_beat(store, state)
    score = max(seat.stones for seat in state.seats)
    if contest and state.phase is Phase.GAME_OVER and (best is None or score > best):
        store.change_settings(records=store.settings.records | {contest: score})


def _contest(state: State) -> str | None:
    """The record's key: a hash of people, length, pace and cards. None if no record applies."""
    setup, people = state.setup, everyone(state)
    if not (state.way.keeps_record(len(people)) and is_whole(state)):
        return None
    if setup.computer and setup.computer.memories:  # Those pictures differ from game to game.
        return None
    terms: list[object] = [sorted(each.id for each in people), state.rounds]
    if setup.computer:
        terms += _terms_with(setup.computer, people)
    if state.way.uses_cards:
        terms += [sorted(setup.seconds_for(child=each.child) for each in people)]
        terms += [[card.key for card in setup.deck.cards], setup.sand_keeps_running]
    terms += ["twists"] if setup.twists else []
    terms += state.way.heaps
    return hashlib.sha256(ascii(terms).encode()).hexdigest()[:16]


def _terms_with(computer: Computer, people: list[Player]) -> Iterator[object]:
    if computer.motifs:
        yield from (computer.pace.value, [motif.id or motif.text for motif in computer.motifs])
        if not any(player.reads for player in people):
            yield "four drawings"
        elif computer.gives_hints:
            yield "hints"
    if computer.knows:
        yield from (computer.seconds, sorted(player.child for player in people))
        yield [motif.id for motif in computer.knows]


def is_whole(state: State) -> bool:
    """Whether those at the table played every turn, with no help from anyone who has left."""
    guessers = {attempt.guesser for attempt in state.attempts}
    gone = ((n, seat) for n, seat in enumerate(state.seats) if not seat.present)
    if any(seat.last_round_played or n in guessers for n, seat in gone):
        return False
    over = state.phase is Phase.GAME_OVER and not state.is_decided
    return not over or state.turns_played >= state.rounds * len(state.masters)
