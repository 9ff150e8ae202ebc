"""Word lists in YAML or JSON, of whatever shape."""

from talking_stones.decks.lists.columns import Layout, table_entries
from talking_stones.decks.lists.findings import Candidate, Findings, Row
from talking_stones.decks.lists.headings import Role, role
from talking_stones.decks.tree import Fields, Items, Node, Word

_NAME_KEYS = ("name", "title", "nom", "titre", "titel", "nombre", "título")


def nested_entries(tree: Node, findings: Findings) -> list[Candidate]:
    if isinstance(tree, Fields) and not _is_flat(tree):
        names = (node for key, node in tree.values.items() if key.casefold() in _NAME_KEYS)
        findings.name = next((node.text for node in names if isinstance(node, Word)), None)
    return _entries(tree, findings)


def _entries(node: Node, findings: Findings) -> list[Candidate]:
    if isinstance(node, Word):
        return [Candidate(node.line, node.text)]
    if isinstance(node, Items):
        return _list_entries(node, findings)
    if _is_flat(node):
        return _pair_entries(node, findings)
    return _section_entries(node, findings)


def _is_flat(node: Items | Fields) -> bool:
    children = node.items if isinstance(node, Items) else node.values.values()
    return all(isinstance(child, Word) for child in children)


def _list_entries(node: Items, findings: Findings) -> list[Candidate]:
    records = [item for item in node.items if isinstance(item, Fields) and _is_record(item)]
    if records and len(records) == len(node.items):
        return table_entries(_as_table(records), findings, Layout.RECORDS)
    lists = [item for item in node.items if isinstance(item, Items) and _is_flat(item)]
    if len(lists) == len(node.items) > 1:
        rows = [Row(row.line, dict(enumerate(_texts(row), 1))) for row in lists]
        filled = [Row(line, {c: text for c, text in cells.items() if text}) for line, cells in rows]
        return table_entries(filled, findings, Layout.RUNNING_TEXT)
    entries = []
    for item in node.items:
        if isinstance(item, Fields) and _is_record(item):
            entries += table_entries(_as_table([item]), findings, Layout.RECORDS)
        elif isinstance(item, Fields) and _is_flat(item) and len(item.values) == 1:
            entries.append(_phrase_with_colon(item))
        else:
            entries += _entries(item, findings)
    return entries


def _texts(row: Items) -> list[str]:
    return [item.text.strip() for item in row.items if isinstance(item, Word)]


def _is_record(node: Fields) -> bool:
    """Whether `node` describes one motif, as {"word": "kite", "tags": ["toy"]} does."""
    words = {role(key) for key, value in node.values.items() if isinstance(value, Word)}
    lists = {role(key) for key, value in node.values.items() if not isinstance(value, Word)}
    if Role.WORDS in words:
        return True
    if lists - {Role.OTHER}:
        return False
    return Role.MAYBE_WORDS in words or len(node.values) > 1


def _as_table(records: list[Fields]) -> list[Row]:
    columns: dict[str, int] = {}
    rows = []
    for record in records:
        cells = {
            columns.setdefault(key.casefold(), len(columns) + 1): value.text.strip()
            for key, value in record.values.items()
            if isinstance(value, Word) and value.text.strip()
        }
        rows.append(Row(record.line, cells))
    return [Row(records[0].line, {column: key for key, column in columns.items()}), *rows]


def _phrase_with_colon(pair: Fields) -> Candidate:
    """To YAML, "Star Wars: A New Hope" is a name with a value."""
    ((key, value),) = pair.values.items()
    rest = value.text if isinstance(value, Word) else ""
    return Candidate(pair.line, rest if key.isdecimal() else f"{key}: {rest}".removesuffix(": "))


def _pair_entries(node: Fields, findings: Findings) -> list[Candidate]:
    """Numbered words, words with their notes, or "words: kite, snail" without any brackets."""
    pairs = [(key, value) for key, value in node.values.items() if isinstance(value, Word)]
    if named := [value for key, value in pairs if role(key) is Role.WORDS]:
        return [
            Candidate(v.line, text) for v in named for text in v.text.replace("\n", ",").split(",")
        ]
    rows = [
        Row(value.line, {c: text for c, text in ((1, key), (2, value.text)) if text.strip()})
        for key, value in pairs
    ]
    return table_entries(rows, findings, Layout.GRID)


def _section_entries(node: Fields, findings: Findings) -> list[Candidate]:
    """The list called "words" if there is one, and otherwise each category in turn."""
    sections = {key: value for key, value in node.values.items() if not isinstance(value, Word)}
    wanted = (
        [key for key in sections if role(key) is Role.WORDS]
        or [key for key in sections if role(key) is not Role.OTHER or not _is_flat(sections[key])]
        or list(sections)
    )
    chosen = set(wanted)
    findings.left_out += [key for key in sections if key not in chosen]
    mappings = (section for key in wanted if isinstance(section := sections[key], Fields))
    records = [section for section in mappings if _is_record(section) or _is_flat(section)]
    if len(records) == len(wanted) > 1:
        table = _as_table(records)
        roles = set(map(role, table[0].cells.values()))
        if roles & {Role.WORDS, Role.MAYBE_WORDS}:
            return table_entries(table, findings, Layout.RECORDS)
        if any(roles):  # In {"kite": {"level": 1}} the motif is the name of its record.
            return [Candidate(node.key_lines[key], key) for key in wanted]
    return [entry for key in wanted for entry in _entries(sections[key], findings)]
