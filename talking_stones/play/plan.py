"""From the remembered settings and the host's wishes to a game that can start."""

from dataclasses import dataclass, field
from functools import partial

from talking_stones import decks
from talking_stones.decks.dealing import deal
from talking_stones.decks.drawings import drawing_faults, has_drawing
from talking_stones.decks.wording import too_few_cards
from talking_stones.play.seating import deal_teams, teams_of, usual_team_count, ways_for
from talking_stones.play.world import World
from talking_stones.rules import crystal, stones
from talking_stones.rules.seating import MIN_PLAYERS
from talking_stones.rules.stones import Deck, Motif, Player, Way
from talking_stones.rules.stones.cards import MOTIFS_PER_CARD, RECOMMENDED_CARDS
from talking_stones.storage.decks import ANNEX, Shelf, as_played, chosen_ids
from talking_stones.storage.occasion import GameName
from talking_stones.storage.settings import Settings
from talking_stones.text import i18n
from talking_stones.text.i18n import _, ngettext
from talking_stones.text.problem import Problem

_SECONDS_BETWEEN_TURNS = 45
_SECONDS_IN_A_COMPUTERS_TURN = 170
_SECONDS_IN_A_CRYSTAL_TURN = 270
_USUAL_ROUNDS = {Way.TOGETHER: 3, Way.COMPUTER: 2}


