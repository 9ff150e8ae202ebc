"""The player's shelf: the built-in decks, and a folder with one YAML file for each of their own."""

from collections.abc import Iterator, Sequence
from concurrent.futures import Future
from contextlib import contextmanager, suppress
from functools import partial
from glob import glob
from pathlib import Path

from talking_stones import decks
from talking_stones.decks.rewriting import rewritten
from talking_stones.decks.word_lists.reader import start_reading
from talking_stones.rules.cards import Deck
from talking_stones.storage import files
from talking_stones.storage.home import Home
from talking_stones.storage.settings import Settings
from talking_stones.text.i18n import _, card_language
from talking_stones.text.problem import Problem

ANNEX = "annex"
EASY = "easy"

BUILT_IN = {ANNEX: decks.annex, EASY: decks.easy_deck}
_SUFFIX = ".yaml"
_last_read: dict[str, tuple[decks.Source, decks.Reading]] = {}
_being_read: dict[decks.Source, Future[decks.Reading]] = {}
_QUICKLY_READ = 10_000  # Bytes.


class Shelf:
    """A deck's id is ANNEX, EASY or the name of its file."""

    def __init__(self, home: Home) -> None:
        self.folder = home.decks

    def ids(self) -> list[str]:
        # Unlike Path.glob, this skips hidden files and never raises.
        names = filter(_is_text, glob(f"*{_SUFFIX}", root_dir=self.folder))  # noqa: PTH207
        return [*BUILT_IN, *sorted(names, key=lambda name: Path(name).stem.casefold())]

    def chosen(self, settings: Settings) -> list[str]:
        """The decks in play, in shelf order. If all their files have gone, the annex."""
        return [deck_id for deck_id in self.ids() if deck_id in settings.decks] or [ANNEX]

    def load(self, deck_id: str) -> Deck:
        """Raises `Problem` for a damaged file, and leaves it as it is."""
        if deck_id in BUILT_IN:
            return BUILT_IN[deck_id](card_language())
        return self._reading(deck_id).deck

    def is_ready(self, deck_id: str) -> bool:
        """Whether `load` is quick. If not, the deck is being read in the worker process."""
        with suppress(Problem):  # `load` will say what is wrong.
            if deck_id not in BUILT_IN and (source := self._unread(deck_id)):
                if len(source.data) < _QUICKLY_READ:
                    return True
                if source not in _being_read:
                    _being_read[source] = start_reading(source, decks.Choices())
                if not _being_read[source].done():
                    return False
                _last_read[source.name] = source, _being_read[source].result()
                del _being_read[source]
        return True

    def faulty_drawings(self, ids: Sequence[str]) -> list[str]:
        own = (self._reading(deck_id) for deck_id in ids if deck_id not in BUILT_IN)
        return [fault for reading in own for fault in reading.faulty_drawings]

    def _reading(self, deck_id: str) -> decks.Reading:
        """Screens ask for the same decks again and again, so only a changed file is parsed."""
        if source := self._unread(deck_id):
            _last_read[source.name] = source, decks.read(source)
        return _last_read[str(self._path(deck_id))][1]

    def _unread(self, deck_id: str) -> decks.Source | None:
        source = decks.Source.from_file(self._path(deck_id))
        return (
            None if source.name in _last_read and _last_read[source.name][0] == source else source
        )

    def in_play(self, settings: Settings, *, family: bool | None = None) -> Deck:
        """The chosen decks as one, filtered. `family` overrides the setting."""
        return decks.prepare(
            list(map(self.load, self.chosen(settings))),
            printed_only=settings.printed_only,
            family=settings.filters if family is None else family,
            language=card_language(),
        )

    def add(self, deck: Deck) -> str:
        """Store `deck` in a new file, and return its id."""
        data = decks.dump_deck(deck)
        with self._writing():
            path = files.unused_path(self.folder, files.safe_stem(deck.name), _SUFFIX)
            files.write_atomically(path, data)
        return path.name

    def save(self, deck_id: str, deck: Deck) -> None:
        """Change one of the player's own decks. A damaged file is set aside first."""
        path = self._path(deck_id)
        with self._writing():
            try:
                text = self._reading(deck_id).text
            except Problem:
                data = decks.dump_deck(deck)
                if path.exists():
                    files.set_aside(path)
            else:
                data = rewritten(text, deck, path.stem)
            files.write_atomically(path, data)

    def delete(self, deck_id: str) -> None:
        with self._writing():
            files.with_retries(partial(self._path(deck_id).unlink, missing_ok=True))

    def _path(self, deck_id: str) -> Path:
        return self.folder / Path(deck_id).name

    @contextmanager
    def _writing(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = _("The decks in {folder} cannot be changed: {reason}.")
            raise Problem(cause.format(folder=self.folder, reason=error.strerror)) from None


def _is_text(name: str) -> bool:
    """A file name in an old encoding could not be stored in the settings."""
    return not any("\ud800" <= char <= "\udfff" for char in name)
