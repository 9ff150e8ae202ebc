"""A folder of drawings in YAML files."""

import re
from functools import cache, lru_cache
from pathlib import Path

from talking_stones.decks.deck_file import check_format
from talking_stones.decks.faults import DeckProblem, excerpt
from talking_stones.decks.files import read_utf8
from talking_stones.decks.marks import Drawing, outlines, parse_drawing
from talking_stones.decks.tree import Fields, Items, Word, parse_yaml
from talking_stones.text.i18n import _

_UNRECOGNISED = "not_recognised"  # No id has an underscore.
_ENTRY_START = re.compile(r"^(?=[^\s#-])", re.MULTILINE)


class Sketchbook:
    """The drawings in a folder's YAML files, by motif id. A fault costs only its own drawing."""

    def __init__(self, folder: Path) -> None:
        self._entries: dict[str, tuple[Path, list[str], list[int]]] = {}
        self._unrecognised: set[str] = set()
        self._unreadable: list[DeckProblem] = []
        self._fault = cache(self._check)
        # A card beside the table is repainted whenever stones move near it.
        self.get = lru_cache(maxsize=16)(self._get)
        for path in sorted(folder.glob("*.yaml")):
            try:
                self._read(path)
            except DeckProblem as problem:
                self._unreadable.append(DeckProblem(problem.cause, problem.line, str(path)))

    def __contains__(self, motif_id: object) -> bool:
        return isinstance(motif_id, str) and motif_id in self._entries and not self._fault(motif_id)

    def _get(self, motif_id: str | None) -> Drawing | None:
        return parse_drawing(self._entries[motif_id][1]) if motif_id and motif_id in self else None

    def is_recognised(self, motif_id: str | None) -> bool:
        """False if a viewer who did not know the word failed to name it."""
        return motif_id not in self._unrecognised

    def faults(self) -> list[DeckProblem]:
        return self._unreadable + list(filter(None, map(self._fault, self._entries)))

    def _check(self, motif_id: str) -> DeckProblem | None:
        path, marks, lines = self._entries[motif_id]
        try:
            outlines(marks, lines)
        except DeckProblem as problem:
            return DeckProblem(problem.cause, problem.line, str(path))
        return None

    def _read(self, path: Path) -> None:
        # Each entry is parsed by itself, so that a stray quote cannot spoil its neighbours.
        above = 0
        for entry in _ENTRY_START.split(read_utf8(path)):
            if entry.startswith("format:"):
                check_format(parse_yaml(entry))
            else:
                try:
                    self._add(path, entry, above)
                except DeckProblem as problem:
                    line = above + (problem.line or 1)
                    self._unreadable.append(DeckProblem(problem.cause, line, str(path)))
            above += entry.count("\n")

    def _add(self, path: Path, entry: str, above: int) -> None:
        tree = parse_yaml(entry)
        if isinstance(tree, Items) and not tree.items:
            return
        if not isinstance(tree, Fields):
            raise _not_a_list(tree.line)
        for key, node in tree.values.items():
            listed = node.items if isinstance(node, Items) else [tree]
            if odd := [item for item in listed if not isinstance(item, Word)]:
                raise _not_a_list(odd[0].line)
            words = [item.text for item in listed if isinstance(item, Word)]
            if key == _UNRECOGNISED:
                self._unrecognised.update(words)
            elif key in self._entries:
                cause = _("“{key}” already has a drawing. Remove one of the two.")
                raise DeckProblem(cause.format(key=excerpt(key)), tree.line)
            else:
                lines = [above + item.line for item in listed or [node]]
                self._entries[key] = (path, words, lines)


def _not_a_list(line: int) -> DeckProblem:
    cause = _("A drawing is a motif's id and a colon, then its strokes with a dash before each.")
    return DeckProblem(cause, line)
