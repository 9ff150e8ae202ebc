"""The practice table: stones with no rules and no clock, and a computer to show them to."""

from dataclasses import replace

from talking_stones import decks
from talking_stones.decks.drawings import has_drawing
from talking_stones.physics.history import History
from talking_stones.play.computer.guessing import FAIRLY_SURE, Guesser, Mood, Remark
from talking_stones.play.easel import Easel
from talking_stones.play.handling import Hand, Handling, handle, touches
from talking_stones.play.people import lone_player
from talking_stones.play.world import World
from talking_stones.rules.stones import Motif, Player
from talking_stones.rules.stones.state import STONES
from talking_stones.storage.album import Album, Caption, write_album, write_film
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName, Occasion
from talking_stones.text.i18n import _, card_language

_GUESSES_REMEMBERED = 5  # Older guesses may be repeated, since the picture may have changed.


class Practice:
    def __init__(
        self, world: World, table_size: tuple[float, float], goal: Motif | None = None
    ) -> None:
        self._world, self._easel = world, Easel.fresh(STONES, world.rng, table_size)
        self.hands = self._easel.hands
        self.idea = goal
        self.chatting, self.is_kept = goal is not None, False
        self._guessed: set[str] = set()
        """Every word that it has said of this picture, in lower case."""
        self._has_more_to_learn = True
        self._guesser: Guesser | None = None
        self._said: list[Motif] = []
        self._asked = False
        self._occasion = Occasion(
            GameName.STONES, world.now(), (self.maker.name,), _("Practice table")
        )
        self._gallery = GalleryFolder(world.store, self._occasion.new_folder_name())
        self._album = Album((), ())
        if goal:
            self._wake()

    @property
    def maker(self) -> Player:
        return lone_player(self._world.store.settings)

    @property
    def has_picture(self) -> bool:
        return self._easel.has_picture

    @property
    def remark(self) -> Remark | None:
        return self._guesser.remark if self._guesser else None

    @property
    def is_named(self) -> bool:
        """Whether the computer has guessed the idea."""
        return self.idea is not None and self.idea.text.casefold() in self._guessed

    def handle(self, handling: Handling) -> None:
        if touches(handling):
            self.is_kept = False
        handle(self.hands, handling)
        if handling is Hand.GATHER:
            self.hands.table.stones.land()
            self._easel, self._said, self._guessed = Easel(self.hands), [], set()
            if self._guesser:
                self._guesser.feel(Mood.WATCHING)

    def suggest(self) -> None:
        motifs = [m for m in decks.easy_deck(card_language()).motifs if m != self.idea]
        self.idea = self._world.rng.choice(list(filter(has_drawing, motifs)))

    def ask(self) -> None:
        """Ask the computer to guess. Asking again gets its next guess. Raises `Problem`."""
        self._wake().look()
        self._asked = True

    def toggle_chat(self) -> None:
        """Raises `Problem`."""
        self._wake()
        self.chatting = not self.chatting

    def _wake(self) -> Guesser:
        world = self._world
        world.eyes.known_motifs()
        family = world.store.settings.family_filter is not False
        self._guesser = self._guesser or Guesser(
            world.eyes, self.hands.table, world.rng, card_language(), family=family
        )
        return self._guesser

    def wait(self, seconds: float) -> bool:
        """Let time pass. Returns whether the computer made a guess."""
        self.hands.step(seconds)
        self._easel.film_for(seconds)
        if self._has_more_to_learn and not self.has_picture:  # Never from the one on the table.
            self._has_more_to_learn = False
            self.hands.history = History(self.hands.table.picture())  # Nor may Undo bring it back.
            self._world.eyes.study(self._world.store)
        guesser = self._guesser
        if guesser is None or not (self._asked or (self.chatting and not self.is_named)):
            return False
        guesser.watch(seconds, in_a_stroke=self.hands.gesture is not None)
        if self._asked and guesser.is_new_picture:
            self._said = []
        if guesser.is_looking if self._asked else not guesser.has_hunch(self._said, FAIRLY_SURE):
            return False
        self._asked, motif = False, guesser.guess(self._said)
        if motif is None:
            self._said = []
            return False
        self._said = [*self._said, motif][-_GUESSES_REMEMBERED:]
        self._guessed.add(motif.text.casefold())
        if self.idea and motif.text.casefold() == self.idea.text.casefold():
            guesser.feel(Mood.DELIGHTED, motif)
        return True

    def keep(self, title: str, *, teach: bool = False) -> None:
        """Put the picture in the gallery. One visit to the table makes one album."""
        self.handle(Hand.LET_GO)
        write_film(self._gallery, len(self._album.captions), self._easel.shoot())
        maker = self.maker
        guesses = tuple(motif.text for motif in self._said if motif.text != title)
        caption = Caption(title, maker.name, None, None, 0, guesses=guesses, maker=maker.id)
        caption = replace(
            caption,
            motif_id=self.idea.id if self.idea and self.idea.text == title else None,
            recognised=title.casefold() in self._guessed,
            remembered=teach,
        )
        self._album = replace(self._album, captions=(*self._album.captions, caption))
        write_album(self._gallery, self._occasion, self._album)
        self.is_kept, self._has_more_to_learn = True, teach or self._has_more_to_learn
