"""Spreadsheets and Word documents."""

import datetime
import io
import re
import zipfile
from random import Random

import openpyxl
import pytest
import xlwt

from talking_stones import cli
from talking_stones.decks import ALL, Choices, DeckProblem, Question, Source, read
from talking_stones.decks.limits import MAX_BYTES, MAX_FILE_BYTES, MAX_UNPACKED_BYTES
from tests.decks.word_lists.lists import MORE, WORDS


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


def archive(parts):
    with zipfile.ZipFile(saved := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as packing:
        for name, content in parts.items():
            packing.writestr(name, content)
    return saved.getvalue()


def xls(column, corner=False):
    book = xlwt.Workbook()
    sheet = book.add_sheet("a")
    for row, word in enumerate(column):
        sheet.write(row, 0, word)
    if corner:
        sheet.write(65535, 255, "x")
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def ods(column, times=1):
    row = '<table:table-row table:number-rows-repeated="{}">{}</table:table-row>'
    cell = '<table:table-cell table:number-columns-repeated="{}"{}</table:table-cell>'
    filled = ' office:value-type="string"><text:p>{}</text:p>'
    padding = cell.format(1000, ">")
    rows = [row.format(times, cell.format(times, filled.format(w)) + padding) for w in column]
    table = f'<table:table table:name="a">{"".join(rows)}{row.format(10**6, padding)}</table:table>'
    kind = "application/vnd.oasis.opendocument.spreadsheet"
    return archive({"mimetype": kind, "META-INF/manifest.xml": "<a/>", "content.xml": table})


def docx(*blocks):
    space = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
    body = f'<w:document xmlns:w="{space}"><w:body>{"".join(blocks)}</w:body></w:document>'
    return archive({"word/document.xml": body})


def paragraph(text, style="Normal"):
    runs = "".join(f"<w:r><w:t>{part}</w:t></w:r>" for part in (text[:2], text[2:]))
    return f'<w:p><w:pPr><w:pStyle w:val="{style}"/></w:pPr>{runs}</w:p>'


def paragraphs(text):
    return "".join(map(paragraph, text.split("\n")))


def word_table(rows):
    cells = ("".join(f"<w:tc>{paragraphs(text)}</w:tc>" for text in row) for row in rows)
    return f"<w:tbl>{''.join(f'<w:tr>{row}</w:tr>' for row in cells)}</w:tbl>"


def far_corners(corner="ZZ100000"):
    book = openpyxl.Workbook()
    book.active["A1"] = book.active[corner] = "x"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def without_places(data):
    """As some programs write a sheet: its cells follow each other, and have no addresses."""
    with zipfile.ZipFile(io.BytesIO(data)) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    return archive({name: re.sub(rb'<c r="\w+"', b"<c", part) for name, part in parts.items()})


def wide_row_and_far_row():
    book = openpyxl.Workbook()
    book.active.append(["x"] * 100)
    book.active["A100000"] = "x"
    book.save(saved := io.BytesIO())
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


@pytest.mark.parametrize(
    "data",
    [
        xls(["Word", *WORDS]),
        ods(["Word", *WORDS]),
        docx(paragraph("Ours", "Title"), paragraph("Food", "Heading1"), *map(paragraph, WORDS)),
        docx(paragraph(", ".join(WORDS))),
        docx(word_table([["Level", "Word"], *(["easy", word] for word in WORDS)])),
    ],
    ids=["xls", "ods", "docx", "docx on one line", "docx table"],
)
def test_other_formats(data):
    assert words(data) == WORDS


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
        (workbook(a=WORDS)[:900], "This file is damaged"),
        (xls(WORDS)[:900], "not a word list"),
        (archive({"word/document.xml": "<a"}), "This file is damaged"),
        (archive({"ppt/presentation.xml": "<a/>"}), "not a word list"),
        (archive({"xl/sharedStrings.xml": bytes(MAX_UNPACKED_BYTES + 1)}), "more than 20 MB"),
        (b"owl\n" * MAX_BYTES, "at most 2 MB"),
        (far_corners(), "book.xlsx: This file cannot be read: .* memory. Save just the words"),
        (far_corners("XFD1048576"), "more than 1000000 cells"),
        (without_places(wide_row_and_far_row()), "1000000 cells|too much memory"),
        (ods(WORDS, times=4000), "memory"),
        (xls(WORDS, corner=True), "memory"),
        (ods(["long " * 2000], times=900), "memory"),
        (xls(["long " * 2000] * 3000), "more than 20 MB"),
        (workbook(a=["long " * 6000] * 1000), "more than 20 MB"),
        (workbook(a=[["x"] * 100, *[[]] * 10_000, "x"]), "more than 1000000 cells"),
        (docx("<w:tbl><w:tr><w:tc>" * 25 + "</w:tc></w:tr></w:tbl>" * 25), "more than 20 deep"),
        (docx("<w:tbl><w:tr><w:tc>" * 900 + "</w:tc></w:tr></w:tbl>" * 900), "more than 20 deep"),
        (docx("<w:p/>" * 300_000), "too much formatting"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(data, message):
    with pytest.raises(DeckProblem, match=message):
        words(data)


def test_cells_need_no_addresses():
    assert words(without_places(workbook(a=WORDS))) == WORDS


def test_random_damage_gives_the_words_or_a_refusal():
    rng, sound = Random(1), workbook(a=WORDS)
    for _attempt in range(40):
        data = bytearray(sound)
        data[rng.randrange(4, len(data))] ^= 0xFF
        try:
            assert words(bytes(data)) == WORDS
        except DeckProblem as problem:
            assert str(problem).startswith("book.xlsx")


def with_photo(data, name, size):
    with zipfile.ZipFile(saved := io.BytesIO(data), "a") as packing:
        packing.writestr(name, bytes(size))
    return saved.getvalue()


@pytest.mark.parametrize("size", [2_500_000, MAX_UNPACKED_BYTES + 1])
def test_photos_do_not_count_towards_the_size_of_a_list(tmp_path, size):
    photo = "data:image/png;base64," + "A" * size
    files = {
        "a.docx": with_photo(docx(*map(paragraph, WORDS)), "word/media/image1.jpeg", size),
        "a.xlsx": with_photo(workbook(a=WORDS), "xl/media/image1.png", size),
        "a.ods": with_photo(ods(WORDS), "Pictures/1.jpg", size),
        "a.html": f'<img src="{photo}"><p>{"<p>".join(WORDS)}'.encode(),
        "a.md": "\n- ".join([f"![]({photo})\n", *WORDS]).encode(),
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
        (card,) = read(Source.from_file(tmp_path / name)).deck.cards
        assert [motif.text for motif in card.motifs] == WORDS


def test_a_file_past_the_limit_with_its_pictures_is_told_that_limit(tmp_path):
    with (path := tmp_path / "album.docx").open("wb") as file:
        file.write(docx(*map(paragraph, WORDS)))
        file.truncate(2 * MAX_FILE_BYTES)
    with pytest.raises(DeckProblem, match="at most 100 MB"):
        read(Source.from_file(path))


def test_standard_input_may_hold_a_photo(monkeypatch, capsys):
    data = with_photo(docx(*map(paragraph, WORDS)), "word/media/image1.jpeg", 2 * MAX_BYTES)
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(data)))
    assert cli.main(["cards", "list", "-"]) == 0
    assert "1 hot dog | 2 Big Ben" in capsys.readouterr().out


def test_xls_cells_read_as_they_were_typed():
    book = xlwt.Workbook()
    sheet, dated = book.add_sheet("a"), xlwt.easyxf(num_format_str="D-MMM-YY h:mm")
    for row, value in enumerate([1984, 3.5, True, "owl"]):
        sheet.write(row, 0, value)
    sheet.write(4, 0, datetime.time(12, 30), dated)
    sheet.write(5, 0, datetime.date(2026, 3, 14), dated)
    sheet.row(0).set_cell_error(2, "#DIV/0!")
    hidden = book.add_sheet("b")
    hidden.write(0, 0, "drum")
    hidden.visibility = 1
    book.save(saved := io.BytesIO())
    assert words(saved.getvalue()) == ["1984", "3.5", "TRUE", "owl", "12:30", "2026-03-14"]


@pytest.mark.parametrize(
    "sheets",
    [
        {"a": [[WORDS[0], None, "#DIV/0!"], *WORDS[1:]]},
        {"a": [["Word", "Score"], *([word, "#N/A"] for word in WORDS)]},
        {"a": WORDS, "hidden": ["owl", "#DIV/0!"]},
        {"a": [*WORDS[:3], "#N/A", *WORDS[3:], "#REF!"]},
        {"a": ["Word", *WORDS], "sums": ["owl", "#REF!"]},
    ],
    ids=["a stray cell", "another column", "a hidden sheet", "under the words", "another sheet"],
)
def test_a_formula_that_fails_does_no_harm(sheets):
    assert words(workbook(**sheets)) == WORDS


@pytest.mark.parametrize(
    "rows",
    [
        [["\n".join(WORDS), "\n".join(MORE)]],
        [["\n".join(WORDS)], ["\n".join(MORE)]],
        [["\n".join(WORDS + MORE[:5]), MORE[5]]],
        [["Word", "Level"], ["\n".join(WORDS), "easy"], ["\n".join(MORE), "hard"]],
        [["Word", "Hint"], *([word, "on\nthree\nlines"] for word in WORDS + MORE)],
    ],
    ids=["side by side", "stacked", "uneven", "under a header", "long hints"],
)
def test_a_cell_may_hold_a_word_on_each_line(rows):
    assert words(docx(word_table(rows))) == WORDS + MORE
    page = "".join("<tr><td>" + "<td>".join(row).replace("\n", "<br>") for row in rows)
    assert words(f"<html><table>{page}</table>".encode()) == WORDS + MORE
