"""The one reader: any file or pasted text becomes a deck, with an account of how."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from talking_stones.decks.choices import Choices, Notice
from talking_stones.decks.dealing import deal, parse_motif
from talking_stones.decks.deck_file import is_deck_file, load_deck
from talking_stones.decks.faults import in_source, too_many_motifs
from talking_stones.decks.files import check_size, decode, mended, read_bytes
from talking_stones.decks.limits import MAX_MOTIF_LENGTH, MAX_MOTIFS
from talking_stones.decks.lists import workbook
from talking_stones.decks.lists.findings import Candidate, Findings, examples
from talking_stones.decks.lists.headings import Role, role
from talking_stones.decks.lists.nested import nested_entries
from talking_stones.decks.lists.plain import text_entries
from talking_stones.decks.motifs import checked, tidy
from talking_stones.decks.tree import Malformed, Node, Word, parse_json, parse_yaml
from talking_stones.rules.stones.cards import Deck, Motif
from talking_stones.text.fonts import missing_characters
from talking_stones.text.i18n import _, ngettext

SUFFIXES = (".txt", ".csv", ".tsv", ".xlsx", ".yaml", ".yml", ".json", ".jsonl", ".md")
"""What a file list should offer. The reader itself tries any file."""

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
    findings = Findings(choices or Choices())
    name = _deck_name(PurePath(source.name).stem)
    with in_source(source.name):
        check_size(source.data)
        if source.data.startswith(workbook.SIGNATURE):
            return _from_entries(workbook.workbook_entries(source.data, findings), name, findings)
        text = _text(source.data, findings)
        tree = _tree(text, PurePath(source.name).suffix.lower())
        if tree is None or isinstance(tree, Word):
            return _from_entries(text_entries(text, findings), name, findings)
        if not is_deck_file(tree):
            return _from_entries(nested_entries(tree, findings), name, findings)
        deck = load_deck(tree, name)
        return Reading(deck, (*findings.notices, *font_notices(deck)))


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
    if len(parts) < 3:
        return text
    findings.left_out += [line for part in parts[::2] for line in part.split("\n") if line.strip()]
    return "".join(part if i % 2 else "\n" * part.count("\n") for i, part in enumerate(parts))


def _tree(text: str, suffix: str) -> Node | None:
    """None for plain text and tables. A file's suffix decides; failing that, its looks do."""
    if suffix in (".yaml", ".yml"):
        return parse_yaml(text)
    if suffix in (".json", ".jsonl") or _OPENS_LIKE_JSON.match(text):
        return parse_json(text)
    if _OUR_FORMAT.search(text):
        return parse_yaml(text)
    bracketed = text.strip().startswith("[") and text.strip().endswith("]") and "," in text
    if bracketed or any(role(key) is Role.WORDS for key in _YAML_KEY.findall(text)):
        with suppress(Malformed):
            return parse_yaml(text)
    return None


def _from_entries(entries: list[Candidate], name: str, findings: Findings) -> Reading:
    if len(entries) > MAX_MOTIFS:
        raise too_many_motifs(entries[MAX_MOTIFS].line)
    dealt = deal(motif for motif in map(_motif, entries) if motif.text)
    deck = Deck(_deck_name(findings.name or name), dealt.cards)
    notices = list(dict.fromkeys(findings.all_notices()))
    if count := len(dealt.duplicates):
        text = ngettext(
            "{count} duplicate was dropped: {examples}",
            "{count} duplicates were dropped: {examples}",
            count,
        )
        dropped = examples([motif.text for motif in dealt.duplicates])
        notices.append(Notice(text.format(count=count, examples=dropped)))
    if dealt.topped_up:
        text = ngettext(
            "The last card was topped up with {count} motif from the first.",
            "The last card was topped up with {count} motifs from the first.",
            dealt.topped_up,
        )
        notices.append(Notice(text.format(count=dealt.topped_up)))
    return Reading(deck, (*notices, *font_notices(deck)), count, dealt.topped_up)


def _motif(entry: Candidate) -> Motif:
    motif = parse_motif(entry.text, entry.line)
    if not entry.hint and not entry.also:
        return motif
    hint, also = checked(entry.hint, entry.line), checked(entry.also, entry.line)
    return replace(motif, hint=hint or motif.hint, also=also or None)
