"""Turns the host's choices into a `Setup` for Whispers."""

from functools import partial

from talking_stones.decks.drawings import has_drawing
from talking_stones.play.cards import CardChoice
from talking_stones.play.plan import Plan, minutes
from talking_stones.play.twists.suiting import mash_ups, suited
from talking_stones.rules import whispers
from talking_stones.rules.cards import Motif
from talking_stones.rules.seating import MAX_PEOPLE, check_names
from talking_stones.rules.whispers import SECONDS_TO_SHAPE
from talking_stones.rules.whispers.chains import Chain, chains_for
from talking_stones.storage.occasion import GameName
from talking_stones.text.i18n import _, card_language, ngettext

_SECONDS_A_LINK = 45
_GOES_IN_A_SHORT_GAME = 12


class WhispersPlan(Plan):
    game = GameName.WHISPERS
    fewest_players = 2

    @property
    def _chains(self) -> list[Chain]:
        return chains_for(self.players, self.rounds, self.first)

    @property
    def usual_rounds(self) -> int:
        return max(1, _GOES_IN_A_SHORT_GAME // max(4, len(self.players)))

    def about(self) -> str:
        return _(
            "One shapes a word. Each next player names the picture, and shapes what she named."
            " Every second round begins with a mash-up of two words."
        )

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
        language, played = card_language(), set(self.world.played)
        for number, chain in enumerate(self._chains):
            suitable = self._suitable(cards, chain)
            fresh = [each for each in suitable if each not in played]
            is_second = number * self.rounds // len(self._chains) % 2
            if is_second and len(suited("mash-up", suitable, language)) >= 3:
                fresh = mash_ups(suitable, language, played, rng)
            motifs.append(rng.choice(fresh or [m for m in suitable if m not in motifs] or suitable))
            played.add(motifs[-1])
        return whispers.Setup(
            tuple(self.players),
            self.rounds,
            tuple(motifs),
            tuple(self.badges),
            self.first,
            self.wishes.seconds or SECONDS_TO_SHAPE,
            language,
            family,
        )

    def _suitable(self, cards: CardChoice, chain: Chain) -> tuple[Motif, ...]:
        """The possible first words: those that suit everyone in the chain, so they may survive."""
        people = [self.players[link.player] for link in chain if link.player is not None]
        easy = cards.children_get_easy and any(player.child for player in people)
        known = set(self.world.eyes.known_motifs())  # The computer has the last word.
        if not cards.was_chosen:
            return cards.select("known", lambda motif: motif.id in known, easy=easy).motifs
        if not all(player.reads for player in people):  # A skip may hand the card to any of them.
            drawn = partial(has_drawing, language=card_language())
            return cards.select("drawn", drawn, easy=easy).motifs
        return cards.select("any", bool, easy=easy).motifs
