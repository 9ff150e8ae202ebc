"""Plain text, CSV and TSV: finding the separator and cutting the lines into cells."""

import csv
import re
from dataclasses import replace

from talking_stones.decks.choices import SEPARATORS, Notice, Option, Question
from talking_stones.decks.faults import excerpt, too_many_motifs
from talking_stones.decks.limits import MAX_CELLS, MAX_ROWS
from talking_stones.decks.lists.findings import Entry, Findings, Row
from talking_stones.decks.lists.headings import role, sounds_like_title
from talking_stones.decks.lists.lines import Line, content_lines
from talking_stones.decks.lists.table import Layout, table_entries
from talking_stones.i18n import _
from talking_stones.rules.stones.cards import MOTIFS_PER_CARD

_WHOLE_LINES = SEPARATORS["line"]
# Where two are as common as each other, the earlier is less likely to be part of a phrase.
_CANDIDATES = "\t;|·,/"
_DOUBTFUL = {",": "comma", ";": "semicolon"}
_OTHER_SCRIPTS = re.compile("[，、；،؛]| [•·] ")
_DECLARED = re.compile(r'\A"?sep=(.)"?$', re.MULTILINE)
_PROTECTED = re.compile(r'"[^"]{0,500}"|\([^()]{0,80}\)|(?<=\d),(?=\d{3}\b)(?<!,\d,)')
_ALIGNED = re.compile(r"(?<=\S) {2,}")
_LABEL = re.compile(r"([^:：]{1,60})(?:: |：)\s*(?=\S)")
_PLACE = re.compile(r"(\d{1,2})[.):]? +(?=\S)")
_LAST_OF_SEVERAL = re.compile(r"(?:and|et|und|y) (?=\S)")
_WRAPPED = re.compile(r"""["“„«]\s?([^"“”«»]+?)\s?["”“»]|'([^']+)'|\*\*([^*]+)\*\*|`([^`]+)`""")


def text_entries(text: str, findings: Findings) -> list[Entry]:
    declared = _DECLARED.match(text)
    lines = content_lines(text[declared.end() :] if declared else text, findings)
    if len(lines) > 2 and all(_ALIGNED.search(line.text) for line in lines):
        lines = [replace(line, text=_ALIGNED.sub("\t", line.text)) for line in lines]
    if findings.choices.separator:
        separator = SEPARATORS[findings.choices.separator]
    else:
        separator = declared[1] if declared else _find_separator(lines, findings)
    signs = "·•,，、；،؛" if separator == "·" else separator
    counts = [sum(map(line.text.count, signs)) for line in lines]
    if sum(counts) > MAX_CELLS or max(counts, default=0) > MAX_ROWS:
        raise too_many_motifs()
    if separator == _WHOLE_LINES:
        lines = _without_title(lines, findings)
    rows = [Row(line.number, _cells(line.text, separator)) for line in lines]
    if not _is_running_text(lines, separator):
        return table_entries(rows, findings, Layout.GRID)
    if sum(len(row.cells) for row in rows) > 3 * MAX_ROWS:
        raise too_many_motifs()
    rows = _without_labels([_without_places(row) for row in rows if row.cells], findings)
    return table_entries(list(map(_without_and, rows)), findings, Layout.RUNNING_TEXT)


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
    elif len(lines) < 3 and lines and len(lines[-1].text.split()) >= MOTIFS_PER_CARD:
        cause = _("A card needs six motifs, and only spaces separate the words here.")
        split = replace(findings.choices, separator="space")
        option = Option(_("Make each word a motif"), "--separator space", split)
        raise Question(cause, [option], lines[-1].number)
    return _WHOLE_LINES


def _settle(sign: str, crowded: list[Line], findings: Findings) -> None:
    """A few lines have commas: "Paris, France" is one motif, but "cat, dog, hen" may be three."""

    def option(label: str, name: str) -> Option:
        return Option(label, f"--separator {name}", replace(findings.choices, separator=name))

    split = option(_("Split at “{sign}”").format(sign=sign), _DOUBTFUL[sign])
    inner = [line for line in crowded if sign in line.text.strip(f"{sign} ")]
    for line in inner:
        if line.text.strip(f"{sign} ").count(sign) > 1:
            cause = _("Is “{text}” one motif or several?").format(text=excerpt(line.text))
            raise Question(cause, [split, option(_("One motif a line"), "line")], line.number)
    if inner:
        notice = _("“{text}” was kept as one motif.").format(text=excerpt(inner[0].text))
        findings.notices.append(Notice(notice, split))


def _without_title(lines: list[Line], findings: Findings) -> list[Line]:
    """Leave out an opening line or two that a gap sets apart from a close-set list."""
    gaps = [index for index, line in enumerate(lines) if index and line.after_gap]
    if findings.choices.header is not None or not gaps or gaps[0] > 2:
        return lines
    title, rest = lines[: gaps[0]], lines[gaps[0] :]
    first = title[0].text
    in_lower_case = sum(line.text[:1].islower() for line in rest) * 2 > len(rest)
    stands_out = all(line.text[:1].isupper() for line in title) and (in_lower_case or " " in first)
    if len(gaps) * 3 > len(rest) or not (stands_out or sounds_like_title(first)):
        return lines
    findings.skip_header(first)
    findings.left_out += [line.text for line in title[1:]]
    return rest


def _cells(text: str, separator: str) -> dict[int, str]:
    if separator == _WHOLE_LINES:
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
    if '"' in text:
        delimiter = "\x1f" if separator == _WHOLE_LINES else separator
        try:
            spaced = delimiter != " "
            return next(
                csv.reader([text], delimiter=delimiter, skipinitialspace=spaced, strict=True)
            )
        except (csv.Error, ValueError):
            pass  # The quotes are part of a phrase, as in: "Jaws" poster.
    return _rejoin_brackets(text.split(separator), separator)


def _rejoin_brackets(parts: list[str], separator: str) -> list[str]:
    """Mend "bat (small, furry)", whose comma is not between motifs."""
    joined: list[str] = []
    for part in parts:
        if joined and joined[-1].count("(") > joined[-1].count(")") and _closes(part):
            joined[-1] += separator + part
        else:
            joined.append(part)
    return joined


def _closes(part: str) -> bool:
    return part.count(")") > part.count("(") and len(part) < 80


def _unwrapped(cell: str) -> str:
    if cell.startswith('="') and cell.endswith('"'):
        return cell[2:-1]  # How a spreadsheet is told that 007 is not a number.
    wrapped = _WRAPPED.fullmatch(cell)
    return next(filter(None, wrapped.groups())) if wrapped else cell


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
    if not habitual and not any(role(text) or sounds_like_title(text) for text in found):
        return rows
    findings.left_out += found
    return [
        Row(row.line, row.cells | {1: label.string[label.end() :]}) if label else row
        for row, label in zip(rows, labels, strict=True)
    ]


def _without_and(row: Row) -> Row:
    """End "kite, snail, and anchor." with a plain anchor."""
    column, last = next(reversed(row.cells.items()))
    if len(row.cells) < 3:
        return row
    if conjunction := _LAST_OF_SEVERAL.match(last):
        last = last[conjunction.end() :]
    if last.count(".") + last.count("。") == 1:
        last = last.rstrip(".。")
    return Row(row.line, row.cells | {column: last})
