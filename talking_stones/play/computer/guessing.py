"""The computer as a guesser: when it speaks, and what it says. It is never told the word."""

from collections.abc import Collection
from concurrent.futures import Future
from dataclasses import dataclass
from enum import Enum, auto
from random import Random

from talking_stones.decks.drawings import built_in_motifs
from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.languages import in_language
from talking_stones.physics.stones.table import Table
from talking_stones.play.computer.eyes import Eyes, Ranking
from talking_stones.rules.stones import Motif
from talking_stones.text.i18n import N_

SECONDS_BETWEEN_GUESSES = 2.0
GUESSES_AT_REST = 3
_SECONDS_BETWEEN_LOOKS = 0.6
_FEWEST_STONES = 10  # With fewer stones, the computer guesses only when the player pauses.
_RESTING_AFTER = 2.5  # Seconds. People pause for less than this between strokes.
_SURE, _FAIRLY_SURE = 0.45, 0.12


class Mood(Enum):
    WATCHING = auto()
    SURE = auto()
    WONDERING = auto()
    PUZZLED = auto()
    DELIGHTED = auto()
    SORRY = auto()


_LINES = {
    Mood.WATCHING: (N_("I am watching!"), N_("Show me something!"), N_("My eyes are ready.")),
    Mood.SURE: (N_("Oh, I know!"), N_("Easy!"), N_("That must be it:"), N_("No doubt at all:")),
    Mood.WONDERING: (
        N_("Could it be…"), N_("Let me think…"), N_("If I tilt my head…"), N_("Wait, wait…"),
    ),
    Mood.PUZZLED: (
        N_("A wild guess:"), N_("Do not laugh, but…"), N_("Hmm, modern art?"), N_("Er…"),
    ),
    Mood.DELIGHTED: (
        N_("Now I see it!"), N_("Of course!"), N_("What a beauty!"), N_("I knew it all along."),
        N_("Got it!"), N_("You are an artist!"), N_("Plain as day!"),
    ),
    Mood.SORRY: (
        N_("Oops. I thought:"), N_("Silly me. I saw:"), N_("And I was so sure:"),
    ),
}  # fmt: skip
_MORE = (N_("Show me a little more!"), N_("One more detail, please!"), N_("Give me a clue!"))


@dataclass(frozen=True)
class Remark:
    mood: Mood
    words: str
    """In English, to be translated."""
    motif: Motif | None = None


class Guesser:
    """It watches one picture. Call `watch` as time passes, and `guess` when it `has_guess`."""

    def __init__(self, eyes: Eyes, table: Table, rng: Random, language: str, *, family: bool):
        self._eyes, self._table, self._rng = eyes, table, rng
        self._language, self._family = language, family
        self._ranking: Ranking = []
        self._looking: Future[Ranking] | None = None
        self._seen: object = None
        self._stones = self._guesses_since_change = 0
        self._since_look = self._since_guess = self._since_change = 0.0
        self.remark = Remark(Mood.WATCHING, "")
        self.feel(Mood.WATCHING)

    def feel(self, mood: Mood, motif: Motif | None = None) -> None:
        """Pick a remark for this mood, different from the previous remark."""
        lines = [line for line in _LINES[mood] if line != self.remark.words]
        self.remark = Remark(mood, self._rng.choice(lines), motif)

    def watch(self, seconds: float) -> None:
        """Raises `Problem` if the weights are missing or damaged."""
        self._since_look += seconds
        self._since_change += seconds
        self._since_guess += seconds if self._stones else 0
        if self._looking and self._looking.done():
            looking, self._looking = self._looking, None
            self._ranking = looking.result()
        if self._since_look >= _SECONDS_BETWEEN_LOOKS:
            self.look()

    def look(self) -> None:
        """Start a look, unless one is under way or the picture is as it was."""
        stones = self._table.stones
        placed = stones.at[~stones.in_heap]
        self._since_look = 0
        if self._looking is None and placed.tobytes() != self._seen:
            self._seen, self._stones = placed.tobytes(), len(placed)
            self._since_change, self._guesses_since_change = 0, 0
            self._looking = self._eyes.look(self._table.picture())

    @property
    def is_new_picture(self) -> bool:
        """Whether the picture has changed since the computer's last guess."""
        return self._guesses_since_change == 0

    @property
    def is_looking(self) -> bool:
        return self._looking is not None

    def ideas(self, said: Collection[Motif] = ()) -> list[tuple[Motif, float]]:
        """Possible motifs, best first, except those already `said` or removed by the filter."""
        known, ideas = built_in_motifs(), []
        spent = {motif.id for motif in said} | {motif.text for motif in said}
        for motif_id, chance in self._ranking:
            english = known.get(motif_id)
            if (
                english
                and motif_id not in spent
                and (not self._family or is_family_friendly(english))
            ):
                motif = in_language(english, self._language)
                ideas += [(motif, chance)] if motif.text not in spent else []
            if len(ideas) > len(said):
                break
        return ideas

    def has_guess(self, said: Collection[Motif], *, saving: bool = False) -> bool:
        """`saving` means that few guesses are left, so it waits until it is fairly sure."""
        resting = self._since_change >= _RESTING_AFTER
        if self._since_guess < SECONDS_BETWEEN_GUESSES or not (ideas := self.ideas(said)):
            return False
        if self._guesses_since_change > GUESSES_AT_REST:
            if self.remark.words not in _MORE:
                self.remark = Remark(Mood.PUZZLED, self._rng.choice(_MORE))
            return False
        return resting or (ideas[0][1] >= _SURE if saving else self._stones >= _FEWEST_STONES)

    def is_ready(self, seconds: float) -> bool:
        """Whether no look is under way, and the last guess was at least `seconds` ago."""
        return not self.is_looking and self._since_guess >= seconds

    def guess(self, said: Collection[Motif]) -> Motif | None:
        if not (ideas := self.ideas(said)):
            return None
        motif, chance = ideas[0]
        self._since_guess, self._guesses_since_change = 0, self._guesses_since_change + 1
        unsure = Mood.WONDERING if chance >= _FAIRLY_SURE else Mood.PUZZLED
        self.feel(Mood.SURE if chance >= _SURE else unsure, motif)
        return motif

    def likeliest(self, motifs: Collection[Motif]) -> Motif | None:
        chances = dict(self._ranking)
        return max(motifs, key=lambda motif: chances.get(motif.id or "", 0), default=None)
