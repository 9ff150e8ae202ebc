"""`talking-stones cards`, and the PDFs that it makes."""

import io
import json
import os
import subprocess
import sys

import pytest
from pypdf import PdfReader

from talking_stones import cli, decks
from talking_stones.export.pdf import Document, Paper, line_height
from talking_stones.look.layout import Box
from talking_stones.storage.decks import ANNEX, EASY, Shelf
from talking_stones.storage.home import Home
from talking_stones.storage.settings import Settings
from talking_stones.storage.store import Store
from talking_stones.text import fonts, i18n
from tests.decks.word_lists.lists import read_deck

SIX = "owl\ndrum\ncrêpe\nrake\nharp\nsock\n"
PROGRAM = (
    "import sys; from talking_stones.cli import main; status = main(['cards', *sys.argv[1:]]);"
    "assert 'pygame' not in sys.modules; sys.exit(status)"
)


@pytest.fixture
def run(capsys):
    def run(*arguments):
        status = cli.main(["cards", *map(str, arguments)])
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def six(tmp_path):
    (path := tmp_path / "six.txt").write_text(SIX, encoding="utf-8")
    return path


def pages(path):
    return [page.extract_text() for page in PdfReader(path).pages]


def test_list_shows_labels_hints_and_origins(run):
    status, out, _err = run("list")
    assert status == 0
    assert "  5 (printed “6”): 1 scarf | 2 tower | 3 ladybird (also “ladybug”) |" in out
    assert " 15 (printed “16”, invented): " in out


def test_json_has_the_fixed_fields_and_can_be_read_back(run):
    out = run("list", "--json")[1]
    card = json.loads(out)["cards"][4]
    assert (card["number"], card["label"], card["origin"]) == (5, "6", "printed")
    scarf = {"number": 1, "label": "1", "text": "scarf", "hint": None, "also": None}
    assert card["motifs"][0] == {**scarf, "drawing": True}
    assert decks.read(decks.Source("deck.json", out.encode())).deck == decks.annex()


def test_options_give_the_same_deck_code_as_the_game(run):
    deck = Shelf(Home.find()).in_play(Settings(printed_only=True, family_filter=True))
    assert deck.code in run("check", "--printed-only", "--family")[1]


def test_in_play_follows_the_game_s_settings(run):
    store = Store(Home.find())
    store.change_settings(decks=(EASY, ANNEX), family_filter=True)
    store.writer.wait()
    assert Shelf(Home.find()).in_play(store.settings).code in run("check", "--in-play")[1]
    assert run("check", "--in-play", "easy")[0] == 1


def test_check_counts_on_one_stream_and_warns_on_the_other(run, six):
    six.write_text(SIX + "OWL\n", encoding="utf-8")
    status, out, err = run("check", six)
    assert (status, out[:12]) == (0, "six: 1 card,")
    assert "1 duplicate was dropped" in err
    assert "fewer than 16 cards" in err


def test_an_ambiguous_table_names_the_flag(run, six):
    six.write_text("".join(f"{word},{word}s\n" for word in SIX.split()), encoding="utf-8")
    status, out, err = run("import", six)
    assert (status, out, Shelf(Home.find()).ids()[2:]) == (1, "", [])
    assert "--column 2" in err
    assert "1 owls | 2 drums" in run("list", six, "--column", "B")[1]


def test_what_is_left_out_is_listed_with_the_flag_that_takes_it(run, six):
    rows = "".join(f"{word},toy\n" for word in SIX.split())
    six.write_text(f"# big top\nWord,Kind\n{rows}", encoding="utf-8")
    err = " ".join(run("check", six)[2].split())
    assert "--take 'big top' line 1" in err
    assert "--column 1,2 Kind: toy" in err
    _status, out, err = run("list", six, "--take", "big top", "--leave", "owl", "--leave", "emu")
    assert "1 big top | 2 drum" in out
    assert "no entry “emu”" in err
    assert "1 owl | 2 toy | 3 drum" in run("list", six, "--column", "1,2")[1]


def test_import_puts_a_deck_on_the_shelf(run, six):
    assert "Nothing was stored" in run("import", six, "--dry-run")[1]
    run("import", six, "--name", "Ours")
    shelf = Shelf(Home.find())
    (deck,) = map(shelf.load, shelf.ids()[2:])
    assert (deck.name, deck.cards) == ("Ours", read_deck(six).cards)


@pytest.mark.parametrize("command", ["import", "print"])
def test_nothing_is_overwritten_unasked(run, six, tmp_path, command):
    (target := tmp_path / "precious").write_text("mine")
    status, _out, err = run(command, six, "-o", target)
    assert (status, target.read_text()) == (1, "mine")
    assert "--force" in err
    assert run(command, six, "-o", target, "--force")[0] == 0
    assert target.read_bytes() != b"mine"
    assert "cannot be written" in run(command, six, "-o", target / "below")[2]


