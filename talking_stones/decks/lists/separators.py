"""Finding out what separates the motifs in a text."""

import re
from dataclasses import replace

from talking_stones.decks.choices import SEPARATORS, Notice, Option, Question
from talking_stones.decks.faults import excerpt
from talking_stones.decks.lists.findings import Findings
from talking_stones.decks.lists.lines import Line
from talking_stones.rules.stones.cards import MOTIFS_PER_CARD
from talking_stones.text.i18n import _

WHOLE_LINES = SEPARATORS["line"]
# Where two are as common as each other, the earlier is less likely to be part of a phrase.
_CANDIDATES = "\t;|·,/"
_DOUBTFUL = {",": "comma", ";": "semicolon"}
OTHER_SCRIPTS = re.compile("[，、；،؛]| [•·] ")
_PROTECTED = re.compile(r'"[^"]{0,500}"|\([^()]{0,80}\)|(?<=\d),(?=\d{3}\b)(?<!,\d,)')
_ALIGNED = re.compile(r"(?<=\S) {2,}")
_DESCRIBED = re.compile(r"\A([^,;\t|·]{1,70}?)(?: [-–—] |: )(?=[^,;\t|·]*+(,[^,]*+)?$)")
_RUN_ON = re.compile(r"(?<=[^\s,;·|]) (?=\d{1,2}[.)] )")


def separating(label: str, name: str, findings: Findings) -> Option:
    return Option(label, f"--separator {name}", replace(findings.choices, separator=name))


def with_plain_separators(lines: list[Line]) -> list[Line]:
    """Put a tab or a dot where only spacing, a dash or numbering divides the lines."""
    if len(lines) > 2 and all(_ALIGNED.search(line.text) for line in lines):
        return [replace(line, text=_ALIGNED.sub("\t", line.text)) for line in lines]
    if len(lines) > 2 and all(_DESCRIBED.match(line.text) for line in lines):
        return [replace(line, text=_DESCRIBED.sub("\\1\t", line.text, 1)) for line in lines]
    if all(len(_RUN_ON.findall(line.text)) > 2 for line in lines):
        return [replace(line, text=_RUN_ON.sub(" · ", line.text)) for line in lines]
    return lines


def find_separator(lines: list[Line], findings: Findings) -> str:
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
    elif len(lines) < 3 and lines and len(lines[-1].text.split()) >= MOTIFS_PER_CARD:
        cause = _("A card needs six motifs, and only spaces separate the words here.")
        option = separating(_("Make each word a motif"), "space", findings)
        raise Question(cause, [option], lines[-1].number)
    return WHOLE_LINES


def _settle(sign: str, crowded: list[Line], findings: Findings) -> None:
    """A few lines have commas: "Paris, France" is one motif, but "cat, dog, hen" may be three."""
    split = separating(_("Split at “{sign}”").format(sign=sign), _DOUBTFUL[sign], findings)
    inner = [line for line in crowded if sign in line.text.strip(f"{sign} ")]
    for line in inner:
        if line.text.strip(f"{sign} ").count(sign) > 1:
            cause = _("Is “{text}” one motif or several?").format(text=excerpt(line.text))
            keep = separating(_("One motif a line"), "line", findings)
            raise Question(cause, [split, keep], line.number)
    if inner:
        notice = _("“{text}” was kept as one motif.").format(text=excerpt(inner[0].text))
        findings.notices.append(Notice(notice, split))
