"""The one reader: any file or pasted text becomes a deck, with an account of how."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from talking_stones.decks.dealing import deal
from talking_stones.decks.deck_file import faulty_drawings, is_deck_file, load_deck
from talking_stones.decks.faults import DeckProblem, examples, in_source
from talking_stones.decks.files import read_bytes
from talking_stones.decks.limits import MAX_MOTIF_LENGTH
from talking_stones.decks.motifs import tidy
from talking_stones.decks.tree import Malformed, Node, Word, parse_json, parse_yaml
from talking_stones.decks.word_lists.archives import (
    MAX_BYTES_WITH_PICTURES,
    Office,
    office_kind,
    without_pictures,
)
from talking_stones.decks.word_lists.candidates import (
    Candidate,
    Column,
    LeftOut,
    settle,
    texts_left_out,
)
from talking_stones.decks.word_lists.choices import Choices, Notice, Option, Question
from talking_stones.decks.word_lists.encodings import decode, mended
from talking_stones.decks.word_lists.findings import Findings
from talking_stones.decks.word_lists.headings import Role, role
from talking_stones.decks.word_lists.lines import Line, typed_lines
from talking_stones.decks.word_lists.markup import (
    document_lines,
    html_lines,
    markdown_lines,
    without_tags,
)
from talking_stones.decks.word_lists.nested import read_tree
from talking_stones.decks.word_lists.plain import read_lines
from talking_stones.decks.word_lists.workbook import read_workbook
from talking_stones.rules.stones.cards import MOTIFS_PER_CARD, Deck
from talking_stones.text.fonts import missing_characters
from talking_stones.text.i18n import _, ngettext

SUFFIXES = (
    ".txt", ".csv", ".tsv", ".xlsx", ".xls", ".ods", ".docx", ".yaml", ".yml", ".json", ".jsonl",
    ".md", ".markdown", ".html", ".htm",
)  # fmt: skip
"""What a file list should offer. The reader itself tries any file."""

_OPENS_LIKE_HTML = re.compile(r"\s*<(!doctype|html|head|body|meta|ul|ol|li|table)\b", re.IGNORECASE)
_LOOKS_LIKE_MARKDOWN = re.compile(r"\A---\n\w+:|\w\]\(\S|(?:^|\s)\[\[[^\W\d][^,\n]{0,80}\]\]")
_OPENS_LIKE_JSON = re.compile(r'\s*(\{|\[\s*["\[{])')
_YAML_KEY = re.compile(r"^(\w+):[ ]*(?:\[|\n[ ]*- |\n\n[ ]*- )", re.MULTILINE)
_OUR_FORMAT = re.compile(r"^(format: \d|[ -]+motifs:)", re.MULTILINE)


@dataclass(frozen=True)
class Reading:
    """Everything for a preview. Nothing has been stored."""

    deck: Deck
    notices: tuple[Notice, ...]
    duplicates: int = 0
    topped_up: int = 0
    found: tuple[Candidate, ...] = ()
    """Every entry of a word list, taken or left out. Empty for a deck file."""
    columns: tuple[Column, ...] = ()
    separators: tuple[Option, ...] = ()
    """The ways in which its lines could be divided."""
    faulty_drawings: tuple[str, ...] = ()
    """They are among the notices too."""


@dataclass(frozen=True)
class Source:
    """A file's or the clipboard's content, held so that a question can be answered later."""

    name: str
    data: bytes

    @classmethod
    def from_file(cls, path: Path) -> "Source":
        with in_source(str(path)):
            data = read_bytes(path)
        # It may be only its pictures that make a file long.
        with suppress(OSError):
            if len(data) < path.stat().st_size <= MAX_BYTES_WITH_PICTURES:
                data = path.read_bytes()
        return cls(str(path), data)

    @classmethod
    def from_text(cls, text: str) -> "Source":
        return cls(_("Pasted words"), text.encode(errors="ignore"))


def read(source: Source, choices: Choices | None = None) -> Reading:
    """Raises Question where the player must choose, and DeckProblem where the file is at fault."""
    findings = Findings(choices or Choices())
    name = _deck_name(PurePath(source.name).stem)
    with in_source(source.name):
        data = without_pictures(source.data)
        suffix, office = PurePath(source.name).suffix.lower(), office_kind(data)
        if office is Office.WORKBOOK:
            read_workbook(data, findings)
            return _reading(findings.found, name, findings)
        if office is Office.DOCUMENT:
            read_lines(document_lines(data), findings)
        else:
            text = _text(data, findings)
            tree = _tree(text, suffix)
            if tree is None or isinstance(tree, Word):
                read_lines(list(map(without_tags, _lines(text, suffix))), findings)
            elif is_deck_file(tree):
                deck = load_deck(tree, name)
                faults = tuple(map(str, faulty_drawings(tree, source.name)))
                notices = (*findings.notices, *font_notices(deck), *map(Notice, faults))
                return Reading(deck, notices, faulty_drawings=faults)
            else:
                read_tree(tree, findings)
        return _reading(sorted(findings.found, key=lambda found: found.line), name, findings)


def font_notices(deck: Deck) -> list[Notice]:
    motifs = [motif for card in deck.cards for motif in card.motifs]
    texts = [deck.name, *(t for m in motifs for t in (m.text, m.hint, m.also) if t)]
    missing = missing_characters("".join(texts))
    if not missing:
        return []
    lacking = set(missing)
    text = _(
        "No font on this computer has {characters}, so these cannot be shown properly: {examples}"
    ).format(
        characters=examples([f"U+{ord(char):04X}" for char in missing]),
        examples=examples([text for text in texts if not lacking.isdisjoint(text)]),
    )
    return [Notice(text)]


def _deck_name(text: str) -> str:
    return tidy(tidy(text)[:MAX_MOTIF_LENGTH]) or _("My cards")


def _text(data: bytes, findings: Findings) -> str:
    text, notices = decode(data, findings.choices)
    # A deck file must come back exactly as it was written.
    text, repairs = (text, []) if _OUR_FORMAT.search(text) else mended(text)
    findings.notices += notices + repairs
    return _without_chat(text, findings)


def _without_chat(text: str, findings: Findings) -> str:
    """Of a message with fenced blocks, keep the blocks, each on its own line numbers."""
    parts = re.split(r"^```[\w ]*$", text, flags=re.MULTILINE)
    outside = "".join(
        part if i % 2 == 0 else "\n" * part.count("\n") for i, part in enumerate(parts)
    )
    if len(parts) < 3 or len(re.findall(r"^[-*] ", outside, re.MULTILINE)) >= MOTIFS_PER_CARD:
        return text
    for line in typed_lines(outside):
        findings.note(line.number, line.text)
    return "".join(part if i % 2 else "\n" * part.count("\n") for i, part in enumerate(parts))


def _lines(text: str, suffix: str) -> list[Line]:
    if suffix in (".html", ".htm") or _OPENS_LIKE_HTML.match(text):
        return html_lines(text)
    if suffix in (".md", ".markdown") or _LOOKS_LIKE_MARKDOWN.search(text):
        return markdown_lines(text)
    return typed_lines(text)


def _tree(text: str, suffix: str) -> Node | None:
    """None for plain text and tables. A file's suffix decides; failing that, its looks do."""
    if suffix in (".yaml", ".yml"):
        return parse_yaml(text)
    if text.startswith("[[") and text[2:3].isalpha():
        return None  # A notes app's link.
    if suffix in (".json", ".jsonl") or _OPENS_LIKE_JSON.match(text):
        return parse_json(text)
    if _OUR_FORMAT.search(text):
        return parse_yaml(text)
    bracketed = text.strip().startswith("[") and text.strip().endswith("]") and "," in text
    if bracketed or any(role(key) is Role.WORDS for key in _YAML_KEY.findall(text)):
        with suppress(Malformed):
            return parse_yaml(text)
    return None