@dataclass
class Plan:
    """`rounds`, `seconds` and `deck` may come from the command line, for this game alone."""

    world: World
    game: GameName
    rounds: int | None = None
    seconds: int | None = None
    deck: Deck | None = None
    players: list[Player] = field(default_factory=list)
    first: int = 0
    wished_way: Way | None = None
    """It holds whenever it suits the number of players."""
    teams: list[int | None] = field(default_factory=list)
    """Each player's, where the host has said."""
    team_count: int | None = None
    _rounds_were_chosen: bool = False

    def as_last_time(self) -> "Plan":
        settings = self.settings
        self.players, self.wished_way = [p for p in settings.players if p.name], settings.way
        self.first = settings.youngest if settings.youngest < len(self.players) else 0
        if len(settings.teams) == len(self.players) > 0:
            self.teams, self.team_count = list(settings.teams), max(2, max(settings.teams) + 1)
        return self

    def remember(self) -> None:
        chosen = {self._key: self.round_count} if self._rounds_were_chosen else {}
        self.world.store.change_settings(
            players=tuple(self.players),
            youngest=self.first,
            way=self.wished_way if self.wished_way is self.way else None,
            teams=tuple(self.dealt) if self.way is Way.TEAMS else (),
            rounds=self.settings.rounds | chosen,
        )

    @property
    def settings(self) -> Settings:
        return self.world.store.settings

    @property
    def ways(self) -> list[Way]:
        if self.game is GameName.CRYSTAL or not self.players:
            return [Way.RULEBOOK]
        # Two teams of one can only have come from the command line.
        duel = [Way.TEAMS] if self.teams == [0, 1] and self.wished_way is Way.TEAMS else []
        return ways_for(len(self.players)) + duel

    @property
    def way(self) -> Way:
        return self.wished_way if self.wished_way in self.ways and self.wished_way else self.ways[0]

    @property
    def number_of_teams(self) -> int:
        return self.team_count or usual_team_count(len(self.players))

    @property
    def dealt(self) -> list[int]:
        return deal_teams(self.teams or [None] * len(self.players), self.number_of_teams)

    @property
    def round_count(self) -> int:
        people = max(len(self.players), MIN_PLAYERS)
        if self.game is GameName.CRYSTAL:
            usual = crystal.suggested_rounds(people)
        elif self.way is Way.TEAMS:
            usual = min(8, max(map(self.dealt.count, self.dealt)))  # Everyone is Master once.
        else:
            usual = _USUAL_ROUNDS.get(self.way) or stones.default_rounds(people)
        return self.rounds or self.settings.rounds.get(self._key) or usual

    def choose_rounds(self, rounds: int) -> None:
        """It stands whoever comes or goes, and is remembered for as many as play in the end."""
        self.rounds, self._rounds_were_chosen = rounds, True

    @property
    def _key(self) -> str:
        return f"{self.game if self.way is Way.RULEBOOK else self.way}/{len(self.players)}"

    @property
    def _with_computer(self) -> bool:
        return self.way is Way.COMPUTER or self.settings.computer_plays

    @property
    def easy_for_both(self) -> bool:
        """A child who guesses alone needs motifs that she knows, unless a deck was chosen."""
        settings, pair = self.settings, self.way is Way.TOGETHER
        if not (pair and settings.easy_for_children and any(p.child for p in self.players)):
            return False
        chosen = self.deck or settings.on_paper or settings.printed_only
        return not chosen and chosen_ids(self.world.store) == [ANNEX]

    def cards(self) -> Deck:
        """Raises `Problem`."""
        if self.deck is None:
            return as_played(self.world.store, chosen_ids(self.world.store))
        return self._filtered(self.deck)

    def _filtered(self, deck: Deck) -> Deck:
        return decks.prepare(
            [deck], family=self.settings.family_filter, language=i18n.card_language()
        )

    def length(self) -> str:
        turns = self._turns_of_a_round()
        count, seconds = self.round_count * len(turns), self.round_count * sum(turns)
        minutes = max(5, round(seconds / 300) * 5)
        if self.way is Way.COMPUTER:
            count *= MOTIFS_PER_CARD
            sentence = _("{count} pictures, about {minutes} minutes")
            return sentence.format(count=count, minutes=minutes)
        sentence = ngettext(
            "{turns} turn, about {minutes} minutes", "{turns} turns, about {minutes} minutes", count
        )
        return sentence.format(turns=count, minutes=minutes)

    def _turns_of_a_round(self) -> list[int]:
        """The seconds that each takes."""
        players = self.players or [Player("")] * MIN_PLAYERS
        if self.game is GameName.CRYSTAL:
            return [_SECONDS_IN_A_CRYSTAL_TURN] * len(players)
        adult = self.seconds or self.settings.seconds
        sand = [max(adult, self.settings.child_seconds * player.child) for player in players]
        if self.way is Way.TEAMS:
            sand = [sum(sand) // len(sand)] * len(set(self.dealt))
        people = [] if self.way is Way.COMPUTER else [s + _SECONDS_BETWEEN_TURNS for s in sand]
        return people + [_SECONDS_IN_A_COMPUTERS_TURN] * self._with_computer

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

    def drawing_fault(self) -> str | None:
        """The first that this game could meet. Raises `Problem`."""
        store = self.world.store
        if not self._with_computer and all(player.reads for player in self.players):
            return None
        own = Shelf(store.home).faulty_drawings([] if self.deck else chosen_ids(store))
        return next(map(str, [*own, *drawing_faults()]), None)

    def length_warning(self) -> str | None:
        people = len(self.players)
        storytelling = self.game is GameName.CRYSTAL and people >= MIN_PLAYERS
        if storytelling and not crystal.stashes_last(people, self.round_count):
            return _("The pyramids cannot last that many rounds, so the story will end sooner.")
        return None

    def crystal_setup(self) -> crystal.Setup:
        """Raises `Refusal`."""
        names = tuple(player.name for player in self.players)
        return crystal.Setup(names, self.round_count, self.first)

    def stones_setup(self) -> stones.Setup:
        """Raises `Refusal` or `Problem`."""
        settings, deck = self.settings, self.cards()
        easy = self._filtered(decks.easy_deck(i18n.card_language()))
        childs = easy if settings.easy_for_children else deck
        computer = None
        if self._with_computer:
            everyones = childs if any(player.child for player in self.players) else deck
            motifs = _drawn(everyones, recognised=True) or _drawn(easy, recognised=True)
            computer = stones.Computer(_("The computer"), motifs, settings.pace)
        # On paper there is one sheet, so all who read play from the same deck.
        easy_deck = easy if settings.easy_for_children and not settings.on_paper else None
        picture_deck = None if easy_deck else _picture_cards(childs, easy)
        if self.easy_for_both:
            deck, easy_deck = easy, None
        return stones.Setup(
            players=tuple(self.players),
            deck=deck,
            rounds=self.round_count,
            youngest=self.first,
            seconds=self.seconds or settings.seconds,
            child_seconds=settings.child_seconds,
            choosing=settings.choosing,
            easy_deck=easy_deck,
            on_paper=settings.on_paper,
            sand_keeps_running=settings.sand_keeps_running,
            free_pass_when_broke=settings.free_pass_when_broke,
            way=self.way if self.players else Way.COMPUTER,
            teams=teams_of(self.dealt, self.first) if self.way is Way.TEAMS else (),
            computer=computer,
            picture_deck=picture_deck,
            open_table=True,
            language=i18n.card_language(),
        )


def _drawn(deck: Deck, *, recognised: bool = False) -> tuple[Motif, ...]:
    """Its different motifs that have a drawing, or none if they would not fill a card."""
    drawn = partial(has_drawing, language=i18n.card_language(), recognised=recognised)
    motifs = (motif for card in deck.cards for motif in card.motifs)
    different = tuple({motif.text.casefold(): motif for motif in filter(drawn, motifs)}.values())
    return different if len(different) >= MOTIFS_PER_CARD else ()


def _picture_cards(deck: Deck, otherwise: Deck) -> Deck:
    return Deck(deck.name, deal(drawn).cards) if (drawn := _drawn(deck)) else otherwise
