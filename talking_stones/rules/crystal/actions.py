"""Everything a player can do. The story is spoken, so every `text` may stay empty."""

from dataclasses import dataclass

from talking_stones.rules.crystal.pieces import Piece


@dataclass(frozen=True)
class SpeakOpening:
    """The first Builder has said the opening line."""


@dataclass(frozen=True)
class ChooseShadow:
    seat: int


@dataclass(frozen=True)
class Give:
    """A compulsory gift, from a player whose smallest pieces come in several colours."""

    seat: int
    piece: Piece


@dataclass(frozen=True)
class AddPiece:
    """The Builder or the Teller adds to the Tableau from their own stash."""

    seat: int
    piece: Piece


@dataclass(frozen=True)
class TakeBack:
    """An added pyramid returns to its stash while the Tableau is still being built."""

    index: int
    """Its place in `Turn.tableau`."""


@dataclass(frozen=True)
class FinishTableau:
    pass


@dataclass(frozen=True)
class Narrate:
    """The current speaker has told a story fragment, a bought sentence, an outcome or an ending."""

    text: str = ""


@dataclass(frozen=True)
class BuySentence:
    seat: int
    piece: Piece


@dataclass(frozen=True)
class PoseProblem:
    piece: Piece | None
    """The Shadow's opening bid. None only for a Shadow who has nothing left."""
    text: str = ""


@dataclass(frozen=True)
class Bid:
    pieces: tuple[Piece, ...]
    text: str = ""


@dataclass(frozen=True)
class Donate:
    donor: int
    recipient: int
    piece: Piece


@dataclass(frozen=True)
class Decline:
    """Let a chance go by: to buy a sentence, to bid, or to close the story."""


@dataclass(frozen=True)
class TakeShare:
    pieces: tuple[Piece, ...]


@dataclass(frozen=True)
class Rewrite:
    """Write down, or correct, something that was told earlier."""

    passage: int
    """Its place in `State.story`."""
    text: str


@dataclass(frozen=True)
class FinishAfterRound:
    pass


@dataclass(frozen=True)
class PlayOn:
    """Take back `FinishAfterRound`."""


@dataclass(frozen=True)
class EndNow:
    """The story stops where it is, and nobody is asked to tell an ending."""


@dataclass(frozen=True)
class GiveTitle:
    text: str


Action = (
    SpeakOpening
    | ChooseShadow
    | Give
    | AddPiece
    | TakeBack
    | FinishTableau
    | Narrate
    | BuySentence
    | PoseProblem
    | Bid
    | Donate
    | Decline
    | TakeShare
    | Rewrite
    | FinishAfterRound
    | PlayOn
    | EndNow
    | GiveTitle
)
