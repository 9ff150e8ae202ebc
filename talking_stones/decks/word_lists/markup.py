"""HTML as lines. Libraries make HTML of Markdown and of Word documents too."""

import re
from dataclasses import replace
from html.parser import HTMLParser
from itertools import zip_longest

from talking_stones.decks.faults import check_rows, too_deep, too_much_markup
from talking_stones.decks.limits import MAX_DOCUMENT_TAGS, MAX_NESTING, MAX_ROWS
from talking_stones.decks.word_lists.headings import Role, role
from talking_stones.decks.word_lists.lines import Line, typed_lines

_TAGGED = re.compile(r"</\w+>|<br\b|<img\b|&#?\w{2,8};", re.IGNORECASE)
_WIKI_LINK = re.compile(r"\[\[(?:[^\[\]|]*\|)?([^\[\]|]+)\]\]")
# Python's parser raises on these. A space makes "<![if …]>" the comment that a browser sees.
_UNPARSED = re.compile(r"(<!(?=\[)|&(?=#\d{9}))")
_NESTED = ("ul", "ol", "blockquote", "table")
_NOTES = {"h1", "h2", "h3", "h4", "h5", "h6", "title", "caption", "nav", "footer"}
_BESIDE_WORDS = (Role.HINT, Role.ALSO, Role.OTHER)
_BLOCKS = {"p", "div", "li", "tr", "br", "dt", "dd", "pre", "option", "ul", "ol", "table", *_NOTES}


def markdown_lines(text: str) -> list[Line]:
    from markdown_it import MarkdownIt
    from mdit_py_plugins.front_matter import front_matter_plugin

    typed_lines(text)  # This refuses a list with too many lines much sooner than the parser.
    if text.count("\n") > 2 * MAX_ROWS or sum(map(text.count, "[*_`|<>&+-")) > MAX_DOCUMENT_TAGS:
        raise too_much_markup()
    # An underline would make a heading of every word above it. `content_lines` handles it.
    parser = MarkdownIt("js-default", {"breaks": True}).disable("lheading").use(front_matter_plugin)
    tokens, front = parser.parse(_WIKI_LINK.sub(r"\1", text)), []
    for token in tokens:
        if token.type == "front_matter":
            front = [Line(n, f"# {note}") for n, note in enumerate(token.content.split("\n"), 2)]
        elif token.map:
            token.attrSet("data-line", token.map[0] + 1)
    return front + html_lines(parser.renderer.render(tokens, parser.options, {}), numbered=True)


def html_lines(html: str, *, numbered: bool = False) -> list[Line]:
    if html.count("<") > MAX_DOCUMENT_TAGS:
        raise too_much_markup()
    page = _Page(numbered)
    page.feed(_UNPARSED.sub(r"\1 ", html) + "<p>")
    return page.lines


def without_tags(line: Line) -> Line:
    """A flash card's "<b>owl</b>" is "owl". "R&D <lab>" is not HTML, and stays."""
    if not _TAGGED.search(line.text):
        return line
    cells = (" ".join(part.text for part in html_lines(cell)) for cell in line.text.split("\t"))
    return replace(line, text="\t".join(cell.replace("**", "") for cell in cells))


class _Page(HTMLParser):
    """Writes a page as it would be typed: # before a heading, tabs between cells."""

    def __init__(self, numbered: bool) -> None:
        super().__init__()
        self.lines: list[Line] = []
        self._numbered, self._number = numbered, 0
        self._open = dict.fromkeys([*_NOTES, *_NESTED, "script", "style", "pre"], 0)
        self._parts: list[str] = []
        self._tags: set[str] = set()
        self._in_row = self._gap = False
        self._roles: list[Role | None] = []
        """What the first row of the table calls each column."""

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._divide(tag, 1)
        if self._numbered and not self._parts:
            self._number = int(dict(attrs).get("data-line") or self._number + (tag == "br"))
        if tag in ("td", "th") and self._tags & {"td", "th"}:
            self._parts.append("\t")
        self._tags.add(tag)

    def handle_endtag(self, tag: str) -> None:
        self._gap |= tag == "p" and "p" in self._tags and not self._parts
        self._divide(tag, -1)

    def handle_data(self, data: str) -> None:
        if self._open["pre"]:
            self.lines += [Line(self._number + t.number, t.text) for t in typed_lines(data)]
        elif not (self._open["script"] or self._open["style"]) and (self._parts or data.strip()):
            self._number = self._number if self._numbered or self._parts else self.getpos()[0]
            self._parts.append(re.sub(r"\s+" if self._in_row else "\n", " ", data))

    def _divide(self, tag: str, step: int) -> None:
        if tag in ("tr", "table") or (tag in _BLOCKS and not self._in_row):
            self._end_line()
            self._in_row = tag == "tr" and step > 0
        elif tag in _BLOCKS and self._parts:
            self._parts.append("\n")
        if tag == "table":
            self._roles = []
        if tag in self._open:
            self._open[tag] = max(0, self._open[tag] + step)
        if tag in _NESTED and sum(map(self._open.__getitem__, _NESTED)) > MAX_NESTING:
            raise too_deep(self._number or 1)

    def _end_line(self) -> None:
        text, tags = "".join(self._parts), self._tags
        self._parts, self._tags = [], set()
        cells = [list(filter(None, map(str.strip, cell.split("\n")))) for cell in text.split("\t")]
        if self._in_row and not self._roles:
            self._roles = [role(" ".join(cell)) for cell in cells]
        for row in filter(str.strip, self._rows(cells)):
            self._add_line(row, tags)

    def _rows(self, cells: list[list[str]]) -> list[str]:
        """Cells may hold lists, a word a line. A break in a hint, or a stray one, is a space."""
        notes = {at for at, named in enumerate(self._roles) if named in _BESIDE_WORDS}
        heights = [len(cell) for at, cell in enumerate(cells) if cell and at not in notes]
        if not heights or (min(heights) == 1 and max(heights) < 3):
            return ["\t".join(map(" ".join, cells))]
        if any(self._roles):
            return list(map("\t".join, zip_longest(*cells, fillvalue="")))
        return [line for cell in cells for line in cell]

    def _add_line(self, text: str, tags: set[str]) -> None:
        depth = self._open["ul"] + self._open["ol"]
        unnamed = "th" in tags and "td" not in tags and not any(map(role, text.split("\t")))
        bold = tags & {"b", "strong"} and not depth and not self._in_row
        if unnamed or any(self._open[tag] for tag in _NOTES):
            text = f"# {text}"
        elif bold:
            text = f"**{text}**"
        jumped = self._numbered and self.lines and self._number > self.lines[-1].number + 1
        gap, self._gap = bool(self._gap or bold or jumped), False
        self.lines.append(Line(self._number, text, max(0, depth - 1) * 2, depth > 0, gap))
        check_rows(len(self.lines), self._number)
