"""The built-in motifs' drawings, from data/drawings. Nothing is read until one is asked for."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, lru_cache
from pathlib import Path

from talking_stones.bundled import DATA
from talking_stones.decks.built_in import (
    ANNEX_FILE,
    EASY_FILE,
    built_in_deck,
    translation,
)
from talking_stones.decks.choices import Choices
from talking_stones.decks.deck_file import check_format
from talking_stones.decks.family import spares
from talking_stones.decks.faults import DeckProblem, excerpt
from talking_stones.decks.files import decode, read_bytes
from talking_stones.decks.marks import Drawing, Kind, Mark, outlines, parse_drawing, write_marks
from talking_stones.decks.tree import Fields, Items, Word, parse_yaml
from talking_stones.rules.stones.cards import Motif
from talking_stones.text.folding import fold
from talking_stones.text.i18n import _, card_languages

__all__ = [
    "Drawing",
    "Kind",
    "Mark",
    "Sketchbook",
    "built_in_motifs",
    "drawing_faults",
    "drawing_for",
    "has_drawing",
    "parse_drawing",
    "write_marks",
]

DRAWINGS = DATA / "drawings"
_UNRECOGNISED = "not_recognised"  # No id has an underscore.
_ENTRY_START = re.compile(r"^(?=[^\s#-])", re.MULTILINE)


class Sketchbook:
    """The drawings in a folder's YAML files, by motif id. A fault costs only its own drawing."""

    def __init__(self, folder: Path) -> None:
        self._entries: dict[str, tuple[Path, list[str], list[int]]] = {}
        self._unrecognised: set[str] = set()
        self._unreadable: list[DeckProblem] = []
        self._verdicts: dict[str, DeckProblem | None] = {}
        for path in sorted(folder.glob("*.yaml")):
            try:
                self._read(path)
            except DeckProblem as problem:
                self._unreadable.append(_placed(problem, path))

    def __contains__(self, motif_id: object) -> bool:
        return isinstance(motif_id, str) and motif_id in self._entries and not self._fault(motif_id)

    def __iter__(self) -> Iterator[str]:
        return (motif_id for motif_id in self._entries if motif_id in self)

    def get(self, motif_id: str | None) -> Drawing | None:
        if motif_id is None or motif_id not in self:
            return None
        _path, marks, _lines = self._entries[motif_id]
        return replace(parse_drawing(marks), recognised=self.is_recognised(motif_id))

    def is_recognised(self, motif_id: str | None) -> bool:
        return motif_id not in self._unrecognised

    def faults(self) -> list[DeckProblem]:
        return self._unreadable + list(filter(None, map(self._fault, self._entries)))

    def _fault(self, motif_id: str) -> DeckProblem | None:
        if motif_id not in self._verdicts:
            path, marks, lines = self._entries[motif_id]
            self._verdicts[motif_id] = None
            try:
                outlines(marks, lines)
            except DeckProblem as problem:
                self._verdicts[motif_id] = _placed(problem, path)
        return self._verdicts[motif_id]

    def _read(self, path: Path) -> None:
        # Each entry is parsed by itself, so that a stray quote cannot spoil its neighbours.
        above = 0
        for entry in _ENTRY_START.split(decode(read_bytes(path), Choices(encoding="utf-8"))[0]):
            if entry.startswith("format:"):
                check_format(parse_yaml(entry))
            else:
                try:
                    self._add(path, entry, above)
                except DeckProblem as problem:
                    problem.line = above + (problem.line or 1)
                    self._unreadable.append(_placed(problem, path))
            above += entry.count("\n")

    def _add(self, path: Path, entry: str, above: int) -> None:
        tree = parse_yaml(entry)
        if isinstance(tree, Items) and not tree.items:
            return
        if not isinstance(tree, Fields):
            raise _not_a_list(tree.line)
        for key, node in tree.values.items():
            if not isinstance(node, Items):
                raise _not_a_list(tree.line)
            words = []
            for item in node.items:
                if not isinstance(item, Word):
                    raise _not_a_list(item.line)
                words.append(item)
            if key == _UNRECOGNISED:
                self._unrecognised.update(word.text for word in words)
            elif key in self._entries:
                cause = _("“{key}” already has a drawing. Remove one of the two.")
                raise DeckProblem(cause.format(key=excerpt(key)), tree.line)
            else:
                lines = [above + item.line for item in node.items or [node]]
                self._entries[key] = (path, [word.text for word in words], lines)


def drawing_for(motif: Motif, language: str | None = None) -> Drawing | None:
    """A motif's own drawing, or that of the one built-in motif with the same word.

    The word is looked for in every language, unless the deck's `language` is given.
    """
    if motif.drawing:
        return _own(motif.drawing)
    return _sketchbook().get(motif.id or _namesake(motif, language))


def has_drawing(motif: Motif, language: str | None = None, *, recognised: bool = False) -> bool:
    """Whether `drawing_for` gives one, or with `recognised` one that the computer may choose."""
    if motif.drawing:
        return _own(motif.drawing) is not None
    book, motif_id = _sketchbook(), motif.id or _namesake(motif, language)
    return motif_id in book and (not recognised or book.is_recognised(motif_id))


def drawing_faults() -> list[DeckProblem]:
    """What is wrong with the built-in drawings, each with its file and line."""
    return _sketchbook().faults()


@cache
def built_in_motifs() -> dict[str, Motif]:
    """The annex, the easy cards and the family filter's spares in English, by id."""
    cards = (card for path in (ANNEX_FILE, EASY_FILE) for card in built_in_deck(path, "en").cards)
    motifs = [motif for card in cards for motif in card.motifs]
    motifs += map(translation("en").motif, spares())
    return {motif.id: motif for motif in motifs if motif.id}


@lru_cache(maxsize=256)
def _own(marks: tuple[str, ...]) -> Drawing | None:
    try:
        return parse_drawing(marks)
    except DeckProblem:
        return None  # The deck's reader has said why.


@cache
def _sketchbook() -> Sketchbook:
    return Sketchbook(DRAWINGS)


def _namesake(motif: Motif, language: str | None) -> str | None:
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


def _placed(problem: DeckProblem, path: Path) -> DeckProblem:
    problem.source = str(path)
    return problem


def _not_a_list(line: int) -> DeckProblem:
    cause = _("A drawing is a motif's id and a colon, then its strokes with a dash before each.")
    return DeckProblem(cause, line)
