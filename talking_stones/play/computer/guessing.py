"""The computer as a guesser: when it speaks, and what it says. It is never told the word."""

from collections.abc import Collection
from concurrent.futures import Future
from contextlib import suppress
from dataclasses import dataclass, field, replace
from enum import Enum, auto
from random import Random

from talking_stones.decks.languages import built_in_motifs, in_language
from talking_stones.physics.stones.table import Table
from talking_stones.play.computer.eyes import Eyes
from talking_stones.play.works import suits_a_child
from talking_stones.rules.stones import Attempt, Motif
from talking_stones.sight.taught import Glance, Ranking
from talking_stones.text.i18n import N_, _, long_date
from talking_stones.text.problem import Problem

SECONDS_BETWEEN_GUESSES = 1.4
_SAVED_IN_A_HURRY = 0.5  # Seconds. It then says only the motif.
SURE, FAIRLY_SURE = 0.45, 0.12
_BEFORE_LOOKING = 0.1  # Seconds of rest. The frame in which stones settle is busy enough.
_BETWEEN_STROKES = 0.25  # Further seconds before it speaks.
_LONG_REST = 5.0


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
_MORE = (
    N_("Show me a little more!"),
    N_("One more detail, please!"),
    N_("Tell me when you have finished!"),
)
_SAW_IT_TOO = (N_("I saw it too!"), N_("I knew it all along."), N_("Plain as day!"))


@dataclass(frozen=True)
class Remark:
    mood: Mood
    words: str
    """In English, to be translated."""
    motif: Motif | None = None
    is_hurried: bool = False
    """Another guess will soon follow, so there is time to speak only the motif."""
    fields: dict[str, str] = field(default_factory=dict)

    @property
    def text(self) -> str:
        return _(self.words).format(**self.fields)


def admission(shown: Attempt | None, variety: int) -> Remark | None:
    """What it says at a reveal in a game that it only watches."""
    if not (shown and shown.seen_as):
        return None
    is_right = shown.seen_as.is_same(shown.motif)
    mood, lines = (Mood.DELIGHTED, _SAW_IT_TOO) if is_right else (Mood.SORRY, _LINES[Mood.SORRY])
    return Remark(mood, lines[variety % len(lines)], shown.seen_as)


class Guesser:
    """It watches one picture. Call `watch` as time passes, and `guess` once it has seen it."""

    def __init__(self, eyes: Eyes, table: Table, rng: Random, language: str, *, family: bool):
        self._eyes, self._table, self._rng = eyes, table, rng
        self._language, self._family = language, family
        self._ranking: Ranking = []
        self._looking: Future[Glance | None] | None = None
        self._glance: Glance | None = None
        self._taught = eyes.taught
        self._seen: bytes | None = None
        self._resting, self._since_guess = 0.0, SECONDS_BETWEEN_GUESSES
        self.is_new_picture = False
        """It has changed since the last guess."""
        self.remark = Remark(Mood.WATCHING, "")
        self.feel(Mood.WATCHING)

    def feel(self, mood: Mood, motif: Motif | None = None) -> None:
        """Pick a remark for this mood, different from the previous remark."""
        lines = [line for line in _LINES[mood] if line != self.remark.words]
        self.remark = Remark(mood, self._rng.choice(lines), motif)
        if motif and self._glance and mood is not Mood.SORRY:
            work = self._taught.reminder(motif.id or motif.text.casefold(), self._glance)
            if work and work.maker == _("You"):
                self.remark = Remark(mood, N_("Like the one you showed me!"), motif)
            elif work:
                fields = {"name": work.maker, "month": long_date(work.started, "LLLL")}
                self.remark = Remark(mood, N_("Like {name}'s, in {month}!"), motif, fields=fields)

    def watch(self, seconds: float, *, in_a_stroke: bool = False) -> None:
        """It looks only between strokes. Raises `Problem` if the weights are missing or damaged."""
        self._since_guess += seconds
        self._resting = 0 if in_a_stroke or self._table.physics else self._resting + seconds
        if self._looking and self._looking.done():
            looking, self._looking = self._looking, None
            self._glance = looking.result()
            self._ranking = self._taught.rank(self._glance)
        if self._resting >= _BEFORE_LOOKING:
            self.look()

    def look(self) -> None:
        """Start a look, unless one is under way or the picture is as it was."""
        stones = self._table.stones
        placed = stones.at[~stones.in_heap].tobytes()
        if self._looking is None and placed != self._seen:
            self._seen, self._resting, self.is_new_picture = placed, 0, True
            self._looking, self._taught = self._eyes.look(self._table.picture()), self._eyes.taught

    def has_looked(self) -> bool:
        """Ask until it has seen a finished picture, or has failed to. People can play on."""
        self.look()
        with suppress(Problem):
            self.watch(0)
        return not self.is_looking

    @property
    def is_looking(self) -> bool:
        return self._looking is not None

    @property
    def is_ready(self) -> bool:
        """Whether it has seen the picture as it is, and its last guess has been heard."""
        return not self.is_looking and self._since_guess >= SECONDS_BETWEEN_GUESSES

    def has_hunch(self, said: Collection[Motif], least_chance: float) -> bool:
        """At most one for each stroke, however long she takes over it or rests after it."""
        if not (self.is_ready and self._resting >= _BETWEEN_STROKES and self._ranking):
            return False
        if self.is_new_picture and (idea := self._idea(said)) and idea[1] >= least_chance:
            return True
        if self._resting >= _LONG_REST and self.remark.words not in _MORE:
            self.remark = Remark(Mood.WONDERING, self._rng.choice(_MORE))
        return False

    def _idea(self, said: Collection[Motif]) -> tuple[Motif, float] | None:
        """The likeliest motif that it has not `said`, and that passes the filter."""
        language = self._language
        for word, chance in self._ranking:
            english = built_in_motifs().get(word) or self._taught.sources[word][0].motif(language)
            motif = in_language(english, language)
            is_new = not any(motif.is_same(earlier) for earlier in said)
            if is_new and (not self._family or suits_a_child(motif, language)):
                return motif, chance
        return None

    def guess(self, said: Collection[Motif], *, hurried: bool = False) -> Motif | None:
        if not (idea := self._idea(said)):
            return None
        motif, chance = idea
        unsure = Mood.WONDERING if chance >= FAIRLY_SURE else Mood.PUZZLED
        self.feel(Mood.SURE if chance >= SURE else unsure, motif)
        self.remark = replace(self.remark, is_hurried=hurried)
        self._since_guess, self.is_new_picture = _SAVED_IN_A_HURRY * hurried, False
        return motif

    def likeliest(self, motifs: Collection[Motif]) -> Motif | None:
        chances = dict(self._ranking)
        return max(
            motifs,
            key=lambda motif: chances.get(motif.id or motif.text.casefold(), 0),
            default=None,
        )
