import datetime
import io
import zipfile
from random import Random

import openpyxl
import pytest

from talking_stones.decks import ALL, Choices, DeckProblem, Question, Source, read
from talking_stones.decks.limits import MAX_UNPACKED_BYTES

WORDS = ["hot dog", "Big Ben", "crêpe", "yo-yo", "canoe", "bœuf"]
MORE = ["owl", "drum", "tent", "rake", "harp", "sock"]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_state = "hidden" if title == "hidden" else "visible"
        for row in rows:
            sheet.append(row if isinstance(row, list) else [row])
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def archive(name, content):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packing:
        packing.writestr(name, content)
    return saved.getvalue()


def words(data, **choices):
    deck = read(Source("book.xlsx", data), Choices(**choices)).deck
    return [motif.text for card in deck.cards for motif in card.motifs]


@pytest.mark.parametrize(
    "rows",
    [
        WORDS,
        [WORDS],
        [[], *([None, None, word] for word in WORDS)],
        [["Our summer"], [], ["Level", "Word"], *([1, word] for word in WORDS)],
        ["word;level", *(f"{word};easy" for word in WORDS)],
    ],
    ids=["a column", "a row", "off the corner", "title and header", "unsplit CSV"],
)
def test_layouts(rows):
    assert words(workbook(only=rows, empty=[], hidden=MORE)) == WORDS


def test_cells_read_as_they_were_typed():
    cells = [datetime.time(12, 30), 1984, 3.5, datetime.date(2026, 3, 14), True, "two\nlines"]
    assert words(workbook(a=cells)) == ["12:30", "1984", "3.5", "2026-03-14", "TRUE", "two lines"]


def test_several_sheets_are_asked_about_unless_one_names_its_words():
    data = workbook(food=WORDS, toys=MORE)
    with pytest.raises(Question, match="--sheet 2    toys: owl, drum, tent"):
        words(data)
    assert words(data, sheet=2) == MORE
    assert words(data, sheet=ALL) == WORDS + MORE
    assert words(workbook(notes=["Ask Gran for more"], list=["Word", *WORDS])) == WORDS


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (workbook(a=[*WORDS, "#REF!"]), "line 7: A formula gives the error #REF!"),
        (workbook(a=WORDS)[:900], "This workbook is damaged"),
        (archive("word/document.xml", "<a/>"), "not a word list"),
        (archive("xl/sharedStrings.xml", bytes(MAX_UNPACKED_BYTES + 1)), "more than 20 MB"),
    ],
    ids=["formula", "cut short", "Word document", "zip bomb"],
)
def test_refusals(data, message):
    with pytest.raises(DeckProblem, match=message):
        words(data)


def test_random_damage_gives_the_words_or_a_refusal():
    rng, sound = Random(1), workbook(a=WORDS)
    for _attempt in range(40):
        data = bytearray(sound)
        data[rng.randrange(4, len(data))] ^= 0xFF
        try:
            assert words(bytes(data)) == WORDS
        except DeckProblem as problem:
            assert str(problem).startswith("book.xlsx")
