"""Word lists as people really save them."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from talking_stones.decks import ALL, Choices, Question
from talking_stones.rules.cards import Motif
from tests.decks.word_lists.lists import LINES, MORE, WORDS, each, motifs, reading, refusal, words

PLAIN = {
    "one a line": LINES,
    "Windows line ends": LINES.replace("\n", "\r\n"),
    "old Mac line ends": LINES.replace("\n", "\r"),
    "double spaced": each("{}\n"),
    "padded": each("  {}\u00a0\t"),
    "comments": "# ours\n// theirs\n" + each("{}  # a good one"),
    "dashes": each("- {}"),
    "tight dashes": each("-{}"),
    "bullets from a word processor": each("•\t{}"),
    "check boxes": each("- [ ] {}"),
    "numbered": each("{n}. {}"),
    "numbered with brackets": each("({n}) {}"),
    "numbered without a stop": each("{n} {}"),
    "numbered with tabs": each("{n}.\t{}"),
    "numbered and bold": each("{n}. **{}**"),
    "quoted with trailing commas": each('"{}",'),
    "underlined title": "ours\n====\n" + LINES,
    "header": "Motifs\n" + LINES,
    "one word in bold": "Word\n" + LINES.replace("hot dog", "**hot dog**"),
    "sections": "Food:\n" + each("{}", WORDS[:3]) + "\n[Things]\n" + each("{}", WORDS[3:]),
    "nested bullets": "- Food\n"
    + each("  - {}", WORDS[:3])
    + "- Toys\n"
    + each("  - {}", WORDS[3:]),
    "indented": "Food\n" + each("    {}", WORDS[:3]) + "Toys\n" + each("    {}", WORDS[3:]),
    "card by card": "Card 1\n" + LINES,
    "a forgotten bullet": each("- {}").replace("- yo-yo", "yo-yo"),
    "numbered on one line": each("{n}. {}").replace("\n", " "),
    "a message": "Here you are!\n\n" + each("- {}") + "\nHave fun.",
    "a fenced block": f"Try these\n```json\n{json.dumps(WORDS)}\n```\nEnjoy",
    "commas": ", ".join(WORDS),
    "a sentence": ", ".join(WORDS[:5]) + ", and bœuf.",
    "wrapped commas": ", ".join(WORDS[:4]) + ",\n" + ", ".join(WORDS[4:]),
    "labelled lines": f"Food: {', '.join(WORDS[:3])}\nToys: {', '.join(WORDS[3:])}",
    "semicolons": "; ".join(WORDS),
    "tabs": "\t".join(WORDS),
    "bars": " | ".join(WORDS),
    "slashes": " / ".join(WORDS),
    "Japanese commas": "、".join(WORDS),
    "Arabic commas": "، ".join(WORDS),
    "like the annex": "- 9: " + " · ".join(f"{n} {w}" for n, w in enumerate(WORDS, 1)),
    "invisible marks": each("\u200b{}\u200e"),
    "decomposed accents": LINES.replace("ê", "e\u0302"),
    "pasted JSON": json.dumps(WORDS),
    "pasted YAML": "name: Ours\nwords:\n" + each("  - {}"),
    "a Python list": repr(WORDS),
    "a line of a program": f"WORDS = {WORDS!r}",
    "lines of a program": "let nouns: string[] = [\n" + each("  '{}', // ours") + "];",
    "dashes on some lines": each("-{}", WORDS[:2]) + "crêpe\n-yo-yo\ncanoe\n-bœuf",
    "a header in Dutch": "woord\n" + LINES,
    "flash cards": "#html:true\n" + each('<span class="a">{}</span>&nbsp;'),
    "pasted Markdown": "---\ntags: fun\n---\n" + each("- [{}](https://example.org/a_b)"),
    "HTML saved by Word": "<html>" + each("<p><![if !supportLists]>· <![endif]>{}<![ ]></p>"),
    "pasted HTML": "<ul>" + each("<li><a href='x'>{}</a>").replace("\n", "") + "</ul>",
}

TABLES = {
    "header": "Category,Word\n" + each("toy,{}"),
    "German header": "Nr;Begriff;Stufe\n" + each("{n};{};leicht"),
    "tabs": "level\tmotif\n" + each("1\t{}"),
    "title rows": "Our summer,,\n,,\nid,word,level\n" + each("{n},{},easy"),
    "declared separator": "sep=;\nword;note\n" + each("{};a, b, c"),
    "a vague header": "Name,Who,Notes\n" + each("{},Ada,note {n}"),
    "all quoted": '"word","note"\n' + each('"{}","x, y"'),
    "line break in a cell": "word,note\n" + each('{},"two\nlines"'),
    "repeated header": "word,level\n" + each("{},1\nword,level"),
    "sum at the foot": "word,level\n" + each("{},1") + "Total,6\n",
    "numbers beside the words": each("{n},{}"),
    "unknown header over numbers": "Ding,Punkte\n" + each("{},{n}"),
    "empty columns": each(",{},,"),
    "a card a row": ",".join(WORDS),
    "a card a row, with a header": "Card,1,2,3,4,5,6\n1," + ",".join(WORDS),
    "six motif columns": each("Motif {n}").replace("\n", ";") + "\n" + ";".join(WORDS),
    "Markdown": "| # | Word |\n|---|---|\n" + each("| {n} | {} |"),
    "aligned with spaces": "word       level\n" + each("{:10} easy"),
}

MARKUP = {
    "notes.md": "---\ntitle: x\n---\n# Ours\n\n- [[a|hot dog]]\n- _Big Ben_\n* [x] `crêpe`\n\n"
    "## More\n\n1. **yo-yo**\n2. [canoe][1]\n3. b&oelig;uf\n\n[1]: https://example.org",
    "lines.md": "Ours\n===\n" + LINES + "---",
    "table.md": "| Ding |\n|---|\n" + each("| *{}* |"),
    "columns.md": "| # | Word | Level |\n|---|---|---|\n" + each("| {n} | {} | easy |"),
    "page.html": "<title>Ours</title><style>p {}</style><nav><a>Home</a></nav><h1>Ours</h1>"
    + each("<p>{}</p>"),
    "breaks.htm": "<div>" + "<br>".join(WORDS).replace(" ", "\n"),
    "table.html": "<table><tr><th>Level<th>Word" + each("<tr><td>1<td><p>{}</p>") + "</table>",
}

NESTED = {
    "list.json": json.dumps(WORDS),
    "object.json": json.dumps({"title": "x", "authors": ["Ada"], "words": WORDS}, indent=2),
    "records.json": json.dumps([{"word": w, "tags": ["a"], "level": None} for w in WORDS]),
    "keyed.json": json.dumps({w: {"level": 1} for w in WORDS}),
    "numbered.json": json.dumps(dict(enumerate(WORDS))),
    "rows.json": json.dumps([["word", "level"], *([w, 1] for w in WORDS)]),
    "cards.json": json.dumps({"cards": [WORDS]}),
    "deep.json": json.dumps({"data": {"food": WORDS[:3], "toys": [[WORDS[3]], WORDS[4:]]}}),
    "groups.json": json.dumps(
        {"categories": {"food": WORDS[:3]}, "more": WORDS[3:], "tags": ["x"]}
    ),
    "by hand.json": "[ // ours\n" + each('"{}",') + "/* done */ ]",
    "lines.jsonl": each('{{"text": "{}"}}'),
    "list.yaml": each("- {}"),
    "flow.yml": f"[{', '.join(WORDS)}]",
    "categories.yaml": "food:\n" + each("- {}", WORDS[:3]) + "toys:\n" + each("- {}", WORDS[3:]),
    "documents.yaml": each("- {}", WORDS[:3]) + "---\n" + each("- {}", WORDS[3:]),
    "no dashes.yaml": LINES,
    "no brackets.yaml": "words: " + ", ".join(WORDS),
    "block.yaml": "words: |\n" + each("  {}"),
}


@pytest.mark.parametrize("kind", PLAIN)
def test_typed_lists(kind):
    assert words(PLAIN[kind]) == WORDS


@pytest.mark.parametrize("kind", TABLES)
def test_tables(kind):
    assert words(TABLES[kind], "list.csv") == WORDS


@pytest.mark.parametrize("name", MARKUP)
def test_markdown_and_html(name):
    assert words(MARKUP[name], name) == WORDS


CLUES = {word: [f"{word} {n}" for n in "abc"] for word in WORDS}
TWO_READINGS = {
    "a title": ("Holiday Favourites\n\n" + LINES, "--doubtful leave"),
    "a word set apart": ("hot dog\n\n" + each("{}", WORDS[1:]), "--doubtful take"),
    "titled blocks": (
        "FOOD\n" + each("{}", WORDS[:3]) + "\nToys\n" + each("{}", WORDS[3:]),
        "--doubtful leave",
    ),
    "no dash on the first line": ("hot dog\n" + each("- {}", WORDS[1:]), "--doubtful take"),
    "a language code": ("fr\n" + LINES, "--header"),
    "pairs": (each("{0} = {0}s"), "--column 1"),
    "forbidden words": (json.dumps(CLUES), "--column 1"),
    "forbidden words, one by one": (json.dumps([{k: v} for k, v in CLUES.items()]), "--column 1"),
    "forbidden words in records": (
        json.dumps([{"not": v, "guess": k} for k, v in CLUES.items()]),
        "--column 1",
    ),
    "two languages": (json.dumps({"en": MORE, "fr": WORDS}), "--column 2"),
    "hashtags": (each("# {}"), "--take-notes"),
    "a long line": (LINES + "x" * 61, "--skip-long"),
}


@pytest.mark.parametrize("kind", TWO_READINGS)
def test_two_readings_are_asked_about(kind):
    text, flag = TWO_READINGS[kind]
    (option,) = (option for option in refusal(text).options if option.flag == flag)
    assert words(text, **vars(option.choices)) == WORDS


def test_several_words_to_a_line_are_asked_about_and_sayings_are_not():
    assert "--separator space" in str(refusal("owl drum tent\nrake harp sock\nant bee cow"))
    sayings = [f"a {word} in the rain" for word in MORE]
    assert words(each("{}", sayings)) == sayings


@pytest.mark.parametrize("kind", [*PLAIN, *TABLES])
def test_any_entry_can_be_switched(kind):
    text = (PLAIN | TABLES)[kind]
    found = reading(text).found
    for index, entry in enumerate(found):
        if entry.left_out:
            after = reading(text, **vars(entry.switched(Choices()))).found
            assert after[index].text in {taken.text for taken in after if not taken.left_out}
    assert "only 5" in str(refusal(text, leave=frozenset(["canoe"])))


def test_all_that_is_left_out_is_accounted_for():
    result = reading("# ours\nWord,Level\n" + each("{},easy") + "Canoe,hard")
    assert {(entry.text, entry.left_out.name) for entry in result.found if entry.left_out} == {
        ("ours", "NOTE"), ("Word", "HEADER"), ("Level", "HEADER"), ("easy", "ELSEWHERE"),
        ("hard", "ELSEWHERE"), ("Canoe", "DUPLICATE"),
    }  # fmt: skip
    assert [(c.name, c.taken) for c in result.columns] == [("Word", True), ("Level", False)]


def test_turkish_capitals_make_duplicates_and_turkish_letters_do_not():
    listed = ["ışık", "inek", "kır", "kir", "balık", "göl"]
    assert words(each("{}", [*listed, "IŞIK", "İNEK", "BALIK"])) == listed


@pytest.mark.parametrize("name", NESTED)
def test_yaml_and_json_lists(name):
    assert words(NESTED[name], name) == WORDS


def test_a_list_may_begin_like_a_picture_file():
    assert words("BMW\n" + LINES) == ["BMW", *WORDS]


AWKWARD = [
    "no", "null", "12:30", "007", "1e3", "2026-13-45", "101 Dalmatians", "No #1 fan", "AC/DC",
    "Star Wars: A New Hope", "R&D <lab>", "%s {0}", "3.14", "-5", "1. FC Köln", "C#", "col·legi",
    'the "Jaws" shark', "rock 'n' roll", "word", "10,000 steps", "#1 dad",
]  # fmt: skip


def test_words_stay_words():
    assert words(each("{}", AWKWARD)) == AWKWARD
    assert words(json.dumps(AWKWARD), "list.json") == AWKWARD
    assert words(each("- {}", AWKWARD[:11]), "list.yaml") == AWKWARD[:11]


def test_a_number_among_six_columns_is_a_motif():
    assert words("owl,007,tent,rake,harp,sock\ncat,42,hen,fox,ant,bee")[1::6] == ["007", "42"]


@pytest.mark.parametrize("first", ["owl,word,tent,rake,harp,sock", "note,card,date,owl,harp,sock"])
def test_a_card_with_a_word_like_a_heading_is_still_a_card(first):
    assert words(f"{first}\n{','.join(WORDS)}") == first.split(",") + WORDS


@pytest.mark.parametrize("form", ["{0} - a {0}s", "{0}: a {0}s", "{0}, a {0}s"])
def test_a_remark_on_every_line_is_asked_about(form):
    flags = [option.flag for option in refusal(each(form)).options]
    assert flags == ["--column 1", "--column 2", "--column all", "--separator line"]
    assert words(each(form), columns=frozenset([1])) == WORDS
    assert words(each(form), separator="line") == each(form).splitlines()


def test_duplicates_are_dropped_and_counted():
    result = reading(LINES + "CANOE\n big  ben\n")
    assert [motif.text for motif in motifs(result)] == WORDS
    assert [entry.left_out.name for entry in result.found if entry.left_out] == ["DUPLICATE"] * 2
    assert result.notices[0].text == "2 duplicates were dropped: CANOE, big ben"


@pytest.mark.parametrize("extra", range(1, 6))
def test_a_short_last_card_is_topped_up(extra):
    last = reading(LINES + each("{}", MORE[:extra])).deck.cards[-1]
    assert [motif.text for motif in last.motifs] == MORE[:extra] + WORDS[: 6 - extra]


def test_hints_come_from_brackets_or_a_column():
    found = motifs(reading("bat (small, furry), bat (for cricket), " + ", ".join(MORE)))
    assert found[:2] == [Motif("bat", "small, furry"), Motif("bat", "for cricket")]
    found = motifs(reading("word,hint,also\ntorch,electric,flashlight\n" + each("{},,")))
    assert found[:2] == [Motif("torch", "electric", "flashlight"), Motif("hot dog")]


def test_columns_without_names_are_asked_about():
    table = "".join(f"{word},{other}\n" for word, other in zip(WORDS, MORE, strict=True))
    question = refusal(table)
    assert isinstance(question, Question)
    assert "--column 2 Column 2: owl, drum, tent…" in " ".join(str(question).split())
    assert [option.choices.columns for option in question.options] == [{1}, {2}, {ALL}, set()]
    assert words(table, columns=frozenset([2])) == MORE
    assert len(words(table, columns=frozenset([ALL]))) == 12


def test_categories_are_never_taken_for_motifs():
    assert isinstance(refusal(each("{}, toy, easy")), Question)
    assert isinstance(refusal(each("{0},toy,{0}s,a{n},b{n},c{n}")), Question)
    assert isinstance(refusal(each("{}: a toy"), "list.yaml"), Question)
    assert isinstance(refusal("id,hint\n" + each("{n},{}")), Question)
    assert "Column 1 has no words" in str(refusal("word,hint\n" + each(",{}")))


@pytest.mark.parametrize("header", ["Name,Suggestion", "English,Welsh", "Word,Mot"])
def test_rival_columns_are_asked_about(header):
    assert isinstance(refusal(f"{header}\n" + each("{0},{0}s")), Question)


def test_a_few_commas_are_pointed_out_or_asked_about():
    kept = reading(LINES + "Paris, France\n")
    assert motifs(kept)[-1].text == "Paris, France"
    assert kept.notices[0].instead.flag == "--separator comma"
    assert refusal(LINES + "owl, drum, tent\n").line == 7
    assert words(LINES + "owl, drum, tent\n", separator="comma") == WORDS + MORE[:3]


def test_spaces_separate_only_when_the_player_says_so():
    assert "--separator space" in str(refusal(" ".join(MORE)))
    assert words(" ".join(MORE), separator="space") == MORE


def test_a_guess_about_the_first_line_can_be_overruled():
    (notice,) = reading("Word\n" + LINES).notices
    assert notice.instead.choices == Choices(header=False)
    assert words("Word\n" + LINES, header=False) == ["Word", *WORDS]
    assert words("ours\n" + LINES, header=True) == WORDS


def test_characters_without_a_font_are_named():
    assert "U+10FFFD" in reading(LINES.replace("canoe", "canoe\U0010fffd")).notices[0].text
    assert not reading(each("{}", ["ёж", "ήλιος", "قمر", "שמש", "Việt", "çay"])).notices


@given(
    st.lists(
        st.from_regex(r"q[a-zà-öа-я]{2,9}( [a-z]{2,9})?", fullmatch=True), min_size=6, unique=True
    ),
    st.sampled_from(["\n", "\r\n", ", ", ",", ";", "\t", "\n\n", "\n- "]),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
)
def test_no_word_is_lost(listed, separator, encoding):
    start = "- " if "-" in separator else ""
    assert words((start + separator.join(listed)).encode(encoding)) == listed


@pytest.mark.parametrize(
    "header",
    [
        "id,target,banned1,banned2,banned3,banned4,banned5",
        "target,taboo,taboo,taboo,taboo,taboo",
        "Guess this,Forbidden word 1,Forbidden word 2,Forbidden word 3,Forbidden word 4,Taboo 5",
        "Begriff,Tabu 1,Tabu 2,Tabu 3,Tabu 4,Tabu 5",
    ],
)
def test_a_taboo_table_gives_only_its_targets(header):
    row = "{n}," * header.startswith("id") + "{}" + "".join(f",{w}{{n}}" for w in MORE[:5])
    assert words(f"{header}\n{each(row)}", "taboo.csv") == WORDS


def test_five_numbered_columns_beside_one_other_are_asked_about():
    table = "cel,zakaz1,zakaz2,zakaz3,zakaz4,zakaz5\n" + each("{},a{n},b{n},c{n},d{n},e{n}")
    assert words(table, columns=refusal(table).options[0].choices.columns) == WORDS


def test_a_word_in_braces_does_not_make_a_list_json():
    assert words("{x}\n" + each("{}")) == ["{x}", *WORDS]


def test_json_numbers_stay_as_they_were_typed():
    listed = '[1984, 3.50, 1e3, true, null, "a \\"b\\"", "\\u00e9"]'
    assert words(listed, "list.json") == ["1984", "3.50", "1e3", "true", 'a "b"', "é"]
