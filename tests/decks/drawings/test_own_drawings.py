"""Drawings that a family makes and keeps with its deck, and drawings on paper."""

import io
import json
from pathlib import Path
from random import Random

import pytest
from pypdf import PdfReader

from talking_stones import cli, decks
from talking_stones.decks.drawings import drawing_for
from talking_stones.decks.marks import Kind, parse_drawing
from talking_stones.export.pdf import Paper
from talking_stones.export.printed_cards import Layout, printed_cards
from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.physics.stones.strokes import Stroke, arc
from talking_stones.physics.stones.table import Table
from talking_stones.play.computer.laying import Laying
from talking_stones.rules.stones import Deck, Pace, Player, TurnKind
from talking_stones.storage.decks import Shelf
from tests.decks.word_lists.lists import read_deck
from tests.support import family
from tests.support.strokes import shape

SAMPLE = Path(__file__).parents[2] / "samples" / "deck-2.yaml"


def test_a_drawing_made_on_the_table_is_kept_with_the_deck_without_what_was_undone(play):
    shelf = Shelf(play.store.home)
    deck_id = shelf.add(read_deck(SAMPLE))
    for step in ("Cards", f"open {deck_id}", "Show the cards", "card", "draw 5"):
        if play.has(step):
            play.click(step)
    assert play.find("Done").why_not
    ring, slip = Stroke(Tool.LINE, arc((0, 0), 200, 200)), Stroke(Tool.LINE, ((0, 0), (90, 90)))
    shape(play, [ring, slip], haste=10)
    play.press("z")
    shape(play, [Stroke(Tool.POUR, ((0, 0),), hold=0.4)], haste=10)
    play.click("Done")
    play.click("erase 1")
    play.click("save")
    card = shelf.load(deck_id).cards[0]
    line, mound = drawing_for(card.motif(5)).marks
    assert (line.kind, mound.kind) == (Kind.LINE, Kind.MOUND)
    assert mound.points[0] == pytest.approx((0.5, 0.5), abs=0.02)
    assert drawing_for(card.motif(1)) is None


def test_only_a_deck_with_drawings_needs_the_second_format():
    deck = read_deck(SAMPLE)
    assert decks.dump_deck(deck) == SAMPLE.read_bytes()
    assert decks.dump_deck(decks.annex()).startswith(b"format: 1\n")


def test_colours_and_raised_marks_need_the_third_format():
    sample = SAMPLE.with_name("deck-3.yaml")
    deck = read_deck(sample)
    assert decks.dump_deck(deck) == sample.read_bytes()
    marks = drawing_for(deck.cards[0].motif(1)).marks
    assert [(mark.colour, mark.raised) for mark in marks] == [("gold", False), ("red", True)]


@pytest.mark.parametrize("mark", ["mound 12 14 99", "squiggle", "{a: b}", "line M0 0 L99 0"])
def test_a_malformed_drawing_is_named_by_its_line_and_the_card_plays_as_text(launch, capsys, mark):
    play = launch()
    family.played_last(play, [Player("Ada")])
    path = Shelf(play.store.home).folder / "ours.yaml"
    path.parent.mkdir(parents=True)
    path.write_text(SAMPLE.read_text("utf-8").replace("mound 12 14 2", mark), "utf-8")
    assert cli.main(["cards", "list", str(path), "--json"]) == 0
    out, err = capsys.readouterr()
    motifs = json.loads(out)["cards"][0]["motifs"]
    assert [(m["text"], m["drawing"]) for m in motifs[:2]] == [
        ("Gran's teapot", False),
        ("fish", True),
    ]
    assert f"{path}, line 11" in err
    play.store.change_settings(decks=("ours.yaml",))
    play.click("Play")
    play.click("Start")
    assert play.sees("line 11")
    assert family.session(play).view.kind is TurnKind.LAID


def test_picture_cards_carry_drawings_and_every_word():
    deck = Deck("ours", (*read_deck(SAMPLE).cards, decks.annex().cards[4]))
    plain, drawn = (
        PdfReader(io.BytesIO(printed_cards(deck, layout, Paper.A4, [deck.cards]))).pages[0]
        for layout in (Layout.CARDS, Layout.PICTURES)
    )
    text = " ".join(drawn.extract_text().split())
    assert all(motif.text in text for card in deck.cards for motif in card.motifs)
    lines = [page.get_contents().get_data().count(b" l") for page in (plain, drawn)]
    assert lines[1] > lines[0] + 300


@pytest.mark.parametrize("mark", ["line M0 0H24", "mound 12 12 5"])
def test_the_most_detailed_drawing_is_laid_within_a_minute(mark):
    hands = Hands(Table(300, Random(1)))
    assert Laying(hands, parse_drawing([mark] * 60), Pace.USUAL).seconds <= 60
