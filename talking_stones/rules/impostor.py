"""The rules of The Impostor: all shape one picture, and one of them does not know the word."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import reduce

from talking_stones.rules.actions import BaseAction
from talking_stones.rules.cards import Motif
from talking_stones.rules.clock import Sand
from talking_stones.rules.refusal import N_, Reason, Refusal
from talking_stones.rules.seating import MAX_PLAYERS, Player, check_names

STROKES_EACH = 2
IMPOSTORS_PRIZE = 2


class Why(Reason):
    NOT_NOW = N_("That cannot be done at this point of the game.")


@dataclass(frozen=True)
class Deal:
    """The cards for one picture."""

    motif: Motif
    first: int
    impostor: int


@dataclass(frozen=True)
class Setup:
    """Making one that breaks a rule raises `Refusal`."""

    players: tuple[Player, ...]
    badges: tuple[int, ...]
    deals: tuple[Deal, ...]
    language: str = "en"

    def __post_init__(self) -> None:
        check_names([player.name for player in self.players])
        seats = set(range(len(self.players)))
        badges_fit = len(set(self.badges) & set(range(MAX_PLAYERS))) == len(seats)
        deals_fit = all(len({deal.first, deal.impostor} & seats) == 2 for deal in self.deals)
        if not (badges_fit and deals_fit and self.deals):
            raise Refusal(Why.NOT_NOW)


class Look(BaseAction):
    """The next player has seen her card."""


class LookAgain(BaseAction):
    """Everyone looks again, since asking alone would show who has a word to forget."""


class Lay(BaseAction):
    stones: tuple[int, ...]


class TakeBack(BaseAction):
    """The last stroke."""


class Accuse(BaseAction):
    seat: int | None
    """Whoever has the most fingers pointing at her, or None for a tie."""


class JudgeGuess(BaseAction):
    """A second one corrects the first."""

    right: bool


class NextPicture(BaseAction):
    ends_game: bool = False


class Redeal(BaseAction):
    """Begin this picture anew, with other cards for it and for those to come."""

    deals: tuple[Deal, ...]


Action = Look | LookAgain | Lay | TakeBack | Accuse | JudgeGuess | NextPicture | Redeal


class Phase(Enum):
    LOOKING = auto()
    SHAPING = auto()
    ARGUING = auto()
    CAUGHT = auto()
    """The Impostor has one guess."""
    REVEALED = auto()
    OVER = auto()

    @property
    def is_by_hand(self) -> bool:
        return self is Phase.SHAPING


@dataclass(frozen=True)
class State:
    setup: Setup
    hoards: tuple[int, ...]
    picture: int = 0
    looked: int = 0
    strokes: tuple[tuple[int, ...], ...] = ()
    accusation: Accuse | None = None
    winners: tuple[int, ...] = ()
    """Of this picture, once it is decided."""
    is_over: bool = False

    @property
    def deal(self) -> Deal:
        return self.setup.deals[self.picture]

    @property
    def phase(self) -> Phase:
        if self.is_over or self.winners:
            return Phase.OVER if self.is_over else Phase.REVEALED
        if self.accusation:
            return Phase.CAUGHT
        if self.looked < len(self.hoards):
            return Phase.LOOKING
        more = len(self.strokes) < STROKES_EACH * len(self.hoards)
        return Phase.SHAPING if more else Phase.ARGUING

    @property
    def is_caught(self) -> bool:
        return self.accusation == Accuse(self.deal.impostor)

    def seat_at(self, place: int) -> int:
        return (self.deal.first + place) % len(self.hoards)


@dataclass(frozen=True)
class RoomView(Sand):
    """The word and the Impostor are None for as long as they are secret. There is no hourglass."""

    players: tuple[Player, ...]
    badges: tuple[int, ...]
    hoards: tuple[int, ...]
    picture_of: tuple[int, int]
    seat: int
    """Who is to look at her card, or to lay a stroke."""
    strokes: tuple[tuple[int, tuple[int, ...]], ...]
    """Each with the seat that laid it."""
    accused: int | None
    impostor: int | None
    word: Motif | None
    winners: tuple[int, ...]


def room_view(state: State) -> RoomView:
    return RoomView(
        players=state.setup.players,
        badges=state.setup.badges,
        hoards=state.hoards,
        picture_of=(state.picture + 1, len(state.setup.deals)),
        seat=state.seat_at(state.looked if state.phase is Phase.LOOKING else len(state.strokes)),
        strokes=tuple((state.seat_at(n), stones) for n, stones in enumerate(state.strokes)),
        accused=state.accusation.seat if state.accusation else None,
        impostor=state.deal.impostor if state.accusation else None,
        word=state.deal.motif if state.winners else None,
        winners=state.winners,
    )


def apply(state: State, action: object) -> State:
    """The state after `action`. Raises `Refusal` if it is illegal."""
    match action, state.phase:
        case Look(), Phase.LOOKING:
            return replace(state, looked=state.looked + 1)
        case LookAgain(), Phase.LOOKING | Phase.SHAPING | Phase.ARGUING:
            return replace(state, looked=0)
        case Lay(stones), Phase.SHAPING if stones:
            return replace(state, strokes=(*state.strokes, stones))
        case TakeBack(), Phase.SHAPING | Phase.ARGUING if state.strokes:
            return replace(state, strokes=state.strokes[:-1])
        case Accuse(seat) as accusation, Phase.ARGUING if seat in (None, *range(len(state.hoards))):
            state = replace(state, accusation=accusation)
            return state if state.is_caught else _pay(state, impostor_wins=True)
        case JudgeGuess(right), Phase.CAUGHT | Phase.REVEALED if state.is_caught:
            return _pay(state, impostor_wins=right)
        case NextPicture(ends_game), phase if phase is not Phase.OVER:
            if ends_game or (state.winners and state.picture + 1 == len(state.setup.deals)):
                return replace(state, is_over=True)
            if state.winners:
                return State(state.setup, state.hoards, state.picture + 1)
        case Redeal(deals), phase if phase is not Phase.OVER and not state.winners and deals:
            setup = replace(state.setup, deals=state.setup.deals[: state.picture] + deals)
            return State(setup, state.hoards, state.picture)
    raise Refusal(Why.NOT_NOW)


def _pay(state: State, *, impostor_wins: bool) -> State:
    seats = range(len(state.hoards))
    winners = tuple(seat for seat in seats if (seat == state.deal.impostor) is impostor_wins)
    prizes = [IMPOSTORS_PRIZE if seat == state.deal.impostor else 1 for seat in seats]
    gains = [prizes[seat] * ((seat in winners) - (seat in state.winners)) for seat in seats]
    hoards = tuple(state.hoards[seat] + gains[seat] for seat in seats)
    return replace(state, hoards=hoards, winners=winners)


def replay(setup: Setup, record: Iterable[Action] = ()) -> State:
    return reduce(apply, record, State(setup, (0,) * len(setup.players)))
