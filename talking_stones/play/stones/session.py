"""A game of Talking Stones in progress."""

import math
from collections.abc import Iterable, Iterator
from dataclasses import replace
from functools import reduce

from talking_stones.play.easel import Easel
from talking_stones.play.events import Event
from talking_stones.play.handling import Curtain, Handling, SetDisplays
from talking_stones.play.plan import Wishes
from talking_stones.play.stones.card_turn import CardTurn, Effect
from talking_stones.play.stones.consequences import consequences
from talking_stones.play.stones.filtering import album_to_show, is_filtered_out, swaps_needed
from talking_stones.play.stones.laid_turn import LaidTurn
from talking_stones.play.stones.messages import Claim, Done, Draw, Secrecy, Step, Talk, TurnRequest
from talking_stones.play.stones.people_sync import amendments, follow_players
from talking_stones.play.stones.records import (
    against_the_record,
    is_ready_for_twists,
    keep_record,
    record_to_beat,
)
from talking_stones.play.stones.shown_turn import ShownTurn
from talking_stones.play.table_session import TableSession
from talking_stones.play.twists import twist_named
from talking_stones.play.twists.suiting import with_twists
from talking_stones.play.world import World
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Action, Phase, Refusal, RoomView, Setup, State, TurnKind
from talking_stones.storage.album import Album, write_album, write_film
from talking_stones.storage.occasion import GameName, Occasion
from talking_stones.storage.saves import Save
from talking_stones.storage.stones import SAVE, Progress
from talking_stones.text.i18n import _

_TURNS = {TurnKind.CARD: CardTurn, TurnKind.LAID: LaidTurn, TurnKind.SHOWN: ShownTurn}


