"""The rules of Whispers: a motif is shaped, named and shaped again along a chain. Nobody wins."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, reduce

from talking_stones.rules import seating
from talking_stones.rules.actions import BaseAction
from talking_stones.rules.cards import Motif
from talking_stones.rules.clock import Elapse, Sand, Touch
from talking_stones.rules.refusal import N_, Reason, Refusal
from talking_stones.rules.seating import Player
from talking_stones.rules.whispers.chains import Chain, Link, Task, chains_for, continued

SECONDS_TO_SHAPE = 60
SECONDS_TO_LOOK = 5
LONGEST_WORD = 60


class Why(Reason):
    NOT_NOW = N_("That cannot be done at this point of the game.")
    NO_WORD = N_("Type what you think it is. Any guess will do.")
    NOT_FOR_CHILDREN = N_("The family filter is on. Please type another word.")
    NOTHING_SHAPED = N_("Shape something first.")
    NO_MOTIFS = N_("The deck has no card to play with.")


@dataclass(frozen=True)
class Setup:
    """Making one that breaks a rule raises `Refusal`."""

    players: tuple[Player, ...]
    rounds: int
    motifs: tuple[Motif, ...]
    """The first word of each chain."""
    badges: tuple[int, ...]
    first: int = 0
    seconds: int = SECONDS_TO_SHAPE
    """The time to shape one picture. A child gets 50% more."""
    language: str = "en"
    family_filter: bool = False
    all_shape: bool = True
    """Each names a picture and shapes her own word. If false, players name and shape in turn."""

    def __post_init__(self) -> None:
        seating.check_names([player.name for player in self.players], 2, seating.MAX_PEOPLE)
        seating.check_rounds(self.rounds)
        badges_fit = all(badge in range(seating.MAX_PLAYERS) for badge in self.badges)
        seconds_fit = self.seconds in seating.SECONDS
        if len(self.badges) != len(self.players) or not (badges_fit and seconds_fit):
            raise Refusal(Why.NOT_NOW)
        if len(self.motifs) != len(self.chains):
            raise Refusal(Why.NO_MOTIFS)

    @cached_property
    def chains(self) -> list[Chain]:
        return chains_for(self.players, self.rounds, self.first, all_shape=self.all_shape)


class PassOn(BaseAction):
    """The picture is finished."""


class Name(BaseAction):
    word: Motif


class Judge(BaseAction):
    """After the reveal, the table says whether the word survived."""

    survived: bool


class EndNow(BaseAction):
    """Cut the chain short and reveal it. The game then ends."""


class StartOver(BaseAction):
    """The sand ran out on a bare table, so the same player has her go again."""


class SwapWords(BaseAction):
    """Replace words that have not been revealed yet, each with the one that it is paired with."""

    swaps: tuple[tuple[Motif, Motif], ...]


class Skip(BaseAction):
    """This player has left the table, and the chain goes on without her."""


class TakeBack(BaseAction):
    """The picture was not finished after all."""


Action = Touch | Elapse | PassOn | Name | Judge | EndNow | StartOver | SwapWords | Skip | TakeBack


class Phase(Enum):
    LOOKING = auto()
    """One who is to copy the last picture looks at it."""
    READY = auto()
    SHAPING = auto()
    NAMING = auto()
    REVEAL = auto()
    OVER = auto()


_FIRST_PHASE = {Task.SHAPE: Phase.READY, Task.COPY: Phase.LOOKING, Task.NAME: Phase.NAMING}


@dataclass(frozen=True)
class State:
    setup: Setup
    chains: int
    """How many will be played."""
    chain: Chain
    phase: Phase = Phase.READY
    sand: int = 0
    """Milliseconds left."""
    made: tuple[Motif | None, ...] = ()
    """What each finished link of this chain made: a word, or None for a picture."""
    verdicts: tuple[bool, ...] = ()
    """Whether the word survived, for each finished chain."""
    unfinished: "State | None" = None
    """As it was before "Finished!", until a person does anything else."""

    @property
    def link(self) -> Link:
        return self.chain[min(len(self.made), len(self.chain) - 1)]

    @property
    def waiting(self) -> list[int]:
        """Those whose go in this chain is still to come."""
        later = dict.fromkeys(link.player for link in self.chain[len(self.made) :])
        return [seat for seat in later if seat is not None and seat != self.link.player]

    @property
    def words(self) -> list[Motif]:
        """This chain's words so far, beginning with the one on the card."""
        return [self.setup.motifs[len(self.verdicts)], *filter(None, self.made)]

    @property
    def full_sand(self) -> int:
        if self.phase is Phase.LOOKING:
            return 1000 * SECONDS_TO_LOOK
        child = self.link.player is not None and self.setup.players[self.link.player].child
        return self.setup.seconds * (1500 if child else 1000)


