"""The one reader: any file or pasted text becomes a deck, with an account of how."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path, PurePath

from talking_stones.decks import limits
from talking_stones.decks.deck_file import faulty_drawings, is_deck_file, load_deck
from talking_stones.decks.faults import DeckProblem, examples, in_source
from talking_stones.decks.files import read_bytes
from talking_stones.decks.motifs import in_sixes, tidy
from talking_stones.decks.tree import Malformed, Node, Word, parse_json, parse_yaml
from talking_stones.decks.word_lists import markup
from talking_stones.decks.word_lists.candidates import Candidate, Column, Findings, LeftOut, settle
from talking_stones.decks.word_lists.choices import Choices, Notice, Option, Question
from talking_stones.decks.word_lists.encodings import decode, mended
from talking_stones.decks.word_lists.headings import Role, role
from talking_stones.decks.word_lists.lines import Line, typed_lines
from talking_stones.decks.word_lists.nested import read_tree
from talking_stones.decks.word_lists.office import OLD_OFFICE, ZIP, read_office
from talking_stones.decks.word_lists.plain import read_lines
from talking_stones.rules.cards import MOTIFS_PER_CARD, Deck
from talking_stones.text.fonts import missing_characters
from talking_stones.text.i18n import _, ngettext
from talking_stones.worker import Job

_EMBEDDED_PICTURE = re.compile(rb"data:image/[\w+.-]{1,20};base64,[\w+/=]*")
_OPENS_LIKE_HTML = re.compile(r"\s*<(!doctype|html|head|body|meta|ul|ol|li|table)\b", re.IGNORECASE)
_LOOKS_LIKE_MARKDOWN = re.compile(r"\A---\n\w+:|\w\]\(\S|(?:^|\s)\[\[[^\W\d][^,\n]{0,80}\]\]")
_OPENS_LIKE_JSON = re.compile(r'\s*(\{(?![\w ]+\})|\[\s*["\[{])')
_YAML_KEY = re.compile(r"^(\w+):[ ]*(?:\[|\n[ ]*- |\n\n[ ]*- )", re.MULTILINE)
_OUR_FORMAT = re.compile(r"^(format: \d|[ -]+motifs:)", re.MULTILINE)


@dataclass(frozen=True)
class Reading:
    """Everything for a preview. Nothing has been stored."""

    deck: Deck
    notices: tuple[Notice, ...]
    found: tuple[Candidate, ...] = ()
    """Every entry of a word list, taken or left out. Empty for a deck file."""
    columns: tuple[Column, ...] = ()
    separators: tuple[Option, ...] = ()
    """The ways in which its lines could be divided."""
    faulty_drawings: tuple[str, ...] = ()
    """These faults are also among the notices."""
    text: str = ""
    """The file as it was written, unless it is an office file."""


@dataclass(frozen=True)
class Source:
    """A file's or the clipboard's content, held so that a question can be answered later."""

    name: str
    data: bytes

    @classmethod
    def from_file(cls, path: Path) -> "Source":
        with in_source(str(path)):
            return cls(str(path), read_bytes(path))

    @classmethod
    def from_text(cls, text: str) -> "Source":
        return cls(_("Pasted words"), text.encode(errors="ignore"))


def read(source: Source, choices: Choices | None = None) -> Reading:
    """Raises Question where the player must choose, and DeckProblem where the file is at fault."""
    # A small office file can make its library use all the memory there is.
    if source.data.startswith((ZIP, OLD_OFFICE)):
        return start_reading(source, choices or Choices()).result()
    return _read(source, choices or Choices())


def start_reading(source: Source, choices: Choices) -> Job[Reading]:
    """`read`, in the worker process."""

    def failure(cause: str) -> DeckProblem:
        advice = _("This file cannot be read: {cause} Save just the words as text or CSV.")
        return DeckProblem(advice.format(cause=cause), source=source.name)

    return Job(partial(_read, source, choices), failure, limits.MAX_SECONDS, limits.MAX_MEGABYTES)


def _read(source: Source, choices: Choices) -> Reading:
    findings, path = Findings(choices), PurePath(source.name)
    with in_source(source.name):
        if len(source.data) > limits.MAX_FILE_BYTES:
            cause = _("A file may take at most {limit} MB with its pictures. Save just the words.")
            raise DeckProblem(cause.format(limit=limits.MAX_FILE_BYTES // limits.MEGABYTE))
        if source.data.startswith((ZIP, OLD_OFFICE)):
            read_office(source.data, findings)
            return _reading(findings, path.stem)
        text = _text(source.data, findings)
        tree = _tree(text, path.suffix.lower())
        if tree is None or isinstance(tree, Word):
            read_lines(list(map(markup.without_tags, _lines(text, path.suffix.lower()))), findings)
        elif is_deck_file(tree):
            deck = load_deck(tree, _deck_name(path.stem))
            faults = tuple(map(str, faulty_drawings(tree, source.name)))
            notices = (*findings.notices, *_font_notices(deck), *map(Notice, faults))
            return Reading(deck, notices, faulty_drawings=faults, text=text)
        else:
            read_tree(tree, findings)
        findings.found.sort(key=lambda found: found.line)
        return replace(_reading(findings, findings.name or path.stem), text=text)


def _text(data: bytes, findings: Findings) -> str:
    if len(data) > limits.MAX_BYTES:
        data = _EMBEDDED_PICTURE.sub(b"data:image/png;base64,", data)
    if len(data) > limits.MAX_BYTES:
        cause = _("A word list may take at most {limit} MB. Split it into several files.")
        raise DeckProblem(cause.format(limit=limits.MAX_BYTES // limits.MEGABYTE))
    text = decode(data, findings)
    # A deck file must come back exactly as it was written.
    return _without_chat(text if _OUR_FORMAT.search(text) else mended(text, findings), findings)


def _font_notices(deck: Deck) -> list[Notice]:
    texts = [deck.name, *(t for m in deck.motifs for t in (m.text, m.hint, m.also) if t)]
    missing = set(missing_characters("".join(texts)))
    notice = _(
        "No font on this computer has {characters}, so these cannot be shown properly: {examples}"
    ).format(
        characters=examples([f"U+{ord(char):04X}" for char in sorted(missing)]),
        examples=examples([text for text in texts if not missing.isdisjoint(text)]),
    )
    return [Notice(notice)] if missing else []


def _deck_name(text: str) -> str:
    return tidy(tidy(text)[: limits.MAX_MOTIF_LENGTH]) or _("My cards")


def _without_chat(text: str, findings: Findings) -> str:
    """Keep only the fenced blocks of a chat message. Their line numbers stay the same."""
    parts = re.split(r"^```[\w ]*$", text, flags=re.MULTILINE)
    outside = "".join("\n" * part.count("\n") if i % 2 else part for i, part in enumerate(parts))
    if len(parts) < 3 or len(re.findall(r"^[-*] ", outside, re.MULTILINE)) >= MOTIFS_PER_CARD:
        return text
    for line in typed_lines(outside):
        findings.note(line.number, line.text)
    return "".join(part if i % 2 else "\n" * part.count("\n") for i, part in enumerate(parts))


def _lines(text: str, suffix: str) -> list[Line]:
    if suffix in (".html", ".htm") or _OPENS_LIKE_HTML.match(text):
        return markup.html_lines(text)
    if suffix in (".md", ".markdown") or _LOOKS_LIKE_MARKDOWN.search(text):
        return markup.markdown_lines(text)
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


def _reading(findings: Findings, name: str) -> Reading:
    found, motifs = settle(findings.found, findings.choices)
    notices = findings.notices
    notes = [entry.text for entry in found if entry.left_out is LeftOut.NOTE]
    take_notes = findings.choices.option(_("Take them"), "--take-notes", notes=True)
    if notes:
        text = ngettext(
            "{count} heading or note was left out: {examples}",
            "{count} headings or notes were left out: {examples}",
            len(notes),
        )
        notices.append(Notice(text.format(count=len(notes), examples=examples(notes)), take_notes))
    try:
        deck = Deck(_deck_name(name), in_sixes(motifs))
    except DeckProblem as too_few:
        if len(motifs) + len(notes) < MOTIFS_PER_CARD or findings.choices.leave:
            raise
        cause = f"{notices[-1].text}. {too_few.cause}".replace("….", "…")
        raise Question(cause, [take_notes]) from None
    duplicates = [entry.text for entry in found if entry.left_out is LeftOut.DUPLICATE]
    if count := len(duplicates):
        text = ngettext(
            "{count} duplicate was dropped: {examples}",
            "{count} duplicates were dropped: {examples}",
            count,
        )
        notices.append(Notice(text.format(count=count, examples=examples(duplicates))))
    if topped_up := -len(motifs) % MOTIFS_PER_CARD:
        text = ngettext(
            "The last card was topped up with {count} motif from the first.",
            "The last card was topped up with {count} motifs from the first.",
            topped_up,
        )
        notices.append(Notice(text.format(count=topped_up)))
    account = tuple(found), tuple(findings.columns.values()), tuple(findings.separators)
    return Reading(deck, (*notices, *_font_notices(deck)), *account)
