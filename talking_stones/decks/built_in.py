"""The decks that come with the game, in any language that has a file in data/translations."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path

from talking_stones.bundled import DATA
from talking_stones.decks.deck_file import check_format, fields, load_deck, load_motif
from talking_stones.decks.faults import DeckProblem, in_source
from talking_stones.decks.files import read_utf8
from talking_stones.decks.tree import Fields, Node, Word, parse_yaml
from talking_stones.rules.cards import Deck, Motif
from talking_stones.text.i18n import TRANSLATIONS, _

ANNEX_FILE = DATA / "motif_cards.yaml"
EASY_FILE = DATA / "easy_cards.yaml"


@dataclass(frozen=True)
class Translation:
    """Looks words up by their English, so a changed card is never given its old translation."""

    names: dict[str, Motif]
    motifs: dict[str, Motif]

    def motif(self, english: Motif) -> Motif:
        key = f"{english.text} ({english.hint})" if english.hint else english.text
        translated = self.motifs.get(key.casefold())
        return replace(translated or english, label=english.label, id=motif_id(english))

    def deck(self, english: Deck) -> Deck:
        name = self.names.get(english.name.casefold())
        cards = (replace(c, motifs=tuple(map(self.motif, c.motifs))) for c in english.cards)
        return Deck(name.text if name else english.name, tuple(cards))


def motif_id(english: Motif) -> str:
    """Made from the English word and hint, so a retyped card loses the old word's drawing."""
    letters = unicodedata.normalize("NFKD", f"{english.text} {english.hint or ''}".lower())
    return "-".join(re.findall(r"\w+", re.sub("[\u0300-\u036f]", "", letters)))


@cache
def built_in_deck(path: Path, language: str) -> Deck:
    with data_file(path) as tree:
        english = load_deck(tree, path.stem)
    return translation(language).deck(english)


@cache
def translation(language: str) -> Translation:
    path = file_for(language, TRANSLATIONS)
    if path is None:
        return Translation({}, {})
    with data_file(path) as tree:
        top = fields(tree, ("format", "names", "motifs"))
        return Translation(_glossary(top, "names"), _glossary(top, "motifs"))


def file_for(language: str, folder: Path) -> Path | None:
    """The language's own YAML file, or else that of "pt" for "pt_BR"."""
    files = {path.stem: path for path in folder.glob("*.yaml")}
    return files.get(language) or files.get(language.partition("_")[0])


@contextmanager
def data_file(path: Path) -> Iterator[Node]:
    """The tree of a bundled file. Faults found inside the block are given its name."""
    with in_source(str(path)):
        tree = parse_yaml(read_utf8(path))
        check_format(tree)
        yield tree


def table(node: Node) -> dict[str, Node]:
    if not isinstance(node, Fields):
        raise _not_words(node)
    return node.values


def words_in(node: Node) -> tuple[str, ...]:
    """The lists are plain text with commas, which is read several times as fast as YAML's."""
    if not isinstance(node, Word):
        raise _not_words(node)
    return tuple(filter(None, map(str.strip, node.text.split(","))))


def lists_in(node: Node | None) -> dict[str, tuple[str, ...]]:
    """Lists of words by name, or none if the file leaves that part out."""
    return {name: words_in(words) for name, words in table(node).items()} if node else {}


def _not_words(node: Node) -> DeckProblem:
    return DeckProblem(_("Lines of the form “key: word, word” are needed."), node.line)


def _glossary(top: Fields, key: str) -> dict[str, Motif]:
    section = top.values.get(key, Fields(top.line))
    if not isinstance(section, Fields):
        raise DeckProblem(_("Lines of the form “English: translation” are needed."), section.line)
    return {english.casefold(): load_motif(node) for english, node in section.values.items()}
