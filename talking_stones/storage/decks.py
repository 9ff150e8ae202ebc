"""The player's shelf: the built-in decks, and a folder with one YAML file for each of their own."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from talking_stones import decks
from talking_stones.rules.stones.cards import Deck
from talking_stones.storage.files import (
    safe_stem,
    set_aside,
    unused_path,
    with_retries,
    write_atomically,
)
from talking_stones.storage.home import Home
from talking_stones.storage.store import Store
from talking_stones.text import i18n
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem

ANNEX = "annex"
EASY = "easy"

BUILT_IN = {ANNEX: decks.annex, EASY: decks.easy_deck}
_SUFFIX = ".yaml"
_last_read: dict[str, tuple[decks.Source, decks.Reading]] = {}


@dataclass(frozen=True)
class ShelvedDeck:
    """A deck on the shelf, or the reason why its file cannot be read."""

    id: str
    """ANNEX, EASY or the name of a file."""
    name: str
    deck: Deck | None = None
    problem: str | None = None

    @property
    def built_in(self) -> bool:
        return self.id in BUILT_IN


class Shelf:
    def __init__(self, home: Home | None = None) -> None:
        self.folder = (home or Home.find()).decks

    def entries(self, language: str = "en") -> list[ShelvedDeck]:
        """Every deck, the built-in ones first. A damaged file is listed and left untouched."""
        return [self.entry(deck_id, language) for deck_id in self.ids()]

    def entry(self, deck_id: str, language: str = "en") -> ShelvedDeck:
        try:
            deck = self.load(deck_id, language)
        except Problem as problem:
            return ShelvedDeck(deck_id, Path(deck_id).stem, problem=str(problem))
        return ShelvedDeck(deck_id, deck.name, deck)

    def ids(self) -> list[str]:
        try:
            names = [path.name for path in self.folder.iterdir() if path.suffix == _SUFFIX]
        except OSError:
            names = []
        visible = (name for name in names if not name.startswith(".") and _is_text(name))
        return [*BUILT_IN, *sorted(visible, key=lambda name: Path(name).stem.casefold())]

    def load(self, deck_id: str, language: str = "en") -> Deck:
        if deck_id in BUILT_IN:
            return BUILT_IN[deck_id](language)
        return self._reading(deck_id).deck

    def faulty_drawings(self, ids: Sequence[str]) -> list[str]:
        own = (self._reading(deck_id) for deck_id in ids if deck_id not in BUILT_IN)
        return [fault for reading in own for fault in reading.faulty_drawings]

    def _reading(self, deck_id: str) -> decks.Reading:
        return _read(decks.Source.from_file(self._path(deck_id)))

    def deck_in_play(
        self,
        ids: Sequence[str],
        *,
        printed_only: bool = False,
        family: bool = False,
        language: str = "en",
    ) -> Deck:
        """The chosen decks as one, in shelf order. If none of them is left, the annex."""
        chosen = [deck_id for deck_id in self.ids() if deck_id in ids] or [ANNEX]
        loaded = [self.load(deck_id, language) for deck_id in chosen]
        return decks.prepare(loaded, printed_only=printed_only, family=family, language=language)

    def add(self, deck: Deck) -> str:
        """Store `deck` in a new file, and return its id."""
        data = decks.dump_deck(deck)
        with self._writing():
            path = unused_path(self.folder, safe_stem(deck.name), _SUFFIX)
            write_atomically(path, data)
        return path.name

    def save(self, deck_id: str, deck: Deck) -> str:
        """Store a changed deck, and return its id: a new one, if it was a built-in deck."""
        if deck_id in BUILT_IN:
            return self.add(deck)
        data, path = decks.dump_deck(deck), self._path(deck_id)
        with self._writing():
            if path.exists() and not self._is_readable(deck_id):
                set_aside(path)
            write_atomically(path, data)
        return deck_id

    def delete(self, deck_id: str) -> None:
        if deck_id in BUILT_IN:
            raise Problem(_("A built-in deck cannot be deleted."))
        with self._writing():
            with_retries(partial(self._path(deck_id).unlink, missing_ok=True))

    def _path(self, deck_id: str) -> Path:
        return self.folder / Path(deck_id).name

    def _is_readable(self, deck_id: str) -> bool:
        try:
            self.load(deck_id)
        except Problem:
            return False
        return True

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = _("The decks in {folder} cannot be changed: {reason}.")
            raise Problem(cause.format(folder=self.folder, reason=error.strerror)) from None


def chosen_ids(store: Store) -> list[str]:
    """The decks in play, without any whose file has gone."""
    known = Shelf(store.home).ids()
    return [deck_id for deck_id in known if deck_id in store.settings.decks] or [ANNEX]


def as_played(store: Store, ids: list[str], *, family: bool | None = None) -> Deck:
    return Shelf(store.home).deck_in_play(
        ids,
        printed_only=store.settings.printed_only,
        family=store.settings.filters if family is None else family,
        language=i18n.card_language(),
    )


def _read(source: decks.Source) -> decks.Reading:
    """Screens ask for the same decks again and again, and only changed content is parsed anew."""
    if source.name not in _last_read or _last_read[source.name][0] != source:
        _last_read[source.name] = source, decks.read(source)
    return _last_read[source.name][1]


def _is_text(name: str) -> bool:
    """A file name in an old encoding could not be stored in the settings."""
    return not any("\ud800" <= char <= "\udfff" for char in name)
