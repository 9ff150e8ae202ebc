"""Plain text, CSV and TSV: finding what separates the motifs, and cutting the lines into cells."""

import csv
import re
from contextlib import suppress
from dataclasses import replace

from talking_stones.decks.faults import excerpt, too_many_motifs
from talking_stones.decks.limits import MAX_CELLS, MAX_ROWS
from talking_stones.decks.word_lists.candidates import Findings, Row
from talking_stones.decks.word_lists.choices import SEPARATORS, Option, Question
from talking_stones.decks.word_lists.columns import Layout, read_table
from talking_stones.decks.word_lists.headings import is_title, role, says
from talking_stones.decks.word_lists.lines import Line, content_lines
from talking_stones.rules.cards import MOTIFS_PER_CARD
from talking_stones.text.i18n import _

_DECLARED = re.compile(r'"?sep=(.)"?')
_LABEL = re.compile(r"([^:：]{1,60})(?:: |：)\s*(?=\S)")
_PLACE = re.compile(r"(\d{1,2})[.):]? +(?=\S)")
_WRAPPED = re.compile(
    r"""["“„«]\s?([^"“”«»]+?)\s?["”“»]|'((?:[^'\\]|\\')+)'|\*\*?([^*]+)\*\*?|`([^`]+)`"""
)
# Where two are as common as each other, the earlier is less likely to be part of a phrase.
_CANDIDATES = "\t;|·,/"
_DOUBTFUL = {",": "comma", ";": "semicolon"}
_OTHER_SCRIPTS = re.compile("[，、；،؛]| [•·] ")
_PROTECTED = re.compile(r'"[^"]{0,500}"|\([^()]{0,80}\)|(?<=\d),(?=\d{3}\b)(?<!,\d,)')
_ALIGNED = re.compile(r"(?<=\S) {2,}")
_DESCRIBED = re.compile(
    r"\A([^,;\t|·]{1,70}?)(?: [-–—] |: | ?(?:=>?|->|→) ?)(?=[^,;\t|·]*+(,[^,]*+)?$)"
)
_RUN_ON = re.compile(r"(?<=[^\s,;·|]) (?=\d{1,2}[.)] )")


def read_lines(lines: list[Line], findings: Findings) -> None:
    declared = _DECLARED.fullmatch(lines[0].text) if lines else None
    lines = content_lines(lines[bool(declared) :], findings)
    whole = "\n".join(line.text for line in lines) + "\n"
    present = [name for name, sign in SEPARATORS.items() if sign in whole]
    findings.separators = [_option(n, findings) for n in present]
    if given := SEPARATORS.get(findings.choices.separator or "") or (declared and declared[1]):
        return _read(lines, given, findings)
    lines = _made_plain(lines)
    separator = _find_separator(lines, findings)
    try:
        return _read(lines, separator, findings)
    except Question as question:
        # What looks like columns may be phrases, such as "Paris, France" on every line.
        if max(line.text.count(separator) for line in lines) != 1:
            raise
        options = [*question.options, _option("line", findings)]
        raise Question(question.cause, options, question.line) from None


def _option(name: str, findings: Findings) -> Option:
    label = {
        "line": _("One motif a line"),
        "space": _("Make each word a motif"),
        "tab": _("Split at tabs"),
    }.get(name, _("Split at “{sign}”").format(sign=SEPARATORS[name]))
    flag = f"--separator {name}"
    return findings.choices.option(label, flag, separator=name, columns=frozenset())


def _made_plain(lines: list[Line]) -> list[Line]:
    """Put a tab or a dot where only spacing, a dash or numbering divides the lines."""
    if len(lines) > 2 and all(_ALIGNED.search(line.text) for line in lines):
        return [replace(line, text=_ALIGNED.sub("\t", line.text)) for line in lines]
    described = sum(bool(_DESCRIBED.match(line.text)) for line in lines)
    if len(lines) > 2 and described > len(lines) * 0.75:
        return [replace(line, text=_DESCRIBED.sub("\\1\t", line.text, 1)) for line in lines]
    if all(len(_RUN_ON.findall(line.text)) > 2 for line in lines):
        return [replace(line, text=_RUN_ON.sub(" · ", line.text)) for line in lines]
    return lines


def _find_separator(lines: list[Line], findings: Findings) -> str:
    bare = [_OTHER_SCRIPTS.sub("·", _PROTECTED.sub("x", line.text)).strip() for line in lines]
    # A slash or a dot only separates with room around it: "AC/DC" and "col·legi" are words.
    signs = {sign: " / " if sign == "/" else sign for sign in _CANDIDATES}
    uses = {sign: sum(spelt in text for text in bare) for sign, spelt in signs.items()}
    best = max(uses, key=uses.__getitem__)
    if uses[best] and uses[best] * 2 >= len(lines):
        return best
    crowded = [line for line, text in zip(lines, bare, strict=True) if signs[best] in text]
    if crowded and best in _DOUBTFUL:
        _settle(best, crowded, findings)
    elif (crowded and best == "\t") or any(_OTHER_SCRIPTS.search(line.text) for line in crowded):
        return best
    elif _may_be_single_words(lines):
        _ask("space", lines[-1], findings)
    return SEPARATORS["line"]


def _may_be_single_words(lines: list[Line]) -> bool:
    """Whether spaces may divide the motifs. Real phrases repeat small words, and vary in size."""
    rows = [text.split() for line in lines if not line.marked and "(" not in (text := line.text)]
    words = [word for row in rows for word in row]
    if len(lines) < 3:
        return len(words) >= MOTIFS_PER_CARD
    even = len(lines) > 7 and sum(len(row) > 1 for row in rows) >= len(lines) - 1
    crowded = sum(len(row) > 2 for row in rows) >= len(lines) * 0.7
    return (even or crowded) and len(set(words)) >= len(words) * 0.9


