"""Our own deck format: a strict loader that points at each fault, and a writer."""

import math
from collections.abc import Iterator, Sequence

import yaml

from talking_stones.decks.faults import DeckProblem, excerpt, too_many_motifs
from talking_stones.decks.limits import MAX_BYTES, MAX_MOTIFS, MEGABYTE
from talking_stones.decks.marks import Kind, outlines
from talking_stones.decks.motifs import checked, make_card
from talking_stones.decks.tree import Fields, Items, Node, Word
from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Deck, Motif, Origin
from talking_stones.text.i18n import _

FORMAT = 1
# A deck is written in the lowest format that holds it, so that older releases can read it.
WITH_DRAWINGS = 2
WITH_RELIEF = 3  # Some marks have a colour, or are raised.
MAX_CARDS = math.ceil(MAX_MOTIFS / MOTIFS_PER_CARD)
_HIGHEST_NUMBER = 99_999
_LONGEST_LABEL = 5


def is_deck_file(tree: Node) -> bool:
    """Whether `tree` is meant as a deck, faulty or not, rather than as a list of words."""
    if not isinstance(tree, Fields):
        return False
    cards, version = tree.values.get("cards"), tree.values.get("format")
    if isinstance(version, Word) and version.text.isdecimal():
        # A plain list of words may also begin with "format: 1".
        others = [node for key, node in tree.values.items() if key not in ("format", "name")]
        unusual = version.text != str(FORMAT) or not others or any(map(_has_cards, others))
        return cards is not None or unusual
    return _has_cards(cards)


def _has_cards(node: Node | None) -> bool:
    entries = node.items if isinstance(node, Items) else []
    return any(isinstance(entry, Fields) and "motifs" in entry.values for entry in entries)


def load_deck(tree: Node, default_name: str) -> Deck:
    check_format(tree, WITH_RELIEF)
    # `cards list --json` adds the code, which follows from the cards.
    top = fields(tree, ("format", "name", "cards", "code"))
    entries = items(top, "cards")
    if not entries:
        raise DeckProblem(_("This deck has no cards. Add at least one."), top.line)
    if len(entries) > MAX_CARDS:
        raise too_many_motifs(entries[MAX_CARDS].line)
    cards: dict[int, Card] = {}
    number = 0
    for entry in entries:
        number += 1
        try:
            number = _number(entry, "number") or number
            if number in cards:
                cause = _("An earlier card has this number. Give each card its own.")
                raise DeckProblem(cause, entry.line)
            cards[number] = _card(entry, number)
        except DeckProblem as problem:
            problem.card = number
            raise
    name = _text(top, "name") or default_name
    return Deck(name, tuple(cards[number] for number in sorted(cards)))


def dump_deck(deck: Deck) -> bytes:
    if len(deck.cards) > MAX_CARDS:
        raise too_many_motifs()
    return checked_size(as_yaml(document(deck)).replace("\n- number:", "\n\n- number:").encode())


def document(deck: Deck) -> dict[str, object]:
    marks = [mark for motif in deck.motifs for mark in motif.drawing]
    plain = all(mark.startswith(tuple(Kind)) for mark in marks)
    version = FORMAT if not marks else WITH_DRAWINGS if plain else WITH_RELIEF
    return {"format": version, "name": deck.name, "cards": list(map(card_entry, deck.cards))}


def as_yaml(value: object) -> str:
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    return yaml.dump(value, Dumper=dumper, allow_unicode=True, sort_keys=False, width=1000)


