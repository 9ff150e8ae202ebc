"""Everything that can happen in a game. Rolls and elapsed time are passed in as numbers."""

from dataclasses import dataclass

from talking_stones.rules.cards import Motif
from talking_stones.rules.clock import Elapse as Elapse
from talking_stones.rules.clock import Touch as Touch
from talking_stones.rules.seating import Player


@dataclass(frozen=True)
class TakeCard:
    """The Master drew or named card `number`, and the die showed `roll`."""

    number: int
    roll: int
    motifs: tuple[Motif, ...] = ()
    """Six to play in place of the card's own, which do not suit the twist."""


@dataclass(frozen=True)
class GotIt:
    """The Master heard a right guess, and has not yet said who made it."""


@dataclass(frozen=True)
class Award:
    """The Master names who said it, after "Got it!" or as the sand ran out."""

    guesser: int


@dataclass(frozen=True)
class Nobody:
    """Nobody said it: "Got it!" was a slip, or no guess came in time."""


@dataclass(frozen=True)
class NextMotif:
    pass


@dataclass(frozen=True)
class PassMotif:
    pass


@dataclass(frozen=True)
class PassTurn:
    pass


@dataclass(frozen=True)
class CallFoul:
    pass


@dataclass(frozen=True)
class TakeBackFoul:
    pass


@dataclass(frozen=True)
class ShowMotif:
    """Reveal the motif, to confirm a foul or to check a guess at the computer's picture."""


@dataclass(frozen=True)
class NextTurn:
    """Hand over: the turn is finished, or the Master stops after a success."""


@dataclass(frozen=True)
class Reassign:
    """Correct who guessed `state.attempts[attempt]`. None takes both stones back."""

    attempt: int
    guesser: int | None


@dataclass(frozen=True)
class Join:
    """A newcomer sits down, or someone who left comes back under the same name."""

    player: Player
    team: int | None = None
    """The seat to join in a game of teams. By default her former team, or else the smallest."""


@dataclass(frozen=True)
class Leave:
    seat: int
    member: int | None = None
    """The index of the team member who leaves, if the rest of the team plays on."""


@dataclass(frozen=True)
class Amend:
    """Correct a name, or who is a child. `member` is a place in the seat's `roster`."""

    seat: int
    player: Player
    member: int = 0


@dataclass(frozen=True)
class GiveUp:
    """End the turn with no cost and no gain. In a turn with the computer, end only this motif."""


@dataclass(frozen=True)
class EndNow:
    pass


@dataclass(frozen=True)
class TakeMotifs:
    """Six indices into the computer's `motifs`, or in its `knows` if a person is to shape them."""

    places: tuple[int, ...]


@dataclass(frozen=True)
class Lay:
    """The computer begins its motif, which will take it this long."""

    milliseconds: int


@dataclass(frozen=True)
class FinishAfterRound:
    pass


@dataclass(frozen=True)
class AddRound:
    """Play one round more, so that a latecomer has a turn."""


@dataclass(frozen=True)
class GuessAloud:
    """The computer guesses at the motif whose `motif_serial` is `serial`."""

    motif: Motif
    serial: int
    hunch: bool = False
    """Made between strokes. A wrong one does not lower what the picture can win."""


@dataclass(frozen=True)
class Annotate:
    """A note on the picture that is being shown. It changes no score."""

    seen_as: Motif | None = None
    """What the computer took it for, while it only watched."""
    remember: bool = False
    """The computer is to learn from it."""


@dataclass(frozen=True)
class RefuseGuess:
    """This was typed as a guess at the computer's motif, and was not accepted."""

    text: str


@dataclass(frozen=True)
class CountGuess:
    """After the reveal, the players accept the refused guess `attempt.wrong[place]`."""

    place: int
    guesser: int


@dataclass(frozen=True)
class Favour:
    """After the game, the table picks its favourite picture."""

    attempt: int


@dataclass(frozen=True)
class SwapMotifs:
    """Replace motifs for the rest of the game. One that is being shaped begins again."""

    swaps: tuple[tuple[Motif, Motif], ...]
    """Each motif that goes, and what takes its place."""


Action = (
    TakeCard | Touch | Elapse | GotIt | Award | Nobody | NextMotif | PassMotif | PassTurn
    | CallFoul | TakeBackFoul | ShowMotif | NextTurn | Reassign | Join | Leave | FinishAfterRound
    | Amend | GiveUp | EndNow | TakeMotifs | Lay | AddRound | GuessAloud
    | RefuseGuess | CountGuess | Favour | SwapMotifs | Annotate
)  # fmt: skip
