"""List the common words that could pass for a slip in a motif's name, such as "plant" for "plane".

python tools/common_words.py [CODE ...]    (needs the "words" extra)
"""

import argparse
import textwrap
from collections.abc import Iterable
from itertools import groupby

import numpy as np
from rapidfuzz import process
from rapidfuzz.distance import OSA

from talking_stones.decks.guesses.lexicon import COMMON_WORDS, lexicon
from talking_stones.decks.guesses.spelling import joined, plain
from talking_stones.text.i18n import card_languages

# Once in five million words. Rarer ones are as often misspellings as real words.
RAREST = 2e-7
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


def main() -> None:
    import wordfreq

    parser = argparse.ArgumentParser(description="Write data/guesses/common-words again.")
    parser.add_argument("codes", nargs="*", metavar="CODE", help="default: every language")
    COMMON_WORDS.mkdir(exist_ok=True)
    for code in parser.parse_args().codes or card_languages():
        if code not in wordfreq.available_languages():
            parser.error(f"wordfreq has no list for {code}")
        frequencies = wordfreq.get_frequency_dict(code)
        words = near_names(code, (word for word, often in frequencies.items() if often >= RAREST))
        text = textwrap.fill(" ".join(words), 100)
        (COMMON_WORDS / f"{code}.txt").write_text(f"{HEADING}{text}\n", "utf-8")
        print(f"{code}: {len(words)} words")


if __name__ == "__main__":
    main()