def checked_size(data: bytes) -> bytes:
    if len(data) > MAX_BYTES:
        cause = _("As a deck file this would take more than {limit} MB. Split it in two.")
        raise DeckProblem(cause.format(limit=MAX_BYTES // MEGABYTE))
    return data


def check_format(tree: Node, newest: int = FORMAT) -> None:
    if (_number(tree, "format") or FORMAT) > newest:
        cause = _("This file is from a newer version of Talking Stones. Update the game.")
        raise DeckProblem(cause, tree.line)


def load_motif(node: Node, place: int | None = None) -> Motif:
    """A bare word, or `text` with its notes. `place` is its number on a card."""
    if isinstance(node, Word):
        motif = Motif(checked(node.text, node.line))
    else:
        known = ("text", "hint", "also", "label", "number", "drawing")
        if isinstance(node, Fields) and len(node.values) == 1 and not node.values.keys() & known:
            cause = _("Put quotes around a motif that contains a colon, or begin with “text:”.")
            raise DeckProblem(cause, node.line)
        entry = fields(node, known)
        if _number(entry, "number") not in (None, place):
            cause = _("Motifs are numbered by their place. Use “label” for another numeral.")
            raise DeckProblem(cause, entry.line)
        text, hint, also = (_text(entry, key) for key in ("text", "hint", "also"))
        marks = tuple(mark.text for mark in _marks(entry))
        motif = Motif(text or "", hint, also, _label(entry, place), drawing=marks)
    if not motif.text:
        raise DeckProblem(_("This motif is empty. Write a word here."), node.line)
    return motif


def faulty_drawings(node: Node, source: str) -> Iterator[DeckProblem]:
    """A faulty drawing does not stop a deck from loading: its motif plays as text."""
    if isinstance(node, Fields):
        if marks := _marks(node):
            try:
                outlines([mark.text for mark in marks], [mark.line for mark in marks])
            except DeckProblem as problem:
                yield DeckProblem(problem.cause, problem.line, source)
        children = [node.values[key] for key in ("cards", "motifs") if key in node.values]
    else:
        children = node.items if isinstance(node, Items) else []
    for child in children:
        yield from faulty_drawings(child, source)


def _marks(entry: Fields) -> list[Word]:
    """A motif's marks. `cards list --json` writes true or false instead, which gives none."""
    node = entry.values.get("drawing")
    if node is None or (isinstance(node, Word) and node.text in ("true", "false", "")):
        return []
    marks = node.items if isinstance(node, Items) else [node]
    return [mark if isinstance(mark, Word) else Word(line=mark.line, text="…") for mark in marks]


def fields(node: Node, known: Sequence[str]) -> Fields:
    if not isinstance(node, Fields):
        cause = _("Lines of the form “name: value” are needed here. The names are: {names}.")
        raise DeckProblem(cause.format(names=", ".join(known)), node.line)
    for key, line in node.key_lines.items():
        _check_known(key, known, line)
    return node


def _check_known(word: str, known: Sequence[str], line: int) -> None:
    if word not in known:
        cause = _("“{key}” means nothing here. Use one of these: {names}.")
        raise DeckProblem(cause.format(key=excerpt(word), names=", ".join(known)), line)


def items(entry: Fields, key: str) -> list[Node]:
    node = entry.values.get(key)
    if not isinstance(node, Items):
        cause = _("“{key}:” is needed here, followed by a list with a dash before each entry.")
        raise DeckProblem(cause.format(key=key), entry.key_lines.get(key, entry.line))
    return node.items


def _card(node: Node, number: int) -> Card:
    entry = fields(node, ("number", "label", "origin", "motifs"))
    listed = items(entry, "motifs")
    motifs = [load_motif(motif, place) for place, motif in enumerate(listed, 1)]
    if len(motifs) != MOTIFS_PER_CARD:
        cause = _("A card needs six motifs, and this one has {count}.")
        raise DeckProblem(cause.format(count=len(motifs)), entry.line)
    origin = _text(entry, "origin") or Origin.OWN
    _check_known(origin, list(Origin), entry.key_lines.get("origin", entry.line))
    return make_card(number, motifs, Origin(origin), _label(entry, number))


def _text(entry: Fields, key: str) -> str | None:
    node = entry.values.get(key)
    if node is None:
        return None
    if not isinstance(node, Word):
        cause = _("“{key}” takes plain text. Put quotes around it.")
        raise DeckProblem(cause.format(key=key), node.line)
    return checked(node.text, node.line) or None


def _number(node: Node, key: str) -> int | None:
    if not isinstance(node, Fields) or (text := _text(node, key)) is None:
        return None
    if not text.isdecimal() or not 1 <= int(text) <= _HIGHEST_NUMBER:
        cause = _("“{key}” must be a whole number from 1 to {limit}, not “{text}”.")
        raise DeckProblem(
            cause.format(key=key, limit=_HIGHEST_NUMBER, text=text), node.key_lines[key]
        )
    return int(text)


def _label(entry: Fields, number: int | None) -> str | None:
    label = _text(entry, "label")
    if label and len(label) > _LONGEST_LABEL:
        cause = _("A label is the numeral as printed, at most {limit} characters long.")
        raise DeckProblem(cause.format(limit=_LONGEST_LABEL), entry.key_lines["label"])
    return None if label == str(number) else label


def card_entry(card: Card) -> dict[str, object]:
    entry = {
        "number": card.number,
        "label": card.label,
        "origin": None if card.origin is Origin.OWN else card.origin.value,
        "motifs": list(map(_motif_entry, card.motifs)),
    }
    return {key: value for key, value in entry.items() if value is not None}


def _motif_entry(motif: Motif) -> str | dict[str, object]:
    notes = {"hint": motif.hint, "also": motif.also, "label": motif.label}
    given = {
        key: value for key, value in (notes | {"drawing": list(motif.drawing)}).items() if value
    }
    return {"text": motif.text, **given} if given else motif.text
