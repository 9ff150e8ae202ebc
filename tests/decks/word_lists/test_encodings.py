"""Word lists in the encodings that people's programs save."""

import codecs

import pytest

from talking_stones.decks import annex
from tests.decks.word_lists.lists import LINES, WORDS, each, reading, refusal, words


@pytest.mark.parametrize(
    "encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "windows-1252"]
)
def test_encodings(encoding):
    assert words(LINES.encode(encoding)) == WORDS


def test_a_list_that_grew_in_two_encodings_is_mended_by_choosing_the_older():
    data = codecs.BOM_UTF8 + each("{}", WORDS[:3]).encode() + each("{}", WORDS[3:]).encode("cp1252")
    assert words(data, encoding="windows-1252") == WORDS


@pytest.mark.parametrize("encoding", ["klingon", "hex", "utf-32", "unicode_escape"])
def test_an_encoding_that_cannot_be_right(encoding):
    assert str(refusal("- a\\ud800\n", "list.yaml", encoding=encoding)).startswith("list.yaml")


def test_scrambled_accents_are_repaired():
    assert words(LINES.encode().decode("cp1252")) == WORDS


@pytest.mark.parametrize(
    ("encoding", "text"),
    [
        ("windows-1251", "кот дом лес мяч сыр жук"),
        ("windows-1250", "żaba łódź słoń wąż kot dom"),
        ("koi8-r", "кот дом лес мяч сыр жук"),
        ("windows-1254", "ışık kuş dağ balık çay göl"),
        ("mac-roman", "fusée château éléphant chat lit mur"),
        ("cp850", "fusée château éléphant chat lit mur"),
        ("gb18030", "熊猫 月亮 太阳 火车 飞机 大象"),
    ],
)
def test_an_older_encoding_is_named_and_can_be_changed(encoding, text):
    data = each("{}", text.split()).encode(encoding)
    notice = reading(data).notices[0]
    assert "was read as" in notice.text
    (option,) = (other for other in notice.others if other.flag == f"--encoding {encoding}")
    assert text.split()[0] in option.label
    assert words(data, encoding=option.choices.encoding) == text.split()


@pytest.mark.parametrize(
    ("language", "encoding"),
    [("de", "cp1252"), ("es", "cp1252"), ("fr", "cp1252"), ("pl", "cp1250"), ("tr", "cp1254")],
)
def test_lists_in_old_windows_encodings_need_no_choice(language, encoding):
    listed = list(dict.fromkeys(m.text for card in annex(language).cards for m in card.motifs))
    for start in range(0, 400, 50):
        part = listed[start : start + 50]
        assert words("\r\n".join(part).encode(encoding), separator="line") == part


def test_an_old_czech_list():
    listed = ["žába", "klíč", "děšť", "střecha", "kůže", "medvěd", "věšák", "lžíce"]
    assert words(each("{}", listed).encode("cp1250")) == listed


def test_the_only_accent_may_come_late_in_a_long_list():
    assert words(each("{}", [*(f"word{n}x" for n in range(25_000)), "crêpe"]))[-1] == "crêpe"
