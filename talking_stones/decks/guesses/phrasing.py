"""The name within a guess: "is it a big black cat?" comes down to "cat"."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from talking_stones.decks.guesses.spelling import PAUSE, Words, plain, trimmed

_LONGEST_GUESS = 12  # In words.
_LONGEST_PADDING = 4
_LONGEST_REMARK = 4  # After a link, as in "house with a red chimney".
_SHORTEST_PART = 3  # Of a compound, in letters.

IsThing = Callable[[str], bool]


@dataclass(frozen=True)
class Phrasing:
    """The keys of a language's file in data/guesses are explained in docs/languages.md."""

    openers: frozenset[str]
    closers: frozenset[str]
    qualifiers: frozenset[str]
    links: frozenset[str]
    breaks: frozenset[str]
    adjectives: str
    compounds: Words
    possessives: Words

    def readings(self, words: Words, is_thing: IsThing) -> set[Words]:
        """The guess itself, and each shorter name that it may come down to."""
        if len(words) > _LONGEST_GUESS:
            return {words}
        found = self.unpadded(words)
        for phrase in list(found):
            found.update(self._before_links(phrase))
        for phrase in list(found):
            found.update(self._without_adjective(phrase, is_thing))
            found.update(self._heads_of_compound(phrase, is_thing))
        return found

    def unpadded(self, words: Words) -> set[Words]:
        """With any number of its openers, closers and listed qualifiers left out."""
        found, waiting = {words}, [words] if len(words) <= _LONGEST_GUESS else []
        while waiting:
            phrase = waiting.pop()
            for count in range(1, min(len(phrase), _LONGEST_PADDING + 1)):
                start, end = key(phrase[:count]), key(phrase[-count:])
                shorter = [phrase[count:]] * (start in self.openers or start in self.qualifiers)
                shorter += [phrase[:-count]] * (end in self.closers)
                fresh = set(map(trimmed, shorter)) - found
                found.update(fresh)
                waiting += fresh
        return found

    def _before_links(self, phrase: Words) -> Iterator[Words]:
        for place in range(max(1, len(phrase) - 1 - _LONGEST_REMARK), len(phrase) - 1):
            if key(phrase[place : place + 1]) in self.links and self._has_no_break(phrase[place:]):
                yield phrase[:place]

    def _without_adjective(self, phrase: Words, is_thing: IsThing) -> Iterator[Words]:
        """Any one word may qualify a name, unless that word is a guess of its own."""
        if len(phrase) < 2:
            return
        first, last = phrase[0], phrase[-1]
        if self.adjectives != "after" and self._has_no_break((first,)):
            if not is_thing(first):
                yield phrase[1:]
            owned = (ending for ending in self.possessives if plain(last).endswith(ending))
            yield from ((*phrase[1:-1], last[: -len(ending)]) for ending in owned)
        if self.adjectives != "before" and self._has_no_break((last,)) and not is_thing(last):
            yield phrase[:-1]

    def _heads_of_compound(self, phrase: Words, is_thing: IsThing) -> Iterator[Words]:
        """The "Glocke" in "Kirchenglocke", if the first part is a known word."""
        word = phrase[0] if len(phrase) == 1 and self.compounds else ""
        for cut in range(_SHORTEST_PART, min(len(word), 30) - _SHORTEST_PART + 1):
            starts = {word[:cut].removesuffix(joint) for joint in ("", *self.compounds)}
            if plain(word[:cut]) in self.qualifiers or any(
                is_thing(start) for start in starts if len(start) >= _SHORTEST_PART
            ):
                yield (word[cut:],)

    def _has_no_break(self, words: Words) -> bool:
        return not any(word == PAUSE or key((word,)) in self.breaks for word in words)


def key(words: Words) -> str:
    """How a phrase is looked up in the lists above."""
    return plain(" ".join(word for word in words if word != PAUSE)).replace("'", "")
