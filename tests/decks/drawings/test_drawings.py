import json
import math
from random import Random

import numpy as np
import pytest
import sketches
from hypothesis import given, settings
from hypothesis import strategies as st

from talking_stones import decks
from talking_stones.cli import main
from talking_stones.decks import DeckProblem, drawings
from talking_stones.decks.drawings import drawing_faults, drawing_for, has_drawing
from talking_stones.decks.drawings.sketchbook import Sketchbook
from talking_stones.decks.languages import built_in_motifs
from talking_stones.decks.marks import Kind, parse_drawing, write_marks
from talking_stones.physics.stones.colours import StoneColour
from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.physics.stones.strokes import Stroke, arc, enact, perform
from talking_stones.physics.stones.table import Table
from talking_stones.rules.cards import Motif

quickly = settings(max_examples=150, derandomize=True, deadline=None, database=None)


def test_each_subpath_is_a_mark_in_the_unit_square():
    drawing = parse_drawing(["line M0 0H24 M0 12h12", "fill M0 0H12V12Z", "mound 12 6 3"])
    assert [mark.kind for mark in drawing.marks] == [Kind.LINE, Kind.LINE, Kind.FILL, Kind.MOUND]
    assert drawing.marks[1].points == ((0, 0.5), (0.5, 0.5))
    assert (drawing.marks[3].points, drawing.marks[3].width) == (((0.5, 0.25),), 0.125)


def test_a_circle_is_laid_round_and_in_the_middle():
    picture = enact(parse_drawing(["line M0 12A12 12 0 0 1 24 12A12 12 0 0 1 0 12"]).strokes())
    assert len(picture.poses) > 70
    assert all(abs(math.hypot(p.x - 880, p.y - 540) - 430) < 8 for p in picture.poses)


@pytest.mark.parametrize(("width", "stones"), [(1, 1), (2, 4), (3, 9)])
def test_a_mound_grows_with_its_width(width, stones):
    assert len(enact(parse_drawing([f"mound 12 12 {width}"]).strokes()).poses) == stones


@pytest.mark.parametrize(
    ("marks", "cause"),
    [
        ([], "empty"),
        (["scribble M1 1H5"], "cannot be drawn"),
        (["line"], "cannot be drawn"),
        (["line L1 1"], "cannot be drawn"),
        (["line M1 1 5"], "cannot be drawn"),
        (["line M1 1L"], "cannot be drawn"),
        (["line M1 1 5 5 oops 7 7"], "cannot be drawn"),
        (["line M1 1A5 5 0"], "cannot be drawn"),
        (["line M1 1Q1e999 1 2 2"], "cannot be drawn"),
        (["mound 1 1 99"], "cannot be drawn"),
        (["line M1 1H25"], "square"),
        (["mound 30 1 1"], "square"),
        (["line M1 1H2"] * 61, "too detailed"),
        (["line " + "M1 1H2" * 61], "too detailed"),
        (["line M1 1Q99999999 1 2 2"], "too detailed"),
        (["line M1 1" + "H2H1" * 100_000], "too detailed"),
    ],
)
def test_bad_marks_are_refused_with_their_cause(marks, cause):
    with pytest.raises(DeckProblem, match=cause):
        parse_drawing(marks)


@quickly
@given(st.lists(st.sampled_from([*"MmLHvCsQtAaZ-.,", "0 ", "1 ", "5 ", "1 1 ", "4 4 0 1 1 "])))
def test_any_path_is_refused_or_stays_in_the_square(tokens):
    try:
        drawing = parse_drawing(["line M9 9" + "".join(tokens)])
    except DeckProblem:
        return
    assert all(0 <= value <= 1 for m in drawing.marks for point in m.points for value in point)


def test_strokes_made_on_the_table_come_back():
    made = [
        Stroke(Tool.STONES, ((-300, 0), (-100, 0), (300, 0), (300, 200))),
        Stroke(Tool.FILL, arc((0, -200), 90, 90)),
        Stroke(Tool.POUR, ((0, 300),), hold=1),
    ]
    marks = write_marks(made)
    assert marks[0] == "raised line M3.6 12 20.4 12 20.4 17.6"
    again = parse_drawing(marks).strokes()
    assert [stroke.tool for stroke in again] == [Tool.LINE, Tool.FILL, Tool.POUR]
    assert len(enact(again).poses) == pytest.approx(len(enact(made).poses), abs=4)


def test_a_wide_picture_is_shrunk():
    assert write_marks([Stroke(Tool.LINE, ((-800, 99), (700, 99)), on_top=False)]) == (
        "line M0 12 24 12",
    )


