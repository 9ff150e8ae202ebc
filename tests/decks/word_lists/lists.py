"""Sample words, and short ways to read a list of them."""

import pytest

from talking_stones.decks import Choices, DeckProblem, Source, read

WORDS = ["hot dog", "Big Ben", "crêpe", "yo-yo", "canoe", "bœuf"]
MORE = ["owl", "drum", "tent", "rake", "harp", "sock"]


def reading(content, name="list.txt", **choices):
    data = content.encode() if isinstance(content, str) else content
    return read(Source(name, data), Choices(**choices))


def read_deck(path):
    return read(Source.from_file(path)).deck


def motifs(result):
    """Without those that top up the last card. A deck file has none, and lists no entries."""
    taken = sum(not entry.left_out for entry in result.found)
    return result.deck.motifs[: taken or None]


def words(content, name="list.txt", **choices):
    return [motif.text for motif in motifs(reading(content, name, **choices))]


def refusal(content, name="list.txt", **choices):
    with pytest.raises(DeckProblem) as caught:
        reading(content, name, **choices)
    return caught.value


def each(form, items=WORDS):
    return "".join(form.format(word, n=n) + "\n" for n, word in enumerate(items, 1))


LINES = each("{}")
