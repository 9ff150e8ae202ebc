"""A built-in motif in another player's language."""

from collections.abc import Iterable
from dataclasses import replace

from talking_stones.decks.built_in import translation
from talking_stones.decks.drawings import built_in_motifs
from talking_stones.rules.stones.cards import Motif
from talking_stones.text.folding import fold


def in_language(motif: Motif, language: str | None) -> Motif:
    """A family's own motif stays as they wrote it, and so does any with no language asked for."""
    english = built_in_motifs().get(motif.id or "") if language else None
    if english is None or language is None:
        return motif
    return replace(translation(language).motif(english), label=motif.label)


def words_for(motif: Motif, languages: Iterable[str], written_in: str) -> list[str]:
    """Its name in each language, without repeats."""
    words = (in_language(motif, None if code == written_in else code).text for code in languages)
    return list({fold(word): word for word in words}.values())
