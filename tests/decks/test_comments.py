"""Saving a deck in the game keeps what people wrote in its file."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from talking_stones.decks.motifs import make_card
from talking_stones.rules.cards import Deck, Motif
from talking_stones.storage.decks import Shelf
from talking_stones.storage.home import Home

WRITTEN = """\
# Our holiday cards
format: 1
name: Seaside  # as in 2024

cards:
  # Ben's favourites
  - motifs: [crab, wave, pier, gull, net, buoy]  # easy ones

  # - motifs: [a, b, c, d, e, f]
  - motifs:
      - sandcastle  # Mia's idea
      # - jellyfish
      - "Jaws # the shark"
      - text: ray
        hint: the fish  # not light
      - No #1 fan  # Grandpa
      - anchor
      - deckchair
  - number: 9
    motifs: [a, b, c,  # first half
             d, e, f]
# The end
"""
COMMENTS = [
    "# Our holiday cards", "# as in 2024", "# Ben's favourites", "# easy ones",
    "  # - motifs: [a, b, c, d, e, f]\n", "# Mia's idea", "      # - jellyfish\n", "# not light",
    "# Grandpa", "# first half", "# The end",
]  # fmt: skip


def saved(change, written=WRITTEN, encoding="utf-8"):
    shelf = Shelf(Home.find())
    shelf.folder.mkdir(parents=True, exist_ok=True)
    path = shelf.folder / "ours.yaml"
    path.write_bytes(written.encode(encoding))
    deck = change(shelf.load(path.name))
    shelf.save(path.name, deck)
    assert shelf.load(path.name) == deck
    return path.read_text(encoding="utf-8")


def with_motif(card, place, motif):
    return make_card(card.number, (*card.motifs[:place], motif, *card.motifs[place + 1 :]))


def test_renaming_changes_only_the_name():
    text = saved(lambda deck: Deck("Beach", deck.cards))
    assert text == WRITTEN.replace("name: Seaside  # as in 2024", "# as in 2024\nname: Beach")


def test_a_comment_stays_by_its_motif_on_an_edited_card():
    def change(deck):
        first, second, last = deck.cards
        return Deck(deck.name, (first, with_motif(second, 5, Motif("parasol")), last))

    text = saved(change)
    assert "- sandcastle  # Mia's idea\n" in text
    assert "hint: the fish  # not light\n" in text
    assert text.startswith(WRITTEN[: WRITTEN.index("  - motifs:\n")])
    assert text.count("#1 fan") == 1


@given(
    st.lists(st.sampled_from(["keep", "edit", "draw", "delete"]), min_size=3, max_size=3),
    st.sampled_from(["Seaside", "No #2: a beach"]),
    st.sampled_from([("\n", "utf-8"), ("\r\n", "utf-8-sig"), ("\r\n", "utf-16")]),
)
def test_no_change_loses_a_comment(changes, name, saved_as):
    motifs = {"edit": Motif("kite"), "draw": Motif("kite", drawing=("M 1 1 L 50 50",))}

    def change(deck):
        cards = [
            with_motif(card, 0, motifs[what]) if what in motifs else card
            for card, what in zip(deck.cards, changes, strict=True)
            if what != "delete"
        ]
        return Deck(name, (*cards, make_card(10, map(Motif, "uvwxyz"))))

    text = saved(change, WRITTEN.replace("\n", saved_as[0]), saved_as[1])
    assert [text.count(comment) for comment in COMMENTS] == [1] * len(COMMENTS)
    assert "\n  - number: 10\n" in text


@pytest.mark.parametrize(
    "written",
    [
        "# ours\n- a\n- b  # bee\n- c\n- d\n- e\n- f",
        "# ours\ncards: [{motifs: [a, b, c, d, e, f]}, {motifs: [g, h, i, j, k, l]}]  # bee\n",
        "# ours\ncards:\n-\n  motifs: [a, b, c, d, e, f]  # bee\n",
    ],
)
def test_any_other_layout_keeps_its_comments_too(written):
    def change(deck):
        return replace(deck, cards=(with_motif(deck.cards[0], 0, Motif("kite")), *deck.cards[1:]))

    text = saved(change, written)
    assert "# ours\n" in text
    assert "# bee\n" in text
