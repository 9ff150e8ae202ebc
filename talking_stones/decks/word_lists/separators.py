"""Finding out what separates the motifs in a text."""

import re
from dataclasses import replace

from talking_stones.decks.faults import excerpt
from talking_stones.decks.word_lists.candidates import Findings
from talking_stones.decks.word_lists.choices import SEPARATORS, Notice, Option, Question
from talking_stones.decks.word_lists.lines import Line
from talking_stones.rules.cards import MOTIFS_PER_CARD
from talking_stones.text.i18n import _

# Where two are as common as each other, the earlier is less likely to be part of a phrase.
_CANDIDATES = "\t;|·,/"
_DOUBTFUL = {",": "comma", ";": "semicolon"}
OTHER_SCRIPTS = re.compile("[，、；،؛]| [•·] ")
_PROTECTED = re.compile(r'"[^"]{0,500}"|\([^()]{0,80}\)|(?<=\d),(?=\d{3}\b)(?<!,\d,)')
_ALIGNED = re.compile(r"(?<=\S) {2,}")
_DESCRIBED = re.compile(
    r"\A([^,;\t|·]{1,70}?)(?: [-–—] |: | ?(?:=>?|->|→) ?)(?=[^,;\t|·]*+(,[^,]*+)?$)"
)
_RUN_ON = re.compile(r"(?<=[^\s,;·|]) (?=\d{1,2}[.)] )")


def option(name: str, findings: Findings) -> Option:
    label = {
        "line": _("One motif a line"),
        "space": _("Make each word a motif"),
        "tab": _("Split at tabs"),
    }.get(name, _("Split at “{sign}”").format(sign=SEPARATORS[name]))
    answer = replace(findings.choices, separator=name, columns=frozenset())
    return Option(label, f"--separator {name}", answer)


def made_plain(lines: list[Line]) -> list[Line]:
    """Put a tab or a dot where only spacing, a dash or numbering divides the lines."""
    if len(lines) > 2 and all(_ALIGNED.search(line.text) for line in lines):
        return [replace(line, text=_ALIGNED.sub("\t", line.text)) for line in lines]
    described = sum(bool(_DESCRIBED.match(line.text)) for line in lines)
    if len(lines) > 2 and described > len(lines) * 0.75:
        return [replace(line, text=_DESCRIBED.sub("\\1\t", line.text, 1)) for line in lines]
    if all(len(_RUN_ON.findall(line.text)) > 2 for line in lines):
        return [replace(line, text=_RUN_ON.sub(" · ", line.text)) for line in lines]
    return lines


def find(lines: list[Line], findings: Findings) -> str:
    bare = [OTHER_SCRIPTS.sub("·", _PROTECTED.sub("x", line.text)).strip() for line in lines]
    # A slash or a dot only separates with room around it: "AC/DC" and "col·legi" are words.
    signs = {sign: " / " if sign == "/" else sign for sign in _CANDIDATES}
    uses = {sign: sum(spelt in text for text in bare) for sign, spelt in signs.items()}
    best = max(uses, key=uses.__getitem__)
    if uses[best] and uses[best] * 2 >= len(lines):
        return best
    crowded = [line for line, text in zip(lines, bare, strict=True) if signs[best] in text]
    if crowded and best in _DOUBTFUL:
        _settle(best, crowded, findings)
    elif (crowded and best == "\t") or any(OTHER_SCRIPTS.search(line.text) for line in crowded):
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
    raise Question(cause, [option(name, findings), option("line", findings)], line.number)


def _settle(sign: str, crowded: list[Line], findings: Findings) -> None:
    """A few lines have commas: "Paris, France" is one motif, but "cat, dog, hen" may be three."""
    inner = [line for line in crowded if sign in line.text.strip(f"{sign} ")]
    for line in inner:
        if line.text.strip(f"{sign} ").count(sign) > 1:
            _ask(_DOUBTFUL[sign], line, findings)
    if inner:
        notice = _("“{text}” was kept as one motif.").format(text=excerpt(inner[0].text))
        findings.notices.append(Notice(notice, option(_DOUBTFUL[sign], findings)))