@dataclass(frozen=True)
class RoomView(Sand):
    """The state without its words."""

    players: tuple[Player, ...]
    badges: tuple[int, ...]
    link: Link
    chain_of: tuple[int, int]
    """It counts from 1, as in "2 of 5"."""
    looking_away: tuple[int, ...]
    """Those whose go is still to come. Everyone else may watch."""


def room_view(state: State) -> RoomView:
    return RoomView(
        sand=state.sand,
        full_sand=state.full_sand,
        sand_runs=state.phase in (Phase.LOOKING, Phase.SHAPING),
        players=state.setup.players,
        badges=state.setup.badges,
        link=state.link,
        chain_of=(len(state.verdicts) + 1, state.chains),
        looking_away=tuple(state.waiting),
    )


def apply(state: State, action: Action) -> State:
    """The state after `action`. Raises `Refusal` if it is illegal."""
    if isinstance(action, TakeBack) and state.unfinished:
        return state.unfinished
    plain = replace(state, unfinished=None)
    after = _skip(plain) if isinstance(action, Skip) else _apply(plain, action)
    if isinstance(action, Name) and state.link.player is None:
        return replace(after, unfinished=state.unfinished)
    return replace(after, unfinished=state) if isinstance(action, PassOn) else after


def _apply(state: State, action: Action) -> State:
    match action, state.phase:
        case Touch(), Phase.READY:
            return replace(state, phase=Phase.SHAPING)
        case Elapse(time), Phase.LOOKING | Phase.SHAPING if 0 <= time < state.sand:
            return replace(state, sand=state.sand - time)
        case Elapse(time), Phase.LOOKING if time >= 0:
            return _enter(state, Phase.READY)
        case Elapse(time), Phase.SHAPING if time >= 0:
            return _next_link(state, None)
        case PassOn(), Phase.SHAPING:
            return _next_link(state, None)
        case StartOver(), Phase.SHAPING:
            return _enter(state, _FIRST_PHASE[state.link.task])
        case SwapWords(swaps), _:
            spares = dict(swaps)
            first_words = tuple(spares.get(word, word) for word in state.setup.motifs)
            made = tuple(word and spares.get(word, word) for word in state.made)
            return replace(state, setup=replace(state.setup, motifs=first_words), made=made)
        case Name(word), Phase.NAMING:
            if not (word.text.strip() and len(word.text) <= LONGEST_WORD):
                raise Refusal(Why.NO_WORD)
            return _next_link(state, word)
        case Judge(survived), Phase.REVEAL:
            chain = state.setup.chains[min(len(state.verdicts) + 1, state.chains - 1)]
            state = replace(state, chain=chain, made=(), verdicts=(*state.verdicts, survived))
            return _enter(state, Phase.OVER if len(state.verdicts) == state.chains else Phase.READY)
        case EndNow(), phase if phase is not Phase.OVER:
            state = replace(state, chains=len(state.verdicts) + bool(state.made))
            return replace(state, phase=Phase.REVEAL if state.made else Phase.OVER)
    raise Refusal(Why.NOT_NOW)


def _skip(state: State) -> State:
    players, waiting = state.setup.players, state.waiting
    chain = state.chain[: len(state.made)]
    is_late = state.phase in (Phase.REVEAL, Phase.OVER)
    if is_late or state.link.player is None or not (chain or waiting):
        raise Refusal(Why.NOT_NOW)
    if state.link.task is Task.SHAPE:  # A typed word can go only to a reader.
        heir = next((seat for seat in waiting if players[seat].reads or not chain), None)
        if heir is None:
            return _go_on(replace(state, chain=chain))
        chain, waiting = (*chain, Link(heir, Task.SHAPE)), [n for n in waiting if n != heir]
    chain = continued(chain, players, waiting, all_shape=state.setup.all_shape)
    return _go_on(replace(state, chain=chain))


def _next_link(state: State, made: Motif | None) -> State:
    return _go_on(replace(state, made=(*state.made, made)))


def _go_on(state: State) -> State:
    if len(state.made) == len(state.chain):
        return replace(state, phase=Phase.REVEAL)
    return _enter(state, _FIRST_PHASE[state.link.task])


def _enter(state: State, phase: Phase) -> State:
    state = replace(state, phase=phase)
    return replace(state, sand=state.full_sand)


def replay(setup: Setup, record: Iterable[Action] = ()) -> State:
    start = State(setup, len(setup.chains), setup.chains[0])
    return reduce(apply, record, _enter(start, Phase.READY))
