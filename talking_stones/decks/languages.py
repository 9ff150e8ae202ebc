"""The built-in motifs by id, and in each player's language."""

from collections.abc import Iterable
from dataclasses import replace
from functools import cache

from talking_stones.decks.built_in import ANNEX_FILE, EASY_FILE, built_in_deck, translation
from talking_stones.decks.family import spares
from talking_stones.rules.cards import Motif
from talking_stones.text.folding import fold


@cache
def built_in_motifs() -> dict[str, Motif]:
    """The annex, the easy cards and the family filter's spares in English, by id."""
    motifs = built_in_deck(ANNEX_FILE, "en").motifs + built_in_deck(EASY_FILE, "en").motifs
    motifs += map(translation("en").motif, spares())
    return {motif.id: motif for motif in motifs if motif.id}


def mash_up(*parts: Motif) -> Motif:
    return Motif(" + ".join(part.text for part in parts), id="+".join(p.id or "" for p in parts))


def halves(motif: Motif) -> list[Motif]:
    """Those of a mash-up, or else the motif alone."""
    if not motif.is_mash_up:
        return [motif]
    return [built_in_motifs().get(key, Motif(key)) for key in (motif.id or "").split("+")]


def in_language(motif: Motif, language: str | None) -> Motif:
    """A family's own motif stays as they wrote it, and so does any with no language asked for."""
    if language and motif.is_mash_up:
        return mash_up(*(in_language(half, language) for half in halves(motif)))
    english = built_in_motifs().get(motif.id or "") if language else None
    if english is None or language is None:
        return motif
    return replace(translation(language).motif(english), label=motif.label)


def words_for(motif: Motif, languages: Iterable[str], written_in: str) -> list[str]:
    """Its name in each language, without repeats."""
    words = (in_language(motif, None if code == written_in else code).text for code in languages)
    return list({fold(word): word for word in words}.values())
