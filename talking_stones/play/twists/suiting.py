"""Which motifs suit a twist, and a card on which all do."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace
from functools import cache
from random import Random

from talking_stones.bundled import DATA
from talking_stones.decks.built_in import data_file, lists_in
from talking_stones.decks.drawings import built_in_id
from talking_stones.decks.languages import built_in_motifs, in_language, mash_up
from talking_stones.play.twists import TWISTS, twist_named
from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Motif
from talking_stones.rules.stones import Setup

SHAPES_FILE = DATA / "shapes.yaml"
FEWEST = 2 * MOTIFS_PER_CARD


@cache
def shapes() -> dict[str, frozenset[str]]:
    with data_file(SHAPES_FILE) as tree:
        return {name: frozenset(ids) for name, ids in lists_in(tree).items()}


def suited(twist: str | None, motifs: Iterable[Motif], language: str) -> list[Motif]:
    shape, motifs = twist_named(twist).suits, dict.fromkeys(motifs)
    return [each for each in motifs if not shape or built_in_id(each, language) in shapes()[shape]]


def motifs_on(cards: Iterable[Card]) -> list[Motif]:
    return [motif for card in cards for motif in card.motifs]


def with_twists(setup: Setup, rng: Random) -> Setup:
    twists = playable_twists(setup)
    return replace(setup, twists=tuple(rng.sample(twists, len(twists))))


def playable_twists(setup: Setup) -> list[str]:
    """A twist that picks its motifs needs enough of them, and cannot follow a printed sheet."""
    stock = motifs_on(() if setup.on_paper else setup.cards(easy=False))
    motifs = setup.computer.knows if setup.computer and setup.computer.knows else stock
    enough = [name for name in TWISTS if len(suited(name, motifs, setup.language)) >= FEWEST]
    if motifs is not stock:  # The computer names one thing at a time.
        enough = [name for name in enough if name != "mash-up"]
    return [name for name, twist in TWISTS.items() if name in enough or not twist.suits]


def mash_ups(stock: Sequence[Motif], language: str, played: set[Motif], rng: Random) -> list[Motif]:
    """Three, each of a creature and a thing that were not `played` yet, and count as played now.

    Built-in motifs make up for a `stock` that has too few.
    """
    chosen = []
    for shape in ("creatures", "things"):
        own = shapes()[shape] & {built_in_id(motif, language) for motif in stock}
        keys = sorted(own if len(own) >= 3 else shapes()[shape])
        pool = [
            in_language(built_in_motifs()[key], language) for key in rng.sample(keys, len(keys))
        ]
        chosen.append(sorted(pool, key=played.__contains__)[:3])
        played.update(chosen[-1])
    return list(map(mash_up, *chosen))


def dealt_from(
    card: Card, fitting: list[Motif], played: Container[Motif], rng: Random
) -> tuple[Motif, ...]:
    """The card's motifs, with `fitting` ones in place of the rest. Empty if none changes."""
    spares = [motif for motif in fitting if motif not in card.motifs]
    rng.shuffle(spares)
    spares.sort(key=lambda motif: motif not in played)
    motifs = tuple(own if own in fitting or not spares else spares.pop() for own in card.motifs)
    return () if motifs == card.motifs else motifs
