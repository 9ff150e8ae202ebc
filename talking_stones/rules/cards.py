"""Motifs, cards and decks."""

import hashlib
from dataclasses import dataclass, field
from enum import StrEnum

MOTIFS_PER_CARD = 6
RECOMMENDED_CARDS = 16


class Origin(StrEnum):
    PRINTED = "printed"
    INVENTED = "invented"
    OWN = "own"


@dataclass(frozen=True)
class Motif:
    text: str
    hint: str | None = None
    """Which meaning is meant. For the Master only."""
    also: str | None = None
    """Another name that counts, such as the American one."""
    label: str | None = None
    """The numeral printed beside it, where that differs from its place on the card."""
    id: str | None = field(default=None, compare=False)
    """The id of a built-in motif, such as "spring-water". It is the same in every language."""
    drawing: tuple[str, ...] = ()
    """The marks of a drawing that the family made for it."""

    @property
    def is_mash_up(self) -> bool:
        """Two built-in motifs as one, with an id such as "octopus+umbrella"."""
        return "+" in (self.id or "")

    def is_same(self, other: "Motif") -> bool:
        """The same word, or the same built-in motif in another language."""
        return self.text == other.text or (self.id is not None and self.id == other.id)


@dataclass(frozen=True)
class Card:
    number: int
    """Its position on the sheet. The game identifies cards by this, not by `label`."""
    motifs: tuple[Motif, ...]
    origin: Origin = Origin.OWN
    label: str | None = None
    """The numeral printed on it, where that differs from its number."""
    key: str = ""
    """Identifies the card in later games, whatever its language or number by then."""

    def __post_init__(self) -> None:
        if len(self.motifs) != MOTIFS_PER_CARD:
            raise ValueError(f"card {self.number} needs {MOTIFS_PER_CARD} motifs")

    def motif(self, number: int) -> Motif:
        """The motif for a roll of the die, from 1 to 6."""
        return self.motifs[number - 1]


@dataclass(frozen=True)
class Deck:
    name: str
    cards: tuple[Card, ...]

    @property
    def motifs(self) -> list[Motif]:
        return [motif for card in self.cards for motif in card.motifs]

    @property
    def code(self) -> str:
        """A four-character hash of the cards, to check that a printed sheet matches the deck."""
        words = [(card.number, [motif.text for motif in card.motifs]) for card in self.cards]
        digest = hashlib.sha256(ascii(words).encode()).digest()
        unmistakable = "ACDEFHJKLMNPRTUVWXY3479"
        return "".join(unmistakable[byte % len(unmistakable)] for byte in digest[:4])
