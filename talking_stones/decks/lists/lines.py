"""The lines of a typed list, without their bullets, numbering, comments and headings."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from talking_stones.decks.faults import too_many_motifs
from talking_stones.decks.limits import MAX_ROWS
from talking_stones.decks.lists.findings import Findings

_COMMENT = re.compile(r'"?(#(?![\d,;\t|]|"[,;\t])|//|<!--)')
_HASHTAG = re.compile(r'"?#\w')
_END_COMMENT = re.compile(r"[ \t](#|//) ")
_RULE = re.compile(r"[-=_*~+|:─—.` \t]{3,}")
_BULLET = re.compile(r"(?:[-*+–—>] *\s|[•◦▪▫‣⁃·●○■□☐☑✓✔→・\uf0b7]\s*|\[[ xX]?\]\s+){1,3}")
_TIGHT_BULLET = re.compile(r"[-*–](?=[^\W\d])(?!.*\*$)")
_NUMBERING = re.compile(
    r"(?:\d{1,5}(?:\.\d{1,3}){0,3}[.)]{1,2}(?!\d)|\d{1,5}(?::\s| [-–] |[、．）])|\(\d{1,5}\)"
    r"|[a-z]\)\s|[①-⑳])\s*(?=\S)"
)
_BARE_NUMBER = re.compile(r"#?(\d{1,5}) +(?=\S)")
_SECTION = re.compile(r"[^,;\t]*[:：]|\[[^,;]*\]|==.*==|--.*--|(?i:card|carte|karte|carta) \d+")
_BOLD = re.compile(r"\*\*[^*]+\*\*:?")
_QUOTED_SPAN = 10


@dataclass(frozen=True, slots=True)
class Line:
    number: int
    text: str
    indent: int = 0
    marked: bool = False
    """It had a bullet or a number in front."""
    after_gap: bool = False


def content_lines(text: str, findings: Findings) -> list[Line]:
    lines = _without_marks(_without_comments(text, findings))
    bulleted = sum(line.marked for line in lines) * 2 >= len(lines)
    kept, block_titles = [], _block_titles(lines)
    for index, line in enumerate(lines):
        if index in block_titles or _is_heading(line, lines[index + 1 : index + 3], bulleted):
            findings.left_out.append(line.text)
        else:
            kept.append(line)
    return kept


def _without_comments(text: str, findings: Findings) -> list[Line]:
    physical = text.split("\n")
    lines: list[Line] = []
    index, after_gap = 0, False
    while index < len(physical):
        raw, number = physical[index], index + 1
        index += 1
        bare = raw.strip()
        if not bare or _COMMENT.match(bare):
            after_gap = after_gap or not bare
            if _HASHTAG.match(bare):
                findings.left_out.append(bare)
        elif _RULE.fullmatch(bare):
            if _underlines(bare, number, lines):
                findings.left_out.append(lines.pop().text)
        else:
            rest = _rest_of_quoted_cell(raw, physical[index : index + _QUOTED_SPAN])
            index += len(rest)
            whole = " ".join([raw, *rest])
            if '"' not in whole:
                whole = _END_COMMENT.split(whole, maxsplit=1)[0]
            indent = len(raw.expandtabs(4)) - len(raw.expandtabs(4).lstrip())
            # A tab at the start may be an empty first cell, so it stays.
            lines.append(Line(number, whole.strip(" "), indent, after_gap=after_gap))
            after_gap = False
            if len(lines) > MAX_ROWS:
                raise too_many_motifs(number)
    return lines


def _underlines(rule: str, number: int, above: list[Line]) -> bool:
    """A row of dashes right under a line that stands alone makes that line a title."""
    if not above or above[-1].number != number - 1 or set(rule) - set("-=~"):
        return False
    alone = len(above) == 1 or above[-1].after_gap
    return alone and not re.search("[,;\t|]", above[-1].text)


def _rest_of_quoted_cell(line: str, following: list[str]) -> list[str]:
    """The further lines of a CSV cell that has line breaks in it."""
    if line.count('"') % 2 and re.search(r'(^|[,;\t|]) ?"', line):
        for count, later in enumerate(following, 1):
            if later.count('"') % 2:
                return following[:count] if re.search(r'"([,;\t|]|$)', later) else []
    return []


def _without_marks(lines: list[Line]) -> list[Line]:
    lines = _strip(lines, _BULLET, at_least=1)
    lines = _strip(lines, _TIGHT_BULLET, at_least=max(2, len(lines) // 2))
    # One numbered line among plain ones is a name, such as "1. FC Köln".
    lines = _strip(lines, _NUMBERING, at_least=2)
    numbers = [int(found[1]) for line in lines if (found := _BARE_NUMBER.match(line.text))]
    counted = sum(later == earlier + 1 for earlier, later in pairwise(numbers))
    if counted >= max(2, len(lines) // 2):
        lines = _strip(lines, _BARE_NUMBER, at_least=1)
    return lines


def _strip(lines: list[Line], mark: re.Pattern[str], at_least: int) -> list[Line]:
    found = [mark.match(line.text.lstrip()) for line in lines]
    if sum(map(bool, found)) < at_least:
        return lines
    return [
        replace(line, text=match.string[match.end() :], marked=True) if match else line
        for line, match in zip(lines, found, strict=True)
    ]


def _block_titles(lines: list[Line]) -> set[int]:
    """Where every block opens with a line in more capitals than the next, those are its titles."""
    starts = [index for index, line in enumerate(lines) if line.after_gap or not index]
    blocks = [lines[start:end] for start, end in pairwise([*starts, len(lines)])]

    def is_titled(block: list[Line]) -> bool:
        if len(block) < 3 or re.search("[,;\t|]", block[0].text):
            return False
        title, first = block[0].text, block[1].text
        return (title.isupper() and not first.isupper()) or (
            title[:1].isupper() and first.islower()
        )

    return set(starts) if len(blocks) > 1 and all(map(is_titled, blocks)) else set()


def _is_heading(line: Line, below: list[Line], bulleted: bool) -> bool:
    text = line.text.strip()
    if _SECTION.fullmatch(text):
        return True
    if not below:
        return bulleted and not line.marked and text.endswith((".", "!", "?"))
    opens_block = not line.marked and (line.after_gap or line.number == 1)
    if opens_block and _BOLD.fullmatch(text) and not _BOLD.fullmatch(below[0].text):
        return True
    if below[0].marked:
        if line.marked:
            return below[0].indent > line.indent + 1
        return bulleted and (opens_block or text[:1].isupper())
    children = len(below) == 2 and below[0].indent == below[1].indent > line.indent + 1
    return children and not re.search("[,;\t|]", text)