@pytest.mark.parametrize(
    "arguments",
    [[], ["shuffle"], ["print"], ["list", "--column", "0"]],
)
def test_bad_flags(run, arguments):
    status, out, err = run(*arguments)
    assert (status, out) == (2, "")
    assert "usage: talking-stones cards" in err


def test_an_ascii_console_and_piped_input():
    result = subprocess.run(
        [sys.executable, "-c", PROGRAM, "list", "-", "--json"],
        input=SIX.encode("utf-16"),
        capture_output=True,
        env=os.environ | {"PYTHONIOENCODING": "ascii"},
    )
    assert (result.returncode, result.stderr) == (0, b"")
    assert json.loads(result.stdout)["cards"][0]["motifs"][2]["text"] == "crêpe"


def test_a_reader_that_leaves_early():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run(
        [sys.executable, "-c", PROGRAM, "list"], stdout=writing, stderr=subprocess.PIPE
    )
    os.close(writing)
    assert (result.returncode, result.stderr) == (0, b"")


def test_the_sheet_has_every_word_the_code_and_the_misprints(run, tmp_path):
    run("print", "--layout", "sheet", "--paper", "Letter", "-o", target := tmp_path / "sheet.pdf")
    annex, text = decks.annex(), pages(target)
    assert [annex.code in page for page in text] == [True] * 3
    for card in annex.cards:
        assert all(motif.text in text[(card.number - 1) // 25] for motif in card.motifs)
    assert "".join(text).count("printed “") == 5
    assert list(PdfReader(target).pages[0].mediabox)[2:] == [612, 792]


def test_cut_out_cards_keep_text_as_typed(run, six, tmp_path):
    awkward = ["**bold**", "{nb}", "<b>%s {0}", "--x__y--", "ёж", "ήλιος"]
    six.write_text(json.dumps(awkward), encoding="utf-8")
    run("print", six, "--paper", "a4", "-o", target := tmp_path / "cards.pdf")
    (page,) = pages(target)
    assert all(word in page for word in awkward)


def test_right_to_left_words_are_shaped():
    document = Document("x")
    document.new_page()
    apart = sum(document.width_of(letter, 12) for letter in "سفينة")
    assert document.width_of("سفينة", 12) < apart * 0.8
    document.write_line("שלום \0\ud800\U0010fffd", 10, 10, 12)
    text = PdfReader(io.BytesIO(document.to_bytes())).pages[0].extract_text()
    assert set("שלום?") <= set(text)


def test_a_printed_line_has_its_paragraph_s_direction():
    document = Document("x")
    _first, second = document.wrap("אחת שתיים Tom שלוש.", document.width_of("Tom שלוש. ", 12), 12)
    assert [run.text for run in fonts.runs(second)] == [" שלוש.", "Tom"]


@pytest.mark.parametrize("text", ["owl", "W" * 60, "a long motif " * 5, "one\ntwo\nthree"])
def test_text_is_wrapped_and_shrunk_until_it_fits(text):
    document, box = Document("x"), Box(0, 0, 30, 9)
    size, lines = document.fit(text, box, 12)
    assert "".join("".join(lines).split()) == "".join(text.split())
    assert len(lines) * line_height(size) <= box.height + 0.01
    assert max(document.width_of(line, size) for line in lines) <= box.width


@pytest.mark.parametrize(("place", "paper"), [("en_US.UTF-8", Paper.LETTER), ("fr_FR", Paper.A4)])
def test_the_usual_paper_follows_the_country(monkeypatch, place, paper):
    monkeypatch.setenv("LC_ALL", place)
    assert Paper.usual() is paper


@pytest.mark.parametrize("language", i18n.card_languages())
def test_every_language_is_listed(language, capsys):
    assert cli.main(["cards", "list", "--language", language]) == 0
    assert decks.annex(language).cards[0].motif(1).text in capsys.readouterr().out


@pytest.mark.parametrize("language", ["pl", "tr", "uk"])
def test_the_system_s_language_is_printed_with_all_its_letters(language, tmp_path, monkeypatch):
    monkeypatch.setenv("LANGUAGE", language)
    file = tmp_path / "easy.pdf"
    assert cli.main(["cards", "print", "easy", "--layout", "sheet", "-o", str(file)]) == 0
    printed = "".join("".join(pages(file)).split())
    for card in decks.easy_deck(language).cards:
        assert all(motif.text.replace(" ", "") in printed for motif in card.motifs)
