"""Which drawing a motif has. Nothing is read until one is asked for."""

from collections import defaultdict
from functools import cache, lru_cache

from talking_stones.bundled import DATA
from talking_stones.decks.built_in import translation
from talking_stones.decks.drawings.sketchbook import Sketchbook
from talking_stones.decks.faults import DeckProblem
from talking_stones.decks.languages import built_in_motifs
from talking_stones.decks.marks import Drawing, parse_drawing
from talking_stones.rules.cards import Motif
from talking_stones.text.folding import fold
from talking_stones.text.i18n import card_languages

DRAWINGS = DATA / "drawings"


def drawing_for(motif: Motif, language: str | None = None) -> Drawing | None:
    """A motif's own drawing, or that of the one built-in motif with the same word.

    The word is looked for in every language, unless the deck's `language` is given.
    """
    if motif.drawing:
        return _own(motif.drawing)
    return _sketchbook().get(built_in_id(motif, language))


def has_drawing(motif: Motif, language: str | None = None, *, recognised: bool = False) -> bool:
    """Whether it has a drawing. With `recognised`, one that a viewer could name."""
    if motif.drawing:
        return _own(motif.drawing) is not None
    book, motif_id = _sketchbook(), built_in_id(motif, language)
    return motif_id in book and (not recognised or book.is_recognised(motif_id))


def drawing_faults() -> list[DeckProblem]:
    """What is wrong with the built-in drawings, each with its file and line."""
    return _sketchbook().faults()


@lru_cache(maxsize=256)
def _own(marks: tuple[str, ...]) -> Drawing | None:
    try:
        return parse_drawing(marks)
    except DeckProblem:
        return None  # The deck's reader has said why.


@cache
def _sketchbook() -> Sketchbook:
    return Sketchbook(DRAWINGS)


def built_in_id(motif: Motif, language: str | None = None) -> str | None:
    """Its id, or that of the one built-in motif with the same word."""
    if motif.id:
        return motif.id
    meanings = _meanings(language).get(_folded(motif.text), set())
    # A hint tells namesakes apart: "bat (for cricket)" is not "bat (the animal)".
    hint = _folded(motif.hint or "")
    ids = {motif_id for motif_id, other in meanings if other == hint and hint}
    ids = ids or {motif_id for motif_id, other in meanings if not (hint and other)}
    return ids.pop() if len(ids) == 1 else None


@cache
def _meanings(language: str | None) -> dict[str, set[tuple[str, str]]]:
    """The ids and hints of the built-in motifs that go by each word."""
    meanings = defaultdict(set)
    for code in [language] if language else card_languages():
        for motif_id, english in built_in_motifs().items():
            motif = translation(code).motif(english)
            for name in filter(None, (motif.text, motif.also)):
                meanings[_folded(name)].add((motif_id, _folded(motif.hint or "")))
    return dict(meanings)


def _folded(text: str) -> str:
    return fold(text).replace("ı", "i")  # A capital I may stand for either.