def _ask(name: str, line: Line, findings: Findings) -> None:
    cause = _("Is “{text}” one motif or several?").format(text=excerpt(line.text))
    raise Question(cause, [_option(name, findings), _option("line", findings)], line.number)


def _settle(sign: str, crowded: list[Line], findings: Findings) -> None:
    """A few lines have commas: "Paris, France" is one motif, but "cat, dog, hen" may be three."""
    inner = [line for line in crowded if sign in line.text.strip(f"{sign} ")]
    for line in inner:
        if line.text.strip(f"{sign} ").count(sign) > 1:
            _ask(_DOUBTFUL[sign], line, findings)
    if inner:
        notice = _("“{text}” was kept as one motif.").format(text=excerpt(inner[0].text))
        findings.notify(notice, _option(_DOUBTFUL[sign], findings))


def _read(lines: list[Line], separator: str, findings: Findings) -> None:
    signs = "·•,，、；،؛" if separator == "·" else separator
    counts = [sum(map(line.text.count, signs)) for line in lines]
    if sum(counts) > MAX_CELLS or max(counts, default=0) > MAX_ROWS:
        raise too_many_motifs()
    rows = [Row(line.number, _cells(line.text, separator)) for line in lines]
    if not _is_running_text(lines, separator):
        return read_table(rows, findings, Layout.GRID)
    if sum(len(row.cells) for row in rows) > 3 * MAX_ROWS:
        raise too_many_motifs()
    rows = _without_labels([_without_places(row) for row in rows if row.cells], findings)
    return read_table(list(map(_without_and, rows)), findings, Layout.RUNNING_TEXT)


def _cells(text: str, separator: str) -> dict[int, str]:
    if separator == SEPARATORS["line"]:
        parts = _split(text.strip().strip(",;"), separator)
    elif separator == "·":
        parts = _rejoin_brackets(re.split("[·,]", _OTHER_SCRIPTS.sub("·", text)), ",")
    elif separator == "/":
        parts = text.split(" / ")
    else:
        parts = _split(text, separator)
    cells = (_unwrapped(part.strip()) for part in parts)
    return {column: cell for column, cell in enumerate(cells, 1) if cell}


def _split(text: str, separator: str) -> list[str]:
    quote = "'" if text.startswith("'") else '"'
    if quote in text:
        delimiter = "\x1f" if separator == SEPARATORS["line"] else separator
        style = {"delimiter": delimiter, "quotechar": quote, "skipinitialspace": delimiter != " "}
        # It fails where the quotes are part of a phrase, as in: "Jaws" poster.
        with suppress(csv.Error, ValueError):
            return next(csv.reader([text], strict=True, **style))  # type: ignore[arg-type]
    return _rejoin_brackets(text.split(separator), separator)


def _rejoin_brackets(parts: list[str], separator: str) -> list[str]:
    """Mend "bat (small, furry)", whose comma is not between motifs."""
    joined: list[str] = []
    for part in parts:
        closes = part.count(")") > part.count("(") and len(part) < 80
        if closes and joined and joined[-1].count("(") > joined[-1].count(")"):
            joined[-1] += separator + part
        else:
            joined.append(part)
    return joined


def _unwrapped(cell: str) -> str:
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]  # How a spreadsheet is told that 007 is not a number.
    wrapped = _WRAPPED.fullmatch(cell)
    return next(filter(None, wrapped.groups())).replace("\\'", "'") if wrapped else cell


def _is_running_text(lines: list[Line], separator: str) -> bool:
    """People type a space after a comma. Spreadsheets do not."""
    if separator in "·/ ":
        return True
    used = [line.text for line in lines if separator in line.text.rstrip(separator)]
    return separator in ",;" and all(f"{separator} " in text for text in used)


def _without_places(row: Row) -> Row:
    """Turn the annex's "7: 1 elephant · 2 locomotive" into its words."""
    first, *others = row.cells.values()
    label = _LABEL.match(first)
    texts = [first[label.end() :] if label else first, *others]
    # The 1 is missing if it was taken for the number of the line.
    places = [_PLACE.match(text) for text in texts]
    numbers = [int(place[1]) if place else 1 for place in places]
    if len(texts) < 3 or numbers[:5] != list(range(1, len(texts) + 1))[:5]:
        return row
    bare = (text[p.end() :] if p else text for text, p in zip(texts, places, strict=True))
    return Row(row.line, dict(zip(row.cells, bare, strict=True)))


def _without_labels(rows: list[Row], findings: Findings) -> list[Row]:
    """Turn "Animals: cat, dog" into its words, but leave "Star Wars: A New Hope" alone."""
    labels = [_LABEL.match(row.cells.get(1, "")) if len(row.cells) > 1 else None for row in rows]
    found = [label[1] for label in labels if label]
    habitual = len(found) >= max(2, len(rows) / 2)
    if not habitual and not any(role(text) or is_title(text) for text in found):
        return rows
    for row, label in zip(rows, labels, strict=True):
        findings.note(row.line, label[1] if label else "")
    return [
        Row(row.line, row.cells | {1: label.string[label.end() :]}) if label else row
        for row, label in zip(rows, labels, strict=True)
    ]


def _without_and(row: Row) -> Row:
    """End "kite, snail, and anchor." with a plain anchor."""
    column, last = next(reversed(row.cells.items()))
    if len(row.cells) < 3:
        return row
    if last[0].islower() and says("{and} .+", last):
        last = last.partition(" ")[2] or last
    if last.count(".") + last.count("。") == 1:
        last = last.rstrip(".。")
    return Row(row.line, row.cells | {column: last})
