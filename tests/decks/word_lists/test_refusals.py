"""A list that cannot be read is refused, with its place and cause."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from talking_stones.decks import ALL, Choices, DeckProblem, Source, read
from talking_stones.decks.limits import MAX_BYTES, MAX_MOTIFS
from tests.decks.word_lists.lists import LINES, MORE, refusal

BOMB = "a: &a [x, x]\n" + "".join(f"{n}: &n{n} [*a, *a, *a]\n" for n in range(30))


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.txt", "", "a.txt: A card needs six motifs, and none were found"),
        ("a.csv", "word,level\n", "none were found"),
        ("a.csv", "id,target,no1,no2,no3,no4,no5\n", "none were found"),
        ("a.txt", "owl\ndrum\nOWL", "six motifs, and only 2 were found"),
        ("a.txt", LINES + "x" * 61, "line 7: “xxxxxxxxxxxxxxxxxxxxxxxxxxxxxx…” has 61 characters"),
        ("a.json", '[\n"owl",\n"' + "x" * 61 + '"]', "line 3"),
        ("a.json", '[\n"owl"\n"drum"]', "line 3: This is not valid JSON"),
        ("a.yaml", '- owl\n- "drum\n- tent\n', "line 2: This is not valid YAML"),
        ("a.yaml", "a: [x]\nb: [y]\na: [z]", "line 3: “a” is already given on line 1"),
        ("a.yaml", BOMB, "line 1: YAML anchors, aliases and tags are not allowed"),
        ("a.yaml", "- !!python/object:os.system x", "tags are not allowed"),
        ("a.yaml", "[" * 100_000, "nested more than 20 deep"),
        ("a.json", "[" * 100_000, "nested more than 20 deep"),
        ("a.txt", b"x" * (MAX_BYTES + 1), "at most 2 MB"),
        ("a.txt", "x\n" * (MAX_MOTIFS + 1), "at most 50000 motifs"),
        ("a.csv", "x," * 1_000_000, "at most 50000 motifs"),
        ("a.txt", "-" * 1_000_000 + "x", "line 1: “-----"),
        ("a.md", "".join(f"{'  ' * n}- x\n" for n in range(200)), "nested more than 20 deep"),
        ("a.html", "<ul><li>" * 50_000, "nested more than 20 deep"),
        ("a.md", "a" + "[" * 1_000_000, "too much formatting"),
        ("a.html", "<a " * 500_000, "too much formatting"),
        ("a.png", b"\x89PNG\r\n\x1a\n" + bytes(range(256)), "not a word list"),
        ("a.txt", "{\\rtf1\\ansi owl\\par", "not a word list"),
        ("a.txt", LINES + "o\awl\n", "line 7: There is an invisible control character"),
        ("a.txt", LINES + "fus\ufffde\n", "line 7: A letter was lost"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_refusals_name_the_place_and_the_cause(name, content, message):
    assert message in str(refusal(content, name))


SCRAPS = st.sampled_from(
    [*'\n\n\n,,;\t|"\'[]{}:#-()*&/\\', ": ", "- ", "  ", "1. ", "word", "cards", "motifs",
     "format: 1", "```", "，", " · ", "é", "²", "7", "sep=", "<li>", "</b>", "<![", " = ", *MORE]
)  # fmt: skip
NAMES = st.sampled_from(["a.txt", "a.csv", "a.yaml", "a.json", "a.xlsx", "a.md", "a.html"])
CHOICES = st.builds(
    Choices,
    columns=st.frozensets(st.sampled_from([ALL, 1, 2]), max_size=2),
    header=st.sampled_from([None, None, True, False]),
    separator=st.sampled_from([None, None, None, "comma", "space", "line"]),
)


@settings(max_examples=600)
@given(st.binary() | st.lists(SCRAPS, min_size=5).map("".join).map(str.encode), NAMES, CHOICES)
def test_any_bytes_give_a_deck_or_a_clear_refusal(data, name, choices):
    try:
        deck = read(Source(name, data), choices).deck
    except DeckProblem as problem:
        assert str(problem).startswith(name)
        assert problem.cause.endswith((".", "?"))
    else:
        assert all(0 < len(motif.text) <= 60 for card in deck.cards for motif in card.motifs)