class Session(TableSession[State, RoomView]):
    game = GameName.STONES
    rules = rules
    save_format = SAVE

    def __init__(self, world: World, save: Save, setup: Setup, progress: Progress | None) -> None:
        super().__init__(world, save, setup, progress)
        world.played.update(attempt.motif for attempt in self.state.attempts)
        self.turn = self._new_turn()
        self.turn.react(self.state)
        self.secrecy = self._fitting_secrecy()
        self._curtain_down = self.state.phase is Phase.READY
        self._card_read: rules.Card | None = None
        self._amendments = list(amendments(world.store.settings, self.state) if progress else ())

    @classmethod
    def _occasion(cls, world: World, setup: Setup) -> Occasion:
        way = setup.way.rules
        title = _(way.title) if way.needs_computer else ""  # Tells a player's solo games apart.
        return replace(super()._occasion(world, setup), title=title)

    def _open(self) -> None:
        for amendment in self._amendments:
            if not self.why_not(amendment):  # Her new name may be taken at this table.
                self._take_action(amendment)
        self._swap_unfit_motifs()
        if self.state.way.computer_guesses or self.world.store.settings.computer_remarks:
            self.world.eyes.study(self.world.store)
        super()._open()

    @property
    def is_over(self) -> bool:
        return self.state.phase is Phase.GAME_OVER

    @property
    def step(self) -> Step:
        step = self.turn.step(self.state)
        hidden = self._curtain_down and self.secrecy is Secrecy.CURTAIN
        return Step.CURTAIN if step is Step.SHAPING and hidden else step

    @property
    def talk(self) -> Talk:
        return self.turn.talk(self.state, self.view)

    @property
    def secret(self) -> rules.Turn:
        """The Master's card and motif. Only she may be shown them."""
        return self.state.turn_in(*Phase)

    @property
    def eyes_must_shut(self) -> bool:
        """Whether the Master's next press turns her card over."""
        draws = self.step is Step.HANDOVER and self.view.kind.has_card and not self.cards_to_name
        return self.step is Step.CURTAIN or (draws and self._fitting_secrecy() is Secrecy.CURTAIN)

    @property
    def sheet_code(self) -> str | None:
        """What the printed sheet must say, if the Master reads from one."""
        return self.state.setup.deck.code if self.secrecy is Secrecy.PAPER else None

    @property
    def cards_to_name(self) -> dict[int, bool]:
        """Each card's number and whether it is free. Empty unless the Master is to name one."""
        can_name = self.view.player.reads and self.view.kind.has_card and not self.state.turn
        if not can_name or self.state.setup.choosing is rules.Choosing.DRAW:
            return {}
        free = {card.number for card in rules.free_cards(self.state)}
        return {card.number: card.number in free for card in self.state.cards}

    @property
    def correctable(self) -> dict[int, rules.Attempt]:
        """By their place in the game, the latest first."""
        attempts = reversed(list(enumerate(self.state.attempts)))
        return {n: each for n, each in attempts if each.may_be_corrected}

    def which_half(self, attempt: int) -> int:
        """Of a mash-up: 1 or 2. It is 0 for any other motif."""
        return len(self.state.halves(attempt))

    @property
    def left_out(self) -> list[rules.Player]:
        return rules.left_out(self.state)

    @property
    def heap_record(self) -> int | None:
        """The most steps won so far, in a way whose heap shrinks."""
        return record_to_beat(self.world.store, self.state) if self.state.way.heaps else None

    @property
    def against_the_record(self) -> str:
        return " ".join(against_the_record(self.world.store, self.state))

    @property
    def adds_twists(self) -> bool:
        """To the next game."""
        return is_ready_for_twists(self.state)

    @property
    def album(self) -> Album:
        return album_to_show(self.world.store, self.state)[0]

    @property
    def pictures(self) -> list[int]:
        """The attempts that everyone now at the table may see again, the favourite first."""
        return album_to_show(self.world.store, self.state)[1]

    @property
    def sand_runs(self) -> bool:
        return rules.sand_runs(self.state, curtain_down=self.step is Step.CURTAIN)

    def view_after(self, action: Action) -> RoomView:
        return rules.room_view(self._try(action))

    def next_setup(self, _wishes: Wishes) -> Setup:
        setup = rules.rematch(self.state)
        return with_twists(setup, self.world.deal()) if self.adds_twists else setup

    def close(self) -> None:
        self._complete_picture()
        self._write_album()
        keep_record(self.world.store, self.state)
        super().close()

    def _serve(self, request: object) -> Iterable[Event]:
        match request:
            case Draw(number):
                deal = self.turn.deal(self.state, number)
                return self._take_action(deal) + self._swap_unfit_motifs()
            case rules.Join() | rules.Amend():
                return self._take_action(request) + self._swap_unfit_motifs()
            case rules.GiveUp():  # With no picture there is nothing to linger over.
                return self._take_action(request) + ([] if self.view.shown else self._move_on())
            case Curtain.LIFT if self.state.turn:
                self._card_read = self.state.turn.card
        if isinstance(request, Claim | TurnRequest):
            return self._ask_the_turn(request)
        return super()._serve(request)

    def _swap_unfit_motifs(self) -> list[Event]:
        """Swap out the motifs that must not be played, and leave one that is being shown."""
        swap, shown = swaps_needed(self.world.store, self.state), self.view.shown
        events = self._take_action(swap) if swap else []
        if self.secrecy is Secrecy.PAPER:
            self.secrecy = self._fitting_secrecy()
        if shown and is_filtered_out(self.world.store, self.state, shown.motif):
            events += self._move_on()
        return events

    def _move_on(self) -> list[Event]:
        is_over = self.why_not(rules.NextMotif())
        return self._take_action(rules.NextTurn() if is_over else rules.NextMotif())

    def _ask_the_turn(self, request: Claim | TurnRequest) -> Iterator[Event]:
        about = getattr(request, "motif", None)
        if about not in (None, self.view.motif_serial):
            raise Refusal(rules.Why.TOO_LATE)
        if isinstance(request, Claim):
            effects = self.turn.claim(self.view, request.guesser)
        else:
            effects = self.turn.answer(self.state, self.view, request)
        # Try them all first, so that none is applied if any is refused.
        reduce(rules.apply, (each for each in effects if isinstance(each, Action)), self.state)
        return self._take_effects(effects)

    def _take_effects(self, effects: Iterable[Effect]) -> Iterator[Event]:
        for effect in effects:
            if isinstance(effect, Event):
                if effect is Event.PICTURE_COMPLETED:
                    self._write_film()
                yield effect
            else:
                yield from self._take_action(effect)

    def _move_stones(self, handling: Handling) -> None:
        if self.state.phase is not Phase.TIME_UP:
            self.turn.handle(handling)

    def _let_go(self) -> None:
        self.turn.let_go(self.step)

    def _set_displays(self, displays: SetDisplays) -> Iterator[Event]:
        self.displays = displays
        if self.secrecy is Secrecy.TV and not displays.tv:
            self.secrecy, self._curtain_down = Secrecy.CURTAIN, True
            yield from (Event.TV_LOST, Event.PEEKED) if self.step is Step.CURTAIN else ()
        elif self.step is Step.CURTAIN and self.state.phase is Phase.READY:
            # Later in a motif, a new TV is not used yet, since everyone is watching the laptop.
            self.secrecy = self._fitting_secrecy()

    def _fitting_secrecy(self) -> Secrecy:
        return self.turn.secrecy(self.state, tv=self.displays.tv)

    def _take_action(self, action: Action) -> list[Event]:
        self._try(action)  # A refused action must not hurry the picture.
        self._complete_picture()
        return super()._take_action(action)

    def _react(self, action: Action, before: State) -> list[Event]:
        after = self.state
        self.world.played.update(attempt.motif for attempt in after.attempts[-1:])
        events = list(consequences(action, before, after))
        if Event.RULED in events:
            self.turn.let_go(self.step)
        self.turn.react(after)
        follow_players(self.world.store, action, before, after)
        if Event.ATTEMPT_ENDED in events:  # Before the stones are gathered for the next motif.
            self._write_film()
        if self.is_over or (after.attempts, after.seats) != (before.attempts, before.seats):
            self._write_album()
        if Event.MOTIF_UP in events:
            self._begin_motif()
            # After a right guess an adult goes straight on, if her card is still the one she read.
            knows_it = self.secret.card == self._card_read and not self.view.player.child
            self._curtain_down = not (knows_it and before.phase is Phase.GUESSED)
        elif self.state.pile != before.pile and not self.hands.gesture:
            # Changing the count would cut a stroke short. The next motif gets a new count anyway.
            self.table.set_count(self._stones_in_play)
        if self.state.phase is Phase.HANDOVER:
            self.turn = self._new_turn()
        return events

    def _write_film(self) -> None:
        write_film(self.gallery, len(self.state.attempts) - 1, self.easel.shoot())

    def _write_album(self) -> None:
        if self.state.attempts:
            names = tuple(player.name for seat in self.state.seats for player in seat.roster)[:100]
            write_album(self.gallery, replace(self.occasion, players=names), Album.of(self.state))

    def _complete_picture(self) -> None:
        """The game is moving on, so a picture that is still being finished goes to the gallery."""
        if self.step is Step.FINISHING:
            list(self._take_effects(self.turn.before_time(self.state, self.step, math.inf)))
        elif self.step.is_by_hand and self.view.shown:
            list(self._ask_the_turn(Done()))

    @property
    def _stones_in_play(self) -> int:
        """A heap shrinks only once the picture that was won is put away."""
        state, shown = self.state, self.view.shown
        won = state.seats[0].stones - (shown.paid[0] if shown else 0)
        return min(state.pile, twist_named(state.twist).most_stones, *state.way.heaps[won:][:1])

    def _new_turn(self) -> CardTurn:
        return _TURNS[self.state.kind](self.world, self.state, self.hands)

    def _begin_motif(self) -> None:
        self._fresh_table(self._stones_in_play)
        self.turn = self._new_turn()
        self.easel = Easel(self.hands)  # Restart the time-lapse after the turn sets up the table.
        self.secrecy = self._fitting_secrecy()

    def _wait(self, seconds: float) -> Iterator[Event]:
        yield from self._take_effects(self.turn.before_time(self.state, self.step, seconds))
        if self.sand_runs:
            yield from self._run_sand(seconds)
        elif self.step is Step.FINISHING:
            self.easel.shoot()
        elif self.step.is_by_hand and self.view.shown:
            self.easel.film_for(seconds)
        yield from self._take_effects(self.turn.after_time(self.state, seconds))

    def _run_sand(self, seconds: float) -> Iterator[Event]:
        before = self.view
        yield from super()._run_sand(seconds)
        if self.view.strokes_to_come != before.strokes_to_come:
            yield Event.LAST_STROKE
        if self.view.hints != before.hints:
            yield Event.HINTED
