"""A game of The Impostor in progress."""

from collections.abc import Iterator
from dataclasses import replace

from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.languages import in_language
from talking_stones.physics.stones.hands import Tool
from talking_stones.play.events import Event
from talking_stones.play.handling import Hand, Handling, Press
from talking_stones.play.impostor.plan import ImpostorPlan, fair_clue
from talking_stones.play.people import up_to_date
from talking_stones.play.plan import Wishes
from talking_stones.play.table_session import TableSession
from talking_stones.play.world import World
from talking_stones.rules import impostor as rules
from talking_stones.rules.cards import Motif
from talking_stones.rules.impostor import Action, Phase, RoomView, Setup, State
from talking_stones.rules.stones.state import STONES
from talking_stones.storage.album import Album, Caption, Score, write_album, write_film
from talking_stones.storage.impostor import SAVE, Progress
from talking_stones.storage.occasion import GameName
from talking_stones.storage.saves import Save
from talking_stones.text.i18n import _, join_names


class Session(TableSession[State, RoomView]):
    game = GameName.IMPOSTOR
    rules = rules
    save_format = SAVE

    def __init__(self, world: World, save: Save, setup: Setup, progress: Progress | None) -> None:
        super().__init__(world, save, setup, progress)
        self.hands.tools = (Tool.STONES,)
        if not self._laid <= self._placed:
            raise ValueError("the picture does not match the record")
        if not progress:
            self._fresh_table()
        world.played.update(deal.motif for deal in setup.deals)

    @property
    def is_over(self) -> bool:
        return self.state.is_over

    @property
    def step(self) -> Phase:
        return self.state.phase

    @property
    def clue(self) -> str:
        """All that the Impostor is told. Everyone may know it."""
        category = fair_clue(self.state.deal.motif, self.state.setup.language)
        return category or _("one of your own words")

    @property
    def card(self) -> Motif | None:
        """The secret of the player who is looking: the word, or None for the Impostor."""
        seat, deal = self.view.seat, self.state.deal
        language = self.view.players[seat].language
        return None if seat == deal.impostor else in_language(deal.motif, language)

    @property
    def album(self) -> Album:
        """With only those pictures whose word has been revealed."""
        state, names = self.state, [player.name for player in self.view.players]
        revealed = state.setup.deals[: state.picture + bool(state.winners)]
        captions = (Caption(d.motif.text, join_names(names), None, None, 0) for d in revealed)
        best = max(state.hoards) if state.is_over else None
        scores = (Score(n, won, won == best) for n, won in zip(names, state.hoards, strict=True))
        return Album(tuple(captions), tuple(scores))

    def next_setup(self, wishes: Wishes) -> Setup:
        setup = self.state.setup
        players = [up_to_date(self.world.store.settings, player) for player in setup.players]
        wishes = Wishes(len(setup.deals) // len(players), deck=wishes.deck)
        return ImpostorPlan(self.world, wishes, players, setup.deals[0].first).setup()

    def _open(self) -> None:
        """After a break, nobody is sure of her card."""
        self._keep_it_friendly()
        if self.state.looked and not self.why_not(rules.LookAgain()):
            self._take_action(rules.LookAgain())
        super()._open()

    def _keep_it_friendly(self) -> None:
        """Someone may have been marked as a child since the cards were dealt."""
        state, setup, settings = self.state, self.state.setup, self.world.store.settings
        fit = (is_family_friendly(d.motif, setup.language) for d in setup.deals[state.picture :])
        is_on = settings.filters_for(up_to_date(settings, player) for player in setup.players)
        if is_on and not (state.winners or state.is_over or all(fit)):
            self._take_action(rules.Redeal(self.next_setup(Wishes()).deals[state.picture :]))

    def _react(self, action: Action, before: State) -> Iterator[Event]:
        yield Event.RULED
        match action:
            case rules.Look() | rules.LookAgain():
                yield Event.HANDED_OVER
            case rules.Lay() | rules.TakeBack():
                self._share_out()
                yield Event.STROKE_PASSED
            case rules.Accuse():
                yield Event.ACCUSED
            case rules.NextPicture() | rules.Redeal() if not self.is_over:
                self._fresh_table()
                self._keep_it_friendly()
        if self.state.winners and not before.winners:
            write_film(self.gallery, self.state.picture, self.easel.shoot())
        if (self.state.winners or self.is_over) and self.album.captions:
            write_album(self.gallery, replace(self.occasion, title=_("The Impostor")), self.album)

    @property
    def _laid(self) -> set[int]:
        return {stone for stroke in self.state.strokes for stone in stroke}

    @property
    def _placed(self) -> set[int]:
        return set(self.table.stones.ids[self.table.stones.placed].tolist())

    @property
    def _share(self) -> int:
        """The heap only ever holds the stones for one stroke."""
        return STONES // (rules.STROKES_EACH * len(self.view.players))

    def _fresh_table(self, stones: int = STONES) -> None:
        super()._fresh_table(self._share)
        self.hands.tools = (Tool.STONES,)

    def _share_out(self) -> None:
        """Leave the strokes that count on the table, and the next stroke's stones in the heap."""
        self._let_go()
        picture, laid = self.table.picture(), self._laid
        poses = tuple(pose for pose in picture.poses if pose.stone in laid)
        self.table.restore(replace(picture, poses=poses))
        if self.step is not Phase.ARGUING:
            self.table.set_count(len(laid) + self._share)
        if not laid:
            self.hands.history.past.clear()

    def _handle(self, handling: Handling) -> Iterator[Event]:
        is_settling = self._placed != self._laid  # No second stroke may slip in meanwhile.
        if handling is Hand.UNDO:
            if is_settling:
                self._share_out()
            elif not self.why_not(rules.TakeBack()):
                yield from self._take_action(rules.TakeBack())
        elif not (handling is Hand.REDO or (isinstance(handling, Press) and is_settling)):
            yield from super()._handle(handling)

    def _wait(self, seconds: float) -> Iterator[Event]:
        """A stroke passes the turn on by itself, once its stones lie still."""
        if self.step.is_by_hand:
            self.hands.step(seconds)
            self.easel.film_for(seconds)
            if self.table.at_rest and not self.hands.gesture and self._placed != self._laid:
                yield from self._take_action(rules.Lay(tuple(sorted(self._placed - self._laid))))
