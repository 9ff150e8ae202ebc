"""Saving a deck over its file, while keeping the comments and the layout that people gave it."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from textwrap import indent
from typing import NamedTuple

import yaml

from talking_stones.decks.deck_file import (
    as_yaml,
    card_entry,
    checked_size,
    document,
    dump_deck,
    items,
    load_deck,
)
from talking_stones.decks.faults import DeckProblem
from talking_stones.decks.tree import NUMBER_SIGN, PARSER, Fields, parse_yaml
from talking_stones.rules.cards import Deck

_DASH = re.compile(" *(?=-)")


class _Line(NamedTuple):
    content: str
    comment: str = ""
    """With the spaces before it."""


def rewritten(text: str, deck: Deck, default_name: str) -> bytes:
    """The file `text`, with only those cards written anew that differ from `deck`'s."""
    lines, fresh = _lines(text), dump_deck(deck).decode()
    with suppress(DeckProblem):
        if isinstance(tree := parse_yaml(text), Fields):
            edited = _joined(list(_edited(lines, tree, deck, default_name)))
            if load_deck(parse_yaml(edited), default_name) == load_deck(parse_yaml(fresh), ""):
                return checked_size(edited.encode())
    # A word list, or a deck with several cards on one line, cannot be edited line by line.
    return checked_size((_joined(_replaced(lines, "")) + fresh).encode())


def _lines(text: str) -> list[_Line]:
    lines = text.removesuffix("\n").split("\n")
    ends: dict[int, int] = {}  # Where each line's last token ends.
    for token in yaml.scan(text, PARSER):
        start, end = token.start_mark, token.end_mark
        ends |= {line: len(lines[line]) for line in range(start.line, end.line)}
        if end.index > start.index and end.line < len(lines):
            rest = getattr(token, "plain", False) and NUMBER_SIGN.match(lines[end.line], end.column)
            ends[end.line] = end.column + len(rest[0].rstrip() if rest else "")
    return [_Line(line[: ends.get(n, 0)], line[ends.get(n, 0) :]) for n, line in enumerate(lines)]


def _edited(lines: list[_Line], tree: Fields, deck: Deck, default_name: str) -> Iterator[_Line]:
    before = load_deck(tree, default_name)
    old, new = document(before), document(deck)
    changed = {key: new[key] for key in ("format", "name") if new[key] != old[key]}
    starts = sorted((line - 1, key) for key, line in tree.key_lines.items())
    yield from lines[: starts[0][0]]
    for (start, key), (end, _next) in pairwise([*starts, (len(lines), "")]):
        if key == "cards":
            missing = {name: value for name, value in changed.items() if name not in tree.values}
            yield from _replaced([], as_yaml(missing) if missing else "")
            yield from _cards(lines[:end], start, tree, before, deck)
        elif key in changed:
            yield from _replaced(lines[start:end], as_yaml({key: changed[key]}))
        else:
            yield from lines[start:end]


def _cards(
    lines: list[_Line], start: int, tree: Fields, before: Deck, deck: Deck
) -> Iterator[_Line]:
    entries = items(tree, "cards")
    old, new = ({card.number: card_entry(card) for card in each.cards} for each in (before, deck))
    starts = [entry.line - 1 for entry in entries]
    dash = _DASH.match(lines[starts[0]].content)

    def written(number: int) -> str:
        return indent(as_yaml([new[number]]), dash[0] if dash else "") if number in new else ""

    yield from lines[start : starts[0]]
    number = last_kept = 0
    for entry, (first, end) in zip(entries, pairwise([*starts, len(lines)]), strict=True):
        given = entry.values.get("number") if isinstance(entry, Fields) else None
        number = int(getattr(given, "text", "") or number + 1)
        # A card with no number of its own needs one once the card before it has gone.
        if new.get(number) == old[number] and (given or number == last_kept + 1):
            yield from lines[first:end]
        else:
            yield from _replaced(lines[first:end], written(number))
        last_kept = number if number in new else last_kept
    for number in sorted(new.keys() - old.keys()):
        yield from _replaced([], "\n" + written(number))


def _replaced(old: list[_Line], text: str) -> list[_Line]:
    """`text` with the comments of `old`: each by the line that it was by, or else at the top."""
    new = [[_Line(content)] for content in text.splitlines()]
    places = {group[0].content.strip(): group for group in new}
    top: list[_Line] = []
    waiting: list[_Line] = []
    for line in old:
        if not line.content:
            waiting.append(line)
            continue
        if group := places.pop(line.content.strip(), None):
            group[:] = [*waiting, _Line(group[0].content, line.comment)]
        else:
            top += [*waiting, _Line("", line.comment.strip())]
        waiting = []
    kept = [line for line in top if line.comment]
    return [*kept, *(line for group in new for line in group), *waiting]


def _joined(lines: list[_Line]) -> str:
    return "".join(f"{content}{comment}\n" for content, comment in lines)
