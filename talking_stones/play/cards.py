"""Which cards a game uses, and the setup's text about them. The host's chosen decks come first."""

from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import cycle

from talking_stones import decks
from talking_stones.decks.drawings import drawing_faults, has_drawing
from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.motifs import deal
from talking_stones.decks.wording import too_few_cards
from talking_stones.rules.cards import MOTIFS_PER_CARD, RECOMMENDED_CARDS, Deck, Motif
from talking_stones.storage.decks import ANNEX, Shelf
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _, card_language, ngettext


@dataclass(frozen=True)
class Selection:
    """The motifs that suit some purpose, such as those that have a drawing."""

    motifs: tuple[Motif, ...]
    own: int
    """How many came from the deck that was asked for. Easy ones are added if under six."""

    @property
    def is_topped_up(self) -> bool:
        return self.own < len(self.motifs)


class CardChoice:
    """A game's decks, read once on first use. Any member that needs them may raise `Problem`."""

    def __init__(self, store: Store, given: Deck | None, *, family: bool) -> None:
        self._store, self._given, self.family = store, given, family
        self._shelf, self._language = Shelf(store.home), card_language()
        self._selections: dict[object, Selection] = {}

    @cached_property
    def was_chosen(self) -> bool:
        """Whether the host has chosen the decks."""
        return self._given is not None or self._shelf.chosen(self._store.settings) != [ANNEX]

    @property
    def easy_setting(self) -> str:
        """The name of the setting that gives children the easy cards."""
        return "easy_beside_chosen" if self.was_chosen else "easy_for_children"

    @property
    def children_get_easy(self) -> bool:
        """Never in paper mode, where all who can read use the same printed sheet."""
        settings = self._store.settings
        return bool(getattr(settings, self.easy_setting)) and not settings.on_paper

    @cached_property
    def deck(self) -> Deck:
        if self._given is None:
            return self._shelf.in_play(self._store.settings, family=self.family)
        return self._filtered(self._given)

    @cached_property
    def easy(self) -> Deck:
        return self._filtered(decks.easy_deck(self._language))

    def _filtered(self, deck: Deck) -> Deck:
        return decks.prepare([deck], family=self.family, language=self._language)

    def drawn(self, *, easy: bool, recognised: bool = False) -> Selection:
        suits = partial(has_drawing, language=self._language, recognised=recognised)
        return self.select(("drawn", recognised), suits, easy=easy)

    def select(self, purpose: object, suits: Callable[[Motif], bool], *, easy: bool) -> Selection:
        """The distinct motifs that suit `purpose`, from the easy cards or the chosen ones."""
        if (purpose, easy) not in self._selections:
            own = _different((self.easy if easy else self.deck).motifs, suits)
            spare = self.easy.motifs if len(own) < MOTIFS_PER_CARD else []
            self._selections[purpose, easy] = Selection(_different([*own, *spare], suits), len(own))
        return self._selections[purpose, easy]

    def picture_deck(self) -> Deck | None:
        """The deck for non-readers, or None if they can use the other children's easy cards."""
        if not self.was_chosen:
            return None if self.children_get_easy else self.easy
        return Deck(self.deck.name, deal(self.drawn(easy=False).motifs))

    def warning(self) -> str | None:
        if self._store.settings.on_paper:
            reminder = _("Paper mode needs the sheet marked {code}. Print it under More options.")
            return reminder.format(code=self.deck.code)
        return too_few_cards() if len(self.deck.cards) < RECOMMENDED_CARDS else None

    def drawing_fault(self) -> str | None:
        """What is wrong with the first damaged drawing that this game could meet."""
        ids = [] if self._given else self._shelf.chosen(self._store.settings)
        return next(map(str, [*self._shelf.faulty_drawings(ids), *drawing_faults()]), None)


def about_drawings(drawn: Selection) -> str:
    if drawn.is_topped_up:
        return _("Too few motifs have a drawing, so easy ones are added.")
    return ngettext(
        "The {count} motif with a drawing is used where one is needed.",
        "The {count} motifs with a drawing are used where one is needed.",
        drawn.own,
    ).format(count=drawn.own)


def _different(motifs: Sequence[Motif], suits: Callable[[Motif], bool]) -> tuple[Motif, ...]:
    """The motifs that suit, one per word. Among duplicates, prefer one that players have drawn."""
    found: dict[str, Motif] = {}
    for motif in filter(suits, motifs):
        earlier = found.get(motif.text.casefold())
        found[motif.text.casefold()] = earlier if earlier and earlier.drawing else motif
    return tuple(found.values())


def spares_for(
    unfit: Iterable[Motif], in_play: Collection[Motif], language: str, stock: Sequence[Motif] = ()
) -> tuple[tuple[Motif, Motif], ...]:
    """Pair each unfit motif with one from `stock`, or the easy cards, that anyone can be dealt."""
    if not (unfit := list(dict.fromkeys(unfit))):
        return ()
    offered = [*stock, *decks.easy_deck(language).motifs]
    drawn = (motif for motif in offered if has_drawing(motif, language, recognised=True))
    fit = [motif for motif in drawn if is_family_friendly(motif, language) and motif not in unfit]
    taken = {motif.text for motif in in_play}
    fit = [motif for motif in fit if motif in stock] or fit
    return tuple(zip(unfit, cycle([motif for motif in fit if motif.text not in taken] or fit)))