@pytest.mark.parametrize(("mark", "lies_on_top"), [("line", False), ("red raised line", True)])
def test_only_a_raised_mark_lies_on_top_of_a_fill(mark, lies_on_top):
    marks = ["pale fill M7 7H17V17H7Z", f"{mark} M2 12H22"]
    strokes = parse_drawing(marks).strokes()
    on_top = np.array([pose.stone for pose in enact(strokes).poses if pose.layer], int)
    assert (len(on_top) > 6) == bool(len(on_top)) == lies_on_top
    assert StoneColour.RED.among(on_top).all()
    assert [text.split(" M")[0] for text in write_marks(strokes)] == ["pale fill", mark]


@pytest.mark.parametrize(
    "fault", ["  - line M1 1 5", '  - "line M1 1H5', "  - line: M1 1H5", "  - *line", "\t- line"]
)
def test_a_fault_names_its_line_and_costs_one_drawing(tmp_path, fault):
    lines = ["# A", "format: 1", "ant:", "  - line M1 1H9", "bee:", fault, "cat:", "- mound 1 1 1"]
    (tmp_path / "a.yaml").write_text("\n".join(lines))
    book = Sketchbook(tmp_path)
    assert [name for name in ("ant", "bee", "cat") if name in book] == ["ant", "cat"]
    assert book.get("bee") is None
    [problem] = book.faults()
    assert "a.yaml, line 6: " in str(problem)


def test_repeats_newer_files_and_unrecognised_drawings(tmp_path):
    (tmp_path / "a.yaml").write_text("ant: [line M1 1H9]\nbee: [line M1 1H9]\nant: [line M2 2H9]")
    (tmp_path / "b.yaml").write_text("format: 2\ncat: [line M1 1H9]")
    (tmp_path / "c.yaml").write_text("format: 1\nnot_recognised: [bee]")
    book = Sketchbook(tmp_path)
    assert (book.is_recognised("ant"), book.is_recognised("bee")) == (True, False)
    assert "cat" not in book
    repeat, newer = map(str, book.faults())
    assert "line 3: “ant” already" in repeat
    assert "newer version" in newer


def test_an_own_motif_borrows_the_drawing_of_the_same_word():
    apple = drawing_for(built_in_motifs()["apple"])
    assert apple is not None
    assert drawing_for(Motif("APPLE")) == drawing_for(Motif("Apfel")) == apple
    assert not has_drawing(Motif("Apfel"), "en")
    assert not has_drawing(Motif("Aunt Ada"))
    assert has_drawing(Motif("bat"))
    assert not has_drawing(Motif("bat", "for cricket"))


def test_the_command_line_tells_of_drawings_and_their_faults(tmp_path, capsys, monkeypatch):
    (tmp_path / "a.yaml").write_text("apple: [line M1 1H9]\nant: [line M1]")
    monkeypatch.setattr(drawings, "_sketchbook", lambda: Sketchbook(tmp_path))
    assert main(["cards", "list", "easy", "--json"]) == 0
    listed = capsys.readouterr().out
    motifs = [motif for card in json.loads(listed)["cards"] for motif in card["motifs"]]
    assert [motif["text"] for motif in motifs if motif["drawing"]] == ["apple"]
    assert decks.read(decks.Source("a.json", listed.encode())).deck.code == decks.easy_deck().code
    main(["cards", "check"])
    assert "a.yaml, line 2: " in capsys.readouterr().err


def test_every_built_in_motif_has_a_drawing_of_at_most_ten_strokes():
    assert drawing_faults() == []
    assert set(Sketchbook(drawings.DRAWINGS)._entries) == set(built_in_motifs())
    assert [k for k, motif in built_in_motifs().items() if len(drawing_for(motif).marks) > 10] == []


@pytest.mark.parametrize("language", ["en", "fr"])
def test_the_cards_in_play_have_drawings_spares_included(language):
    deck = decks.family_friendly(decks.annex(language), language)
    assert all(has_drawing(motif) for card in deck.cards for motif in card.motifs)


def test_no_built_in_drawing_runs_out_of_a_colour():
    drawn = {name: drawing_for(motif) for name, motif in built_in_motifs().items()}
    coloured = [name for name in drawn if any(m.colour != "mixed" for m in drawn[name].marks)]
    assert {"lifebuoy", "traffic-light"} <= set(coloured)
    for name in coloured:
        hands = Hands(Table(300, Random(2)))
        for stroke in drawn[name].strokes():
            perform([stroke], hands)
            assert len(hands.table.heap.of_colour(stroke.colour)), name


def test_blind_sheets_are_kept_apart_from_their_key(tmp_path, capsys):
    assert sketches.main([str(tmp_path), "--only", "apple,bike", "--blind"]) == 0
    assert [path.name for path in (tmp_path / "sheets").iterdir()] == ["sheet-01.jpg"]
    key = [line.split() for line in (tmp_path / "key" / "key.tsv").read_text().splitlines()]
    assert sorted(row[1:] for row in key) == [["apple"], ["bike", "bicycle"]]
    assert "2 drawings" in capsys.readouterr().out
