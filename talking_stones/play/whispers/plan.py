"""Turns the host's choices into a `Setup` for Whispers."""

from functools import partial

from talking_stones.decks.drawings import has_drawing
from talking_stones.play.cards import CardChoice
from talking_stones.play.plan import Plan, minutes
from talking_stones.rules import whispers
from talking_stones.rules.seating import MAX_PEOPLE, check_names
from talking_stones.rules.stones import Motif
from talking_stones.rules.whispers.chains import Chain
from talking_stones.rules.whispers.game import SECONDS_TO_SHAPE
from talking_stones.storage.occasion import GameName
from talking_stones.text import i18n
from talking_stones.text.i18n import _, ngettext

_SECONDS_A_LINK = 55
_LINKS_IN_A_SHORT_GAME = 12


class WhispersPlan(Plan):
    game = GameName.WHISPERS
    fewest_players = 2

    @property
    def _chains(self) -> list[Chain]:
        return whispers.chains_for(self.players, self.rounds, self.first)

    @property
    def usual_rounds(self) -> int:
        if len(self.players) < 2:
            return 1
        short = _LINKS_IN_A_SHORT_GAME // max(4, len(self.players))
        return max(short, whispers.rounds_for_all_to_shape(self.players, self.first))

    def about(self) -> str:
        about = _(
            "One shapes a word, the next names the picture, the next shapes that name, and so on."
            " Then you all see what became of it."
        )
        if len(self.players) > 1 and _needs_the_computer(self._chains):
            return " ".join((about, _("The computer names some of the pictures.")))
        return about

    def length(self) -> str:
        if len(self.players) < 2:
            return _("Whispers needs two players or more.")
        count, links = len(self._chains), sum(map(len, self._chains))
        sentence = ngettext(
            "{count} chain, about {minutes} minutes",
            "{count} chains, about {minutes} minutes",
            count,
        )
        return sentence.format(count=count, minutes=minutes(links * _SECONDS_A_LINK))

    def setup(self) -> whispers.Setup:
        """Raises `Refusal` or `Problem`."""
        check_names([player.name for player in self.players], self.fewest_players, MAX_PEOPLE)
        family, rng = self.settings.filters_for(self.players), self.world.deal()
        cards, motifs = CardChoice(self.world.store, self.wishes.deck, family=family), list[Motif]()
        for chain in self._chains:
            suitable = self._suitable(cards, chain)
            fresh = [each for each in suitable if each not in (*motifs, *self.world.played)]
            motifs.append(rng.choice(fresh or suitable))
        return whispers.Setup(
            tuple(self.players),
            self.rounds,
            tuple(motifs),
            tuple(self.badges),
            self.first,
            self.wishes.seconds or SECONDS_TO_SHAPE,
            i18n.card_language(),
            family,
        )

    def _suitable(self, cards: CardChoice, chain: Chain) -> tuple[Motif, ...]:
        """The possible first words: those that suit everyone in the chain, so they may survive."""
        people = [self.players[link.player] for link in chain if link.player is not None]
        easy = cards.children_get_easy and any(player.child for player in people)
        if _needs_the_computer([chain]):
            known = set(self.world.eyes.known_motifs())
            if not cards.was_chosen:
                return cards.select("known", lambda motif: motif.id in known, easy=easy).motifs
        if not people[0].reads:
            drawn = partial(has_drawing, language=i18n.card_language())
            return cards.select("drawn", drawn, easy=easy or not cards.was_chosen).motifs
        return cards.select("any", bool, easy=easy).motifs


def _needs_the_computer(chains: list[Chain]) -> bool:
    return any(link.player is None for chain in chains for link in chain)
