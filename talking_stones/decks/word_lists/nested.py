"""Word lists in YAML or JSON. A tree of any shape becomes a table, with a column a field."""

from collections import Counter

from talking_stones.decks.tree import Fields, Items, Node, Word
from talking_stones.decks.word_lists.candidates import Findings, Row
from talking_stones.decks.word_lists.columns import Layout, read_table
from talking_stones.decks.word_lists.headings import Role, role, says
from talking_stones.rules.cards import MOTIFS_PER_CARD
from talking_stones.text.i18n import _

_MOST_CLUES = 10


def read_tree(tree: Node, findings: Findings) -> None:
    table = _Table(findings)
    table.walk(tree, "")
    header = Row(tree.line, {number: name for name, number in table.columns.items()})
    read_table([header, *table.rows], findings, table.layout)


class _Table:
    def __init__(self, findings: Findings) -> None:
        self.findings, self.layout = findings, Layout.SECTIONS
        self.columns: dict[str, int] = {}
        self.rows: list[Row] = []

    def walk(self, node: Node, field: str, *, repeated: bool = False) -> None:
        if isinstance(node, Word):
            self._add(node.line, {field: node.text})
        elif isinstance(node, Items):
            self._list(node, field)
        elif not repeated and _is_keyed_by_words(node):
            self._keyed(node)
        else:
            self._record(node, field, repeated)

    def _add(self, line: int, texts: dict[str, str]) -> None:
        cells = {
            self.columns.setdefault(name.casefold(), len(self.columns) + 1): text.strip()
            for name, text in texts.items()
            if text.strip()
        }
        self.rows.append(Row(line, cells))

    def _list(self, node: Items, field: str) -> None:
        lists = [item for item in node.items if isinstance(item, Items)]
        grid = [[cell.text.strip() for cell in i.items if isinstance(cell, Word)] for i in lists]
        flat = sum(map(len, grid)) == sum(len(item.items) for item in lists)
        is_table = flat and (not self.rows or len(set(map(len, grid))) == 1)
        if is_table and len(lists) == len(node.items) > 1 and self.layout is Layout.SECTIONS:
            cells = ({c: text for c, text in enumerate(texts, 1) if text} for texts in grid)
            rows = [Row(item.line, row) for item, row in zip(lists, cells, strict=True)]
            return read_table(rows, self.findings, Layout.RUNNING_TEXT)
        pairs = [item for item in node.items if isinstance(item, Fields) and len(item.values) == 1]
        merged = {key: value for pair in pairs for key, value in pair.values.items()}
        distinct = len(merged) == len(pairs)
        if distinct and len(pairs) == len(node.items) and Word not in map(type, merged.values()):
            lines = {key: pair.line for pair in pairs for key in pair.values}
            return self.walk(Fields(node.line, merged, lines), field)
        for item in node.items:
            self.walk((distinct and _phrase(item)) or item, field, repeated=len(node.items) > 1)
        return None

    def _keyed(self, node: Fields) -> None:
        """The keys may be categories, or the words to guess with clues under them."""
        sizes = [len(value.items) for value in node.values.values() if isinstance(value, Items)]
        are_categories = sum(sizes) > len(node.values) * max(_MOST_CLUES, len(node.values))
        for key, value in node.values.items():
            if are_categories:
                self.findings.note(node.key_lines[key], key)
            else:
                self.layout = Layout.RECORDS
                self._add(node.key_lines[key], {_("before the colon"): key})
            self.walk(value, _("after the colon"), repeated=True)

    def _record(self, node: Fields, field: str, repeated: bool) -> None:
        words = {key: value for key, value in node.values.items() if isinstance(value, Word)}
        named = any(role(key) in (Role.WORDS, Role.MAYBE_WORDS) for key in words)
        if words and (repeated or (field and named and len(words) == len(node.values))):
            self.layout = Layout.RECORDS
            self._add(node.line, {key: word.text for key, word in words.items()})
            words = {}
        for key, word in words.items():
            if role(key) is Role.WORDS:  # "words: kite, snail", without any brackets.
                for text in word.text.replace("\n", ",").split(","):
                    self._add(word.line, {key: text})
            elif not field and says("{name}", key):
                self.findings.name = word.text
            else:
                self.findings.note(word.line, word.text)
        for key, value in node.values.items():
            if not isinstance(value, Word):
                self.walk(value, field if role(field) is Role.WORDS and not repeated else key)


def _is_keyed_by_words(node: Fields) -> bool:
    """Whether the keys are enough for a card, and stand over values of one kind."""
    kinds = Counter(map(type, node.values.values()))
    usual = max(kinds, key=kinds.__getitem__, default=Word)
    named = (value for key, value in node.values.items() if role(key) is Role.WORDS)
    return kinds[usual] >= MOTIFS_PER_CARD and all(type(value) is usual for value in named)


def _phrase(item: Node) -> Word | None:
    """To YAML, "Star Wars: A New Hope" is a name with a value."""
    if isinstance(item, Fields) and len(item.values) == 1:
        ((key, value),) = item.values.items()
        if isinstance(value, Word):
            bare = key.isdecimal() or role(key) in (Role.WORDS, Role.MAYBE_WORDS)
            return Word(
                item.line, value.text if bare else f"{key}: {value.text}".removesuffix(": ")
            )
    return None