def _reading(found: list[Candidate], name: str, findings: Findings) -> Reading:
    found, motifs = settle(found, findings.choices)
    notices = list(dict.fromkeys(findings.notices))
    notes = texts_left_out(found, LeftOut.NOTE)
    take_notes = Option(_("Take them"), "--take-notes", replace(findings.choices, notes=True))
    if notes:
        text = ngettext(
            "{count} heading or note was left out: {examples}",
            "{count} headings or notes were left out: {examples}",
            len(notes),
        )
        notices.append(Notice(text.format(count=len(notes), examples=examples(notes)), take_notes))
    try:
        dealt = deal(motifs)
    except DeckProblem as too_few:
        if len(motifs) + len(notes) < MOTIFS_PER_CARD or findings.choices.leave:
            raise
        raise Question(
            f"{notices[-1].text}. {too_few.cause}".replace("….", "…"), [take_notes]
        ) from None
    deck = Deck(_deck_name(findings.name or name), dealt.cards)
    duplicates = texts_left_out(found, LeftOut.DUPLICATE)
    if count := len(duplicates):
        text = ngettext(
            "{count} duplicate was dropped: {examples}",
            "{count} duplicates were dropped: {examples}",
            count,
        )
        notices.append(Notice(text.format(count=count, examples=examples(duplicates))))
    if dealt.topped_up:
        text = ngettext(
            "The last card was topped up with {count} motif from the first.",
            "The last card was topped up with {count} motifs from the first.",
            dealt.topped_up,
        )
        notices.append(Notice(text.format(count=dealt.topped_up)))
    account = tuple(found), tuple(findings.columns.values()), tuple(findings.separators)
    return Reading(deck, (*notices, *font_notices(deck)), count, dealt.topped_up, *account)
