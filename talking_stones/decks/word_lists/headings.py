"""What people call the columns and sections of a word list. The words are in a data file."""

import re
from collections import Counter
from collections.abc import Iterable
from enum import StrEnum, auto
from functools import cache, lru_cache
from string import digits

import yaml

from talking_stones.bundled import DATA
from talking_stones.text.folding import fold

_TRIMMINGS = re.compile(r"\(.*\)|[\d_*:.]")
_LONGEST = 40


class Role(StrEnum):
    WORDS = auto()
    MAYBE_WORDS = auto()
    HINT = auto()
    ALSO = auto()
    LANGUAGE = auto()
    OTHER = auto()


@lru_cache(maxsize=1024)
def role(heading: str) -> Role | None:
    """What a column called `heading` holds."""
    bare = fold(_TRIMMINGS.sub(" ", heading), loose=True) if len(heading) <= _LONGEST else ""
    return next((role for role in Role if bare in _vocabulary()[role]), None)


def series_length(headings: Iterable[str]) -> int:
    """How many of them differ only in a number at the end, as "Clue 1" and "Clue 2" do."""
    stems = Counter(stem for text in set(headings) if text != (stem := text.rstrip(digits)) != "")
    return max(stems.values(), default=0)


def says(form: str, text: str) -> bool:
    """Whether all of `text` fits the pattern `form`, in which {card} is any word for a card."""
    return len(text) < 200 and bool(_pattern(form).fullmatch(fold(text, loose=True)))


def is_title(text: str) -> bool:
    return says(r".*\b{title}\b.*", text)


@cache
def _pattern(form: str) -> re.Pattern[str]:
    any_of = {key: f"({'|'.join(map(re.escape, words))})" for key, words in _vocabulary().items()}
    return re.compile(form.format_map(any_of))


@cache
def _vocabulary() -> dict[str, set[str]]:
    lists = yaml.load((DATA / "list_headings.yaml").read_bytes(), yaml.BaseLoader)
    return {key: {fold(word, loose=True) for word in words} for key, words in lists.items()}
