"""From the remembered settings and the command line's wishes to a game that can start."""

from collections.abc import Sequence
from dataclasses import dataclass

from talking_stones import decks
from talking_stones.decks.wording import too_few_cards
from talking_stones.play.world import World
from talking_stones.rules import crystal, stones
from talking_stones.rules.seating import MIN_PLAYERS
from talking_stones.rules.stones import Deck, Player
from talking_stones.rules.stones.cards import RECOMMENDED_CARDS
from talking_stones.storage.decks import as_played, chosen_ids
from talking_stones.storage.occasion import GameName
from talking_stones.storage.settings import Settings
from talking_stones.text import i18n
from talking_stones.text.i18n import _, ngettext
from talking_stones.text.problem import Problem

_SECONDS_BETWEEN_TURNS = 45
_SECONDS_IN_A_CRYSTAL_TURN = 270


@dataclass
class Plan:
    """The last three fields come from the command line. They hold for this game alone."""

    world: World
    game: GameName
    rounds: int | None = None
    seconds: int | None = None
    deck: Deck | None = None

    @property
    def settings(self) -> Settings:
        return self.world.store.settings

    def rounds_for(self, players: int) -> int:
        players = max(players, MIN_PLAYERS)
        usual = stones.default_rounds if self.game is GameName.STONES else crystal.suggested_rounds
        return self.rounds or self.settings.rounds.get(self._key(players)) or usual(players)

    def choose_rounds(self, players: int, rounds: int) -> None:
        self.rounds = None
        self.world.store.change_settings(
            rounds={**self.settings.rounds, self._key(players): rounds}
        )

    def _key(self, players: int) -> str:
        return f"{self.game}/{players}"

    def cards(self) -> Deck:
        """Raises `Problem`."""
        if self.deck is None:
            return as_played(self.world.store, chosen_ids(self.world.store))
        return self._filtered(self.deck)

    def _filtered(self, deck: Deck) -> Deck:
        return decks.prepare([deck], family=self.settings.family_filter, language=i18n.language())

    def length(self, players: Sequence[Player]) -> str:
        settings, rounds = self.settings, self.rounds_for(len(players))
        if self.game is GameName.STONES:
            adult = self.seconds or settings.seconds
            sand = [max(adult, settings.child_seconds * player.child) for player in players]
            a_round = sum(sand) + _SECONDS_BETWEEN_TURNS * len(players)
        else:
            a_round = _SECONDS_IN_A_CRYSTAL_TURN * len(players)
        turns, minutes = rounds * len(players), max(5, round(rounds * a_round / 300) * 5)
        sentence = ngettext(
            "{turns} turn, about {minutes} minutes", "{turns} turns, about {minutes} minutes", turns
        )
        return sentence.format(turns=turns, minutes=minutes)

    def deck_warning(self) -> str | None:
        """What the host should know about the cards. Reading a large deck takes a while."""
        if self.game is not GameName.STONES:
            return None
        try:
            deck = self.cards()
        except Problem as problem:
            return str(problem)
        if self.settings.on_paper:
            reminder = _("Paper mode needs the sheet marked {code}. Print it under More options.")
            return reminder.format(code=deck.code)
        return too_few_cards() if len(deck.cards) < RECOMMENDED_CARDS else None

    def length_warning(self, players: int) -> str | None:
        if self.game is GameName.STONES:
            return None
        if players >= MIN_PLAYERS and not crystal.stashes_last(players, self.rounds_for(players)):
            return _("The pyramids cannot last that many rounds, so the story will end sooner.")
        return None

    def crystal_setup(self, players: Sequence[Player], first: int) -> crystal.Setup:
        """Raises `Refusal`."""
        names = tuple(player.name for player in players)
        return crystal.Setup(names, self.rounds_for(len(players)), first)

    def stones_setup(self, players: Sequence[Player], first: int) -> stones.Setup:
        """Raises `Refusal` or `Problem`."""
        settings = self.settings
        # On paper there is one sheet, so everyone plays from the same deck.
        easy = settings.easy_for_children and not settings.on_paper
        return stones.Setup(
            players=tuple(players),
            deck=self.cards(),
            rounds=self.rounds_for(len(players)),
            youngest=first,
            seconds=self.seconds or settings.seconds,
            child_seconds=settings.child_seconds,
            choosing=settings.choosing,
            easy_deck=self._filtered(decks.easy_deck(i18n.language())) if easy else None,
            on_paper=settings.on_paper,
            sand_keeps_running=settings.sand_keeps_running,
            free_pass_when_broke=settings.free_pass_when_broke,
        )
