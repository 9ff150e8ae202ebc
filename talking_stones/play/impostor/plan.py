"""Turns the host's choices into a `Setup` for The Impostor."""

from talking_stones.decks.drawings import built_in_id, has_drawing
from talking_stones.decks.guesses.kinds import category_of, kinds
from talking_stones.play.cards import CardChoice
from talking_stones.play.plan import Plan, minutes
from talking_stones.rules.cards import Motif
from talking_stones.rules.impostor import Deal, Setup
from talking_stones.rules.seating import MAX_PLAYERS, MIN_PLAYERS, check_names
from talking_stones.storage.occasion import GameName
from talking_stones.text.i18n import _, card_language

# These say nothing, or are so small that they give the word away.
_UNFAIR = ("thing", "shape", "place", "weapon")
_SECONDS_A_PLAYER = 40  # For her look, her two strokes and her share of the argument.


def fair_clue(motif: Motif, language: str) -> str | None:
    """Its category, such as "an animal"."""
    motif_id = built_in_id(motif, language)
    is_unfair = any(motif_id in kinds().categories[name] for name in _UNFAIR)
    return None if is_unfair else category_of(motif, language, card_language())


class ImpostorPlan(Plan):
    game = GameName.IMPOSTOR
    flags = ("--deck",)
    fewest_players, most_players = MIN_PLAYERS, MAX_PLAYERS
    usual_rounds = 1

    def about(self) -> str:
        return _(
            "You all shape one picture, a stroke at a time. One of you knows only the category,"
            " and must bluff. Then you all point at the one you suspect."
        )

    def length(self) -> str:
        count = len(self.players) * self.rounds
        seconds = count * len(self.players) * _SECONDS_A_PLAYER
        sentence = _("{count} pictures, about {minutes} minutes")
        return sentence.format(count=count, minutes=minutes(seconds))

    def warning(self) -> str | None:
        if all(fair_clue(motif, card_language()) for motif in self._motifs()):
            return None
        return _("Where one of your own words has no category, the Impostor is told only that.")

    def _motifs(self) -> tuple[Motif, ...]:
        players, language = self.players, card_language()
        family, all_read = self.settings.filters_for(players), all(each.reads for each in players)
        cards = CardChoice(self.world.store, self.wishes.deck, family=family)

        def suits(motif: Motif) -> bool:
            is_fair = not motif.id or fair_clue(motif, language) is not None
            return is_fair and (all_read or has_drawing(motif, language))

        easy = cards.children_get_easy and any(player.child for player in players)
        return cards.select("fair", suits, easy=easy).motifs

    def setup(self) -> Setup:
        """Raises `Refusal` or `Problem`."""
        check_names([player.name for player in self.players])
        rng, motifs, seats = self.world.deal(), self._motifs(), len(self.players)
        fresh_first = sorted(rng.sample(motifs, len(motifs)), key=self.world.played.__contains__)
        deals = []
        for picture in range(seats * self.rounds):
            first = (self.first + picture) % seats
            impostor = (first + rng.randrange(1, seats)) % seats
            deals.append(Deal(fresh_first[picture % len(motifs)], first, impostor))
        return Setup(tuple(self.players), tuple(self.badges), tuple(deals), card_language())
