"""What people call the columns and sections of a word list, in the game's languages."""

import re
import unicodedata
from enum import Enum, auto
from functools import lru_cache


class Role(Enum):
    WORDS = auto()
    MAYBE_WORDS = auto()
    """Holds the words when nothing else claims to, but could be a motif itself."""
    HINT = auto()
    ALSO = auto()
    LANGUAGE = auto()
    """Marks a header, but says nothing of which column is wanted."""
    OTHER = auto()


_NAMES = {
    Role.WORDS: (
        "word, words, word list, wordlist, my words, motif, motifs, term, terms, phrase, phrases,"
        "vocabulary, mot, mots, liste de mots, wort, worter, woerter, wortliste, begriff,"
        "begriffe, motiv, motive, palabra, palabras, lista de palabras, motivo, motivos,"
        "слово, слова, λεξη, λεξεις, كلمة, الكلمة, كلمات, מילה, מילים, 词, 词语, 单词, 単語, 단어"
    ),
    Role.MAYBE_WORDS: (
        "text, name, names, item, items, thing, things, object, answer, entry, entries, value,"
        "list, cards, texte, nom, objet, liste, cartes, karten, texto, nombre, lista, cartas"
    ),
    Role.HINT: "hint, hints, clue, meaning, indice, sens, hinweis, bedeutung, pista, significado",
    Role.ALSO: "also, alternative, synonym, aussi, synonyme, auch, tambien, sinonimo",
    Role.LANGUAGE: (
        "english, french, german, spanish, anglais, francais, allemand, espagnol, englisch,"
        "franzosisch, deutsch, spanisch, ingles, frances, aleman, espanol"
    ),
    Role.OTHER: (
        "#, no, nr, id, number, card, category, categories, level, difficulty, theme, topic, type,"
        "tags, note, notes, comment, comments, description, language, languages, author, authors,"
        "players, date, meta, metadata, settings, version,"
        "numero, carte, categorie, niveau, difficulte, remarque, nummer, karte, kategorie, stufe,"
        "schwierigkeit, thema, notiz, carta, categoria, nivel, dificultad, tema, nota"
    ),
}
_ROLES = {name.strip(): role for role, names in _NAMES.items() for name in names.split(",")}
_TRIMMINGS = re.compile(r"\(.*\)|[\d_*:.\-]")
_TITLE = re.compile(
    r"\b(words|word ?list|list of|motifs|talking stones|mots|liste|wörter|begriffe|palabras)\b",
    re.IGNORECASE,
)
_LONGEST = 40


@lru_cache(maxsize=1024)
def role(heading: str) -> Role | None:
    """What a column called `heading` holds. "Motif 3" and "WORDS (easy)" count as "words"."""
    if len(heading) > _LONGEST:
        return None
    letters = unicodedata.normalize("NFKD", heading.casefold())
    bare = unicodedata.normalize("NFC", "".join(c for c in letters if not unicodedata.combining(c)))
    return _ROLES.get(" ".join(_TRIMMINGS.sub(" ", bare).split()))


def sounds_like_title(text: str) -> bool:
    return _TITLE.search(text) is not None
