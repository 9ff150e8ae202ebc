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
    found = [motif for card in result.deck.cards for motif in card.motifs]
    return found[: len(found) - result.topped_up]


def words(content, name="list.txt", **choices):
    return [motif.text for motif in motifs(reading(content, name, **choices))]


def refusal(content, name="list.txt", **choices):
    with pytest.raises(DeckProblem) as caught:
        reading(content, name, **choices)
    return caught.value


def each(form, items=WORDS):
    return "".join(form.format(word, n=n) + "\n" for n, word in enumerate(items, 1))


LINES = each("{}")
