"""An evening of Talking Stones in the gallery: a caption and a film for each attempt."""

from dataclasses import dataclass

from talking_stones.rules.stones import Attempt, Outcome, Seat, State, Way
from talking_stones.storage.documents import Content, Format, damaged, only_additions
from talking_stones.storage.film import FILM, Film
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import Occasion


@dataclass(frozen=True)
class Caption:
    motif: str
    master: str
    guesser: str | None
    outcome: Outcome | None
    """None for a picture from the practice table or from Whispers."""
    milliseconds: int
    motif_id: str | None = None
    guesses: tuple[str, ...] = ()
    """The computer's wrong guesses."""
    maker: str | None = None
    """The id of the person who shaped it."""
    recognised: bool = False
    """The computer named it outside a turn of its own, where `guesser` would say so."""
    remembered: bool = False
    """The computer was asked to learn from it."""
    halves: tuple[str | None, ...] = ()
    """Of a mash-up: who named each half, as far as this picture goes."""


@dataclass(frozen=True)
class Score:
    name: str
    stones: int
    won: bool
    members: tuple[str, ...] = ()
    """Of a team, with those who left early."""


@dataclass(frozen=True)
class Album:
    captions: tuple[Caption, ...]
    scores: tuple[Score, ...]
    way: Way = Way.RULEBOOK
    favourite: int | None = None

    @property
    def order(self) -> list[int]:
        """The pictures to show: the favourite leads, and a mash-up stands once, as it ended."""
        unfinished = {n - 1 for n, caption in enumerate(self.captions) if len(caption.halves) > 1}
        shown = (n for n in range(len(self.captions)) if n not in unfinished)
        return sorted(shown, key=lambda attempt: attempt != self.favourite)

    @property
    def cover(self) -> int:
        """The favourite, or else the first picture that someone could recognise."""
        captions, order = self.captions, self.order
        good = (n for n in order if n == self.favourite or captions[n].guesser is not None)
        return next(good, 0)

    @classmethod
    def of(cls, state: State) -> "Album":
        names = [seat.name for seat in state.seats]
        guessers = {None: None} | dict(enumerate(names))
        ids = {player.name: player.id for seat in state.seats for player in seat.roster}
        captions = tuple(
            Caption(
                attempt.motif.text,
                attempt.shaper or names[attempt.master],
                guessers[attempt.guesser],
                attempt.outcome,
                sum(each.milliseconds for each in state.halves(n) or [attempt]),
                attempt.motif.id,
                _computers_guesses(state, attempt),
                ids.get(attempt.shaper or names[attempt.master]),
                bool(attempt.seen_as and attempt.seen_as.is_same(attempt.motif)),
                attempt.remembered,
                tuple(guessers[half.guesser] for half in state.halves(n)),
            )
            for n, attempt in enumerate(state.attempts)
        )
        scores = tuple(
            Score(seat.name, seat.stones, index in state.winners, _members(state, seat))
            for index, seat in enumerate(state.seats)
            if seat.scores
        )
        return cls(captions, scores, state.setup.way, state.favourite)


def _computers_guesses(state: State, attempt: Attempt) -> tuple[str, ...]:
    # In the computer's own turns, the wrong guesses are what people typed.
    was_shown = bool(state.seats[attempt.master].members)
    return tuple(guess.motif.text for guess in attempt.wrong if was_shown)


def _members(state: State, seat: Seat) -> tuple[str, ...]:
    return tuple(sorted(player.name for player in seat.roster if state.way.in_teams))


def _with_makers(old: Content) -> Content:
    """People were known by name, and those names became their ids."""
    captions = [each | {"maker": each["master"].casefold()} for each in old["captions"]]
    return old | {"captions": captions}


ALBUM = Format("talking-stones/album", Album, (only_additions, only_additions, _with_makers))
ALBUM_FILE = "album.json"


def write_album(gallery: GalleryFolder, occasion: Occasion, album: Album) -> None:
    gallery.introduce(occasion)
    gallery.write(ALBUM_FILE, ALBUM, album)


def film_file(attempt: int) -> str:
    return f"picture-{attempt + 1:03}.json.gz"


def write_film(gallery: GalleryFolder, attempt: int, film: Film) -> None:
    gallery.write(film_file(attempt), FILM, film)


def read_film(gallery: GalleryFolder, attempt: int) -> Film:
    """Raises `Problem`."""
    film = gallery.read(film_file(attempt), FILM)
    try:
        film.check()
    except ValueError as error:
        raise damaged(gallery.folder / film_file(attempt)) from error
    return film
