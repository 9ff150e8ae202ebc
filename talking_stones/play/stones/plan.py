"""Turns the saved settings and the host's choices into a `Setup` for Talking Stones."""

from dataclasses import dataclass, replace

from talking_stones import sight
from talking_stones.decks.drawings import has_drawing
from talking_stones.play.cards import CardChoice, Selection, about_drawings
from talking_stones.play.computer.memories import memories
from talking_stones.play.plan import Plan, minutes, turns_and_minutes
from talking_stones.play.twists.suiting import with_twists
from talking_stones.rules.cards import MOTIFS_PER_CARD
from talking_stones.rules.seating import MIN_PLAYERS
from talking_stones.rules.stones import Computer, Memory, Setup, Way
from talking_stones.rules.stones.seats import Seat
from talking_stones.rules.stones.ways import ways_for
from talking_stones.storage.occasion import GameName
from talking_stones.text.i18n import _, card_language
from talking_stones.text.problem import Problem

_SECONDS_BETWEEN_TURNS = 45
_SECONDS_IN_A_COMPUTERS_TURN = 170


@dataclass
class StonesPlan(Plan):
    wished_way: Way | None = None
    """The way that the host chose. It is used if it suits the number of players."""
    _cards: CardChoice | None = None

    game = GameName.STONES
    flags = (*Plan.flags, "--team", "--computer-guesses", "--twists")

    def __post_init__(self) -> None:
        self.wished_way = Way.TEAMS if self.lineup.chosen else self.wished_way or self.wishes.way
        super().__post_init__()

    def as_last_time(self) -> None:
        super().as_last_time()
        self.wished_way = self.wished_way or self.settings.way

    def remember(self) -> None:
        super().remember()
        if len(self.players) == 1:
            self.world.store.change_settings(alone=self.players[0].id)
        # The way that one played alone must not become the whole family's.
        is_kept = self.wished_way is self.way and len(self.players) > 1
        self.world.store.change_settings(way=self.way if is_kept else None)

    @property
    def ways(self) -> list[Way]:
        ways, wished = ways_for(len(self.players) or MIN_PLAYERS), self.wished_way
        # Two teams of one are not offered, but the command line may ask for them.
        duel = wished and wished.rules.in_teams and self.lineup.chosen == [0, 1]
        return [*ways, wished] if wished and duel else ways

    @property
    def way(self) -> Way:
        return self.wished_way if self.wished_way and self.wished_way in self.ways else self.ways[0]

    @property
    def in_teams(self) -> bool:
        return self.way.rules.in_teams

    @property
    def rounds_key(self) -> str:
        return super().rounds_key if self.way is Way.RULEBOOK else f"{self.way}/{len(self.players)}"

    @property
    def _seat_sizes(self) -> list[int]:
        return self.lineup.sizes if self.in_teams else [1] * len(self.players)

    @property
    def usual_rounds(self) -> int:
        return self.way.rules.usual_rounds(self._seat_sizes or [1])

    @property
    def seconds(self) -> int:
        return self.wishes.seconds or self.settings.seconds

    @property
    def has_twists(self) -> bool:
        return bool(self.way.rules.people_shape) and (self.wishes.twists or self.settings.twists)

    def toggle_twists(self) -> None:
        self.world.store.change_settings(twists=not self.has_twists)
        self.wishes = replace(self.wishes, twists=False)

    @property
    def has_child(self) -> bool:
        return any(player.child for player in self.players)

    @property
    def computer_lays(self) -> bool:
        way = self.way.rules
        return bool(way.computer_shapes) and (way.needs_computer or self.settings.computer_plays)

    @property
    def cards(self) -> CardChoice:
        settings = self.settings
        # Where the computer picks the motifs, nobody vets them, so the filter is on by default.
        unseen = self.way.rules.needs_computer and settings.family_filter is None
        family = unseen or settings.filters_for(self.players)
        if self._cards is None or self._cards.family != family:
            self._cards = CardChoice(self.world.store, self.wishes.deck, family=family)
        return self._cards

    def refresh(self) -> None:
        self._cards = None

    @property
    def _easy_for_a_child(self) -> bool:
        return self.has_child and self.cards.children_get_easy

    @property
    def _easy_for_all(self) -> bool:
        """A child who is the only guesser, or who guesses the computer, needs motifs she knows."""
        way, cards = self.way.rules, self.cards
        if not way.uses_cards:
            return self._easy_for_a_child
        chosen = cards.was_chosen or self.settings.printed_only
        return way.shares_hoard and self._easy_for_a_child and not chosen

    def _to_lay(self) -> Selection:
        return self.cards.drawn(easy=self._easy_for_a_child, recognised=True)

    def about(self) -> str:
        if not self.players:
            return _("Type everyone's name. There is a game for one, for two, and for up to 32.")
        if self.in_teams and len(set(self.lineup.sizes)) > 1:
            fair = _("Smaller teams earn bonus stones.")
            return f"{_(self.way.rules.about)} {fair}"
        return _(self.way.rules.about)

    def about_cards(self) -> str:
        """What will be played. Raises `Problem`."""
        cards = self.cards
        if self._easy_for_all:
            return _("Everyone plays with easy motifs.")
        said = [_("The cards are “{deck}”.").format(deck=cards.deck.name)]
        pictures = not all(player.reads for player in self.players)
        if self._easy_for_a_child and not (pictures and cards.was_chosen):
            said.append(_("Children get easy motifs."))
        elif self._easy_for_a_child and any(p.child and p.reads for p in self.players):
            said.append(_("Children who read get easy motifs."))
        elif pictures and not cards.was_chosen:
            said.append(_("Those who do not read get easy motifs."))
        if cards.was_chosen and pictures:
            said.append(about_drawings(cards.drawn(easy=False)))
        elif cards.was_chosen and self.computer_lays and not self._easy_for_a_child:
            said.append(about_drawings(self._to_lay()))
        if self.way.rules.computer_guesses and self._to_show().is_topped_up:
            said.append(_("The computer knows too few of these motifs, so easy ones are added."))
        return " ".join(said)

    def length(self) -> str:
        way = self.way.rules
        sand = [max(self.seconds, self.settings.child_seconds * p.child) for p in self.players]
        each = sum(sand) / len(sand) + _SECONDS_BETWEEN_TURNS
        places = range(len(self._seat_sizes))
        seats = [Seat("", place, shapes=way.people_shape) for place in places]
        ours = sum(len(way.masters(seats, places, number + 1)) for number in range(self.rounds))
        turns = [_SECONDS_IN_A_COMPUTERS_TURN if way.computer_guesses else each] * ours
        turns += [_SECONDS_IN_A_COMPUTERS_TURN] * self.computer_lays * self.rounds
        count, seconds = len(turns), sum(turns)
        if self.way.rules.uses_cards:
            return turns_and_minutes(count, seconds)
        sentence = _("{count} pictures, about {minutes} minutes")
        return sentence.format(count=count * MOTIFS_PER_CARD, minutes=minutes(seconds))

    def warning(self) -> str | None:
        if self.in_teams and self.rounds < max(self.lineup.sizes, default=0):
            return _("With so few rounds, not everyone will be Stone Master.")
        try:
            if self.way.rules.computer_guesses:
                self._to_show()
            return self.cards.warning()
        except Problem as problem:
            return str(problem)

    def notice(self) -> str | None:
        """Raises `Problem`."""
        needed = self.computer_lays or not all(player.reads for player in self.players)
        return self.cards.drawing_fault() if needed else None

    def _to_show(self) -> Selection:
        """The motifs to shape for the computer. Raises `Problem` if its weights do not load."""
        motifs = self.world.eyes.known_motifs()
        known = set(sight.easy_motifs() if self.has_child else motifs)
        return self.cards.select(
            ("known", self.has_child), lambda m: m.id in known, easy=self._easy_for_a_child
        )

    def _computer(self) -> Computer | None:
        if not (self.computer_lays or self.way.rules.computer_guesses):
            return None
        computer = Computer(_("The computer"), (), self.settings.pace)
        if self.computer_lays:
            computer = replace(
                computer, motifs=self._to_lay().motifs, gives_hints=self.settings.hints
            )
        if self.computer_lays and (own := self._memories()):
            words = {memory.motif.text.casefold() for memory in own}
            others = [motif for motif in computer.motifs if motif.text.casefold() not in words]
            needed = max(0, self.rounds * MOTIFS_PER_CARD - len(own))
            added = self.world.rng.sample(others, min(needed, len(others)))
            motifs = (*(memory.motif for memory in own), *added)
            computer = replace(computer, motifs=motifs, memories=tuple(own))
        if self.way.rules.computer_guesses:
            seconds = self.wishes.seconds or computer.seconds
            knows, family = self._to_show().motifs, self.cards.family
            computer = replace(computer, knows=knows, seconds=seconds, family_filter=family)
        return computer

    def _memories(self) -> list[Memory]:
        """Gallery pictures to lay again. If nobody reads, only motifs with a drawing to pick."""
        if not self.settings.own_pictures:
            return []
        world, language = self.world, card_language()
        found = memories(world.store, world.rng, language, family=self.cards.family)
        reads = any(player.reads for player in self.players)
        return [memory for memory in found if reads or has_drawing(memory.motif, language)]

    def setup(self) -> Setup:
        """Raises `Refusal` or `Problem`."""
        settings, cards = self.settings, self.cards
        easy_for_all = self._easy_for_all and self.way.rules.uses_cards
        setup = Setup(
            players=tuple(self.players),
            deck=cards.easy if easy_for_all else cards.deck,
            rounds=self.rounds,
            youngest=self.first,
            seconds=self.seconds,
            child_seconds=settings.child_seconds,
            choosing=settings.choosing,
            easy_deck=cards.easy if cards.children_get_easy and not easy_for_all else None,
            on_paper=settings.on_paper,
            sand_keeps_running=settings.sand_keeps_running,
            free_pass_when_broke=settings.free_pass_when_broke,
            way=self.way if self.players else ways_for(1)[0],
            teams=self.lineup.teams(self.first) if self.in_teams else (),
            computer=self._computer(),
            picture_deck=cards.picture_deck(),
            language=card_language(),
            badges=() if self.in_teams else tuple(self.badges),
        )
        return with_twists(setup, self.world.deal()) if self.has_twists else setup
