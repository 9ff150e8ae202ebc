"""List the common words that could pass for a slip in a motif's name, such as "plant" for "plane".

python tools/common_words.py [CODE ...]    (needs the "words" extra)
"""

import argparse
import textwrap
from collections import defaultdict
from collections.abc import Iterable
from itertools import groupby

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from talking_stones.decks.guesses.lexicon import COMMON_WORDS, TWINS, lexicon
from talking_stones.decks.guesses.spelling import joined, plain
from talking_stones.text.i18n import card_languages

# Once in five million words. Rarer ones are as often misspellings as real words.
RAREST = 2e-7
# A spelling much rarer than its twin is a slip. Accents are often left out, but seldom added.
LEAST_SHARE, LEAST_SHARE_WITHOUT_ACCENTS = 0.01, 0.25
ACCENTS_ARE_OPTIONAL = ("en", "nl", "ru")
# Model-labelled: plurals, other spellings and frequent slips of the motifs' names.
NO_TWINS = {
    "de": "äpfel augäpfel böck damon fon fontane fuller hämmer kästen läden maher mäntel mucke "
    "nägel rollläden schnäbel vögel",
    "es": "africa angel arana arcoiris audifonos cañon closet compas domino dragon hamster iman "
    "mani omnibus pure rina sandia sandwich satan totem",
    "fr": "boite epée epi heron ile mure pèche pelican rape rateau révolver synthe",
    "it": "bebe crepe príncipe rondo sofa wurstel",
    "pl": "buzka jez książe łózko noż ramie regal sol",
    "pt": "açucar bale bebé bóia bone colméia cómoda côco demónio domino harmónica ima iman "
    "jibóia jóia lingüiça pa pêra perú poca prémio pure ra ténis",
    "sv": "angel apple arta bossa nasa slade sno",
    "tr": "ari fon hilâl kase pure sato",
}
HEADING = """\
# Written by tools/common_words.py, from the word frequencies of wordfreq by Robyn Speer.
# Its data, and so this list, is under CC BY-SA 4.0: https://github.com/rspeer/wordfreq
"""


def near_names(code: str, common: Iterable[str]) -> list[str]:
    language = lexicon(code)
    spelling = language.spelling
    names = [spelling.words(name) for own in language.names.values() for name in own]
    targets = {plain(word) for name in names for word in (*name, joined(name))}
    words = sorted({plain(word) for word in common if word.isalpha()})
    sounds = {spelling.by_ear(target): target for target in sorted(targets, key=len)}
    pairs = [(word, sounds[ear]) for word in words if (ear := spelling.by_ear(word)) in sounds]
    for length, group in groupby(sorted(targets, key=len), len):
        ours, theirs = list(group), [word for word in words if abs(len(word) - length) <= 2]
        apart = process.cdist(theirs, ours, scorer=OSA.distance, score_cutoff=2, dtype=np.uint8)
        pairs += [(theirs[row], ours[column]) for row, column in np.argwhere(apart <= 2).tolist()]
    return sorted({w for w, target in pairs if w != target and spelling.is_slip(w, target)})


def twins(code: str, frequencies: dict[str, float]) -> list[str]:
    """Real words that differ from another only in their accents, as "campaña" does."""
    if code in ACCENTS_ARE_OPTIONAL:
        return []
    spellings, same = defaultdict(list), NO_TWINS.get(code, "").split()
    for word, often in frequencies.items():
        is_case = word.endswith(("ą", "ę"))  # In Polish, of the same word.
        if word.isalpha() and often >= RAREST and not is_case:
            spellings[plain(word)].append(word)
    return [
        word
        for bare, alike in spellings.items()
        for word in alike
        if len(alike) > 1
        and word not in same
        and frequencies[word] / max(map(frequencies.__getitem__, alike))
        >= (LEAST_SHARE_WITHOUT_ACCENTS if word == bare else LEAST_SHARE)
    ]


def main() -> None:
    import wordfreq

    parser = argparse.ArgumentParser(description="Write the word lists in data/guesses again.")
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: every language")
    for code in parser.parse_args().codes or card_languages():
        if code not in wordfreq.available_languages():
            parser.error(f"wordfreq has no list for {code}")
        frequencies = wordfreq.get_frequency_dict(code)
        words = near_names(code, (word for word, often in frequencies.items() if often >= RAREST))
        for folder, listed in ((COMMON_WORDS, words), (TWINS, sorted(twins(code, frequencies)))):
            text = textwrap.fill(" ".join(listed), 100)
            if listed:
                (folder / f"{code}.txt").write_text(f"{HEADING}{text}\n", "utf-8")
            print(f"{folder.name}/{code}: {len(listed)} words")


if __name__ == "__main__":
    main()
