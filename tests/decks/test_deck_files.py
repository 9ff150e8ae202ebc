"""Our own format, and the shelf that keeps it."""

from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from talking_stones import decks
from talking_stones.decks.motifs import deal, make_card, tidy
from talking_stones.rules.cards import Deck, Motif, Origin
from talking_stones.storage.decks import ANNEX, EASY, Shelf
from talking_stones.storage.home import Home
from talking_stones.storage.settings import Settings
from talking_stones.text import i18n
from talking_stones.text.problem import Problem
from tests.decks.word_lists.lists import read_deck

SAMPLE = Path(__file__).parents[1] / "samples" / "deck-1.yaml"


def own(name, *words):
    return Deck(name, deal(map(Motif, words or "abcdef")))


def test_the_sample_of_format_1():
    deck = read_deck(SAMPLE)
    first, second = deck.cards
    assert (deck.name, first.number, first.origin) == ("Seaside", 1, Origin.OWN)
    assert (second.number, second.label, second.origin) == (4, "7", Origin.PRINTED)
    assert second.motifs == (
        Motif("no"),
        Motif("12:30"),
        Motif("Jaws: the shark"),
        Motif("ray", hint="the fish"),
        Motif("ice lolly", also="popsicle"),
        Motif("crêpe", label="8"),
    )


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("      - no\n", "", "line 5, card 4: A card needs six motifs, and this one has 5."),
        ("- no\n", "-\n", "line 9, card 4: This motif is empty."),
        ("- no\n", "- [a, b]\n", "line 9, card 4: Lines of the form"),
        ("hint:", "hnit:", "line 13, card 4: “hnit” means nothing here."),
        ("the fish", "[a]", "line 13, card 4: “hint” takes plain text."),
        ("origin: printed", "origin: mine", "line 7, card 4: “mine” means nothing here."),
        ("number: 4", "number: 1", "line 5, card 1: An earlier card has this number."),
        ("number: 4", "number: four", "line 5, card 2: “number” must be a whole number"),
        ("label: 7", "label: seventy", "line 6, card 4: A label is the numeral as printed"),
        ('"Jaws: the shark"', "Jaws: the shark", "line 11, card 4: Put quotes around a motif"),
        ("crab", "c" * 61, "line 4, card 1: “cccc"),
        ("    label: 7", "\tlabel: 7", "line 6: This is not valid YAML."),
        ("format: 1", "format: 4", "line 1: This file is from a newer version"),
        ("cards:", "crads:", "line 3: “crads” means nothing here."),
    ],
)
def test_a_fault_is_named_with_file_line_and_card(tmp_path, old, new, message):
    path = tmp_path / "ours.yaml"
    path.write_text(SAMPLE.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    with pytest.raises(Problem) as caught:
        read_deck(path)
    assert str(caught.value).startswith(f"{path}, {message}")


def test_a_missing_file_and_a_folder(tmp_path):
    with pytest.raises(Problem, match="no such file"):
        read_deck(tmp_path / "gone.txt")
    with pytest.raises(Problem, match="This is a folder"):
        read_deck(tmp_path)


TRICKY = ["no", "~", "007", "a: b", "No #1", "- x", "*a", "'", '"', "```", "(x)", "Ã©", "- number:"]
TEXTS = (st.sampled_from(TRICKY) | st.text(min_size=1, max_size=18)).map(tidy).filter(bool)
MOTIFS = st.builds(Motif, TEXTS, st.none() | TEXTS, st.none() | TEXTS, st.sampled_from([None, "8"]))
CARDS = st.builds(
    make_card,
    st.integers(1, 500),
    st.lists(MOTIFS, min_size=6, max_size=6),
    st.sampled_from(Origin),
    st.sampled_from([None, "IV"]),
)


@given(TEXTS, st.lists(CARDS, min_size=1, max_size=3, unique_by=lambda card: card.number))
def test_any_deck_survives_being_written_and_read(tmp_path, name, cards):
    deck = Deck(name, tuple(sorted(cards, key=lambda card: card.number)))
    (tmp_path / "deck.yaml").write_bytes(decks.dump_deck(deck))
    assert read_deck(tmp_path / "deck.yaml") == deck


@pytest.mark.parametrize("word", ["Ã©", "\ufffd", "```"])
def test_a_deck_file_is_never_second_guessed(word):
    deck = own("x", tidy(word + "a"), *"bcdef")
    assert decks.read(decks.Source("x.yaml", decks.dump_deck(deck))).deck == deck


@pytest.mark.parametrize("name", ["../x", "CON", "annex", "<b>", "%s {0}", ".hidden", "彩虹"])
def test_any_name_is_kept_and_stays_on_the_shelf(home, name):
    shelf = Shelf(Home.find())
    first, second = shelf.add(own(name)), shelf.add(own(name, *"uvwxyz"))
    assert [shelf.load(deck_id).name for deck_id in shelf.ids()[2:]] == [name, name]
    assert {path for path in home.parent.rglob("*") if path.is_file()} == {
        shelf.folder / first,
        shelf.folder / second,
    }


@pytest.mark.parametrize("kept", [0, 9, 25, 40, 70])
def test_a_damaged_deck_is_reported_and_never_lost(kept):
    shelf = Shelf(Home.find())
    path = shelf.folder / shelf.add(own("Ours"))
    path.write_bytes(damaged := path.read_bytes()[:kept])
    assert shelf.ids()[-1] == path.name
    with pytest.raises(Problem) as caught:
        shelf.in_play(Settings(decks=(path.name,)))
    assert str(path) in str(caught.value)
    shelf.save(path.name, own("Ours"))
    assert damaged in [file.read_bytes() for file in shelf.folder.iterdir()]


def test_a_shelf_that_cannot_be_written_says_so(home):
    home.mkdir()
    (home / "decks").touch()
    assert Shelf(Home.find()).ids() == [ANNEX, EASY]
    with pytest.raises(Problem, match="cannot be changed"):
        Shelf(Home.find()).add(own("Ours"))


def test_the_deck_in_play():
    shelf = Shelf(Home.find())
    ours = shelf.add(own("Ours", "Pistole", *"bcdef"))
    i18n.set_language("de")
    deck = shelf.in_play(Settings(decks=(ours, ANNEX), printed_only=True, family_filter=True))
    assert deck == shelf.in_play(Settings(decks=(ANNEX, ours), printed_only=True), family=True)
    assert len(deck.cards) == 39
    assert deck.cards[-1].motif(1).text == "Hamster"
    shelf.delete(ours)
    assert shelf.in_play(Settings(decks=(ours,))) == decks.annex("de")
