"""A game of Whispers is a `Setup` and a list of actions. Nobody wins."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property, reduce

from talking_stones.rules.cards import Motif
from talking_stones.rules.clock import Elapse, Sand, Touch
from talking_stones.rules.refusal import N_, Reason, Refusal
from talking_stones.rules.seating import (
    MAX_PEOPLE,
    MAX_PLAYERS,
    MAX_SECONDS,
    MIN_SECONDS,
    Player,
    check_names,
    check_rounds,
)
from talking_stones.rules.whispers.chains import Chain, Link, Task, chains_for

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

    def __post_init__(self) -> None:
        check_names([player.name for player in self.players], 2, MAX_PEOPLE)
        check_rounds(self.rounds)
        badges_fit = all(badge in range(MAX_PLAYERS) for badge in self.badges)
        seconds_fit = MIN_SECONDS <= self.seconds <= MAX_SECONDS
        if len(self.badges) != len(self.players) or not (badges_fit and seconds_fit):
            raise Refusal(Why.NOT_NOW)
        if len(self.motifs) != len(self.chains):
            raise Refusal(Why.NO_MOTIFS)

    @cached_property
    def chains(self) -> list[Chain]:
        return chains_for(self.players, self.rounds, self.first)


@dataclass(frozen=True)
class PassOn:
    """The picture is finished."""


@dataclass(frozen=True)
class Name:
    word: Motif


@dataclass(frozen=True)
class Judge:
    """After the reveal, the table says whether the word survived."""

    survived: bool


@dataclass(frozen=True)
class EndNow:
    """Cut the chain short and reveal it. The game then ends."""


@dataclass(frozen=True)
class StartOver:
    """The sand ran out on a bare table, so the same player has her go again."""


@dataclass(frozen=True)
class SwapWords:
    """Replace words that have not been revealed yet, each with the one that it is paired with."""

    swaps: tuple[tuple[Motif, Motif], ...]


Action = Touch | Elapse | PassOn | Name | Judge | EndNow | StartOver | SwapWords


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
    phase: Phase = Phase.READY
    sand: int = 0
    """Milliseconds left."""
    made: tuple[Motif | None, ...] = ()
    """What each finished link of this chain made: a word, or None for a picture."""
    verdicts: tuple[bool, ...] = ()
    """Whether the word survived, for each finished chain."""

    @property
    def chain(self) -> Chain:
        return self.setup.chains[min(len(self.verdicts), self.chains - 1)]

    @property
    def link(self) -> Link:
        return self.chain[min(len(self.made), len(self.chain) - 1)]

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
    link_of: tuple[int, int]
    """Both count from 1, as in "2 of 5"."""
    looking_away: tuple[int, ...]
    """Those whose go is still to come. Everyone else may watch."""


def room_view(state: State) -> RoomView:
    later = state.chain[len(state.made) + 1 :]
    return RoomView(
        sand=state.sand,
        full_sand=state.full_sand,
        sand_runs=state.phase in (Phase.LOOKING, Phase.SHAPING),
        players=state.setup.players,
        badges=state.setup.badges,
        link=state.link,
        chain_of=(len(state.verdicts) + 1, state.chains),
        link_of=(len(state.made) + 1, len(state.chain)),
        looking_away=tuple(link.player for link in later if link.player is not None),
    )


def apply(state: State, action: Action) -> State:
    """The state after `action`. Raises `Refusal` if it is illegal."""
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
            state = replace(state, made=(), verdicts=(*state.verdicts, survived))
            return _enter(state, Phase.OVER if len(state.verdicts) == state.chains else Phase.READY)
        case EndNow(), phase if phase is not Phase.OVER:
            state = replace(state, chains=len(state.verdicts) + bool(state.made))
            return replace(state, phase=Phase.REVEAL if state.made else Phase.OVER)
    raise Refusal(Why.NOT_NOW)


def _next_link(state: State, made: Motif | None) -> State:
    state = replace(state, made=(*state.made, made))
    if len(state.made) == len(state.chain):
        return replace(state, phase=Phase.REVEAL)
    return _enter(state, _FIRST_PHASE[state.link.task])


def _enter(state: State, phase: Phase) -> State:
    state = replace(state, phase=phase)
    return replace(state, sand=state.full_sand)


def replay(setup: Setup, record: Iterable[Action] = ()) -> State:
    return reduce(apply, record, _enter(State(setup, len(setup.chains)), Phase.READY))
