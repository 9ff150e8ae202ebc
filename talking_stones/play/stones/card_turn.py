"""A person's turn with a card. The other kinds of turn override what they do differently."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from talking_stones.decks.mixing import avoiding_repeats
from talking_stones.physics.stones.hands import Hands
from talking_stones.play.computer.guessing import Guesser, admission
from talking_stones.play.events import Event
from talking_stones.play.handling import Hand, Handling
from talking_stones.play.stones.messages import Secrecy, Step, Talk, TurnRequest
from talking_stones.play.twists import twist_named
from talking_stones.play.twists.suiting import dealt_from, mash_ups, motifs_on, suited
from talking_stones.play.works import best_recognised
from talking_stones.play.world import World
from talking_stones.rules import stones as rules
from talking_stones.rules.cards import MOTIFS_PER_CARD
from talking_stones.rules.stones import Action, Phase, Refusal, RoomView, State, Why
from talking_stones.rules.stones.state import BEFORE_THE_REVEAL

Effect = Action | Event
"""An action for the session to take, or an event for it to pass on."""


class CardTurn:
    """A new one is made for each motif. It proposes actions, and the session takes them."""

    steps: ClassVar[dict[Phase, Step]] = {
        Phase.HANDOVER: Step.HANDOVER,
        Phase.READY: Step.SHAPING,
        Phase.SHAPING: Step.SHAPING,
        Phase.CLAIMED: Step.JUDGING,
        Phase.TIME_UP: Step.JUDGING,
        Phase.CHECKING: Step.JUDGING,
        Phase.GUESSED: Step.REVEAL,
        Phase.MISSED: Step.REVEAL,
        Phase.TURN_OVER: Step.REVEAL,
        Phase.FOULED: Step.FOULED,
        Phase.GAME_OVER: Step.END,
    }

    def __init__(self, world: World, state: State, hands: Hands) -> None:
        self.world, self.hands = world, hands
        # At the hand-over the table still holds the last picture, which no twist may touch.
        self.twist = twist_named(state.twist if state.turn else None)(hands)
        self._will_admit = (
            state.phase in BEFORE_THE_REVEAL and world.store.settings.computer_remarks
        )
        self._onlooker: Guesser | None = None

    def _new_guesser(self, state: State) -> Guesser:
        world, computer = self.world, state.setup.computer
        family = world.store.settings.filters_for(rules.everyone(state))
        family = family or bool(computer and computer.family_filter)
        return Guesser(world.eyes, self.hands.table, world.rng, state.setup.language, family=family)

    def step(self, state: State) -> Step:
        return self.steps[state.phase]

    def secrecy(self, state: State, *, tv: bool) -> Secrecy:
        if not state.seats[state.master].player.reads:
            return Secrecy.CURTAIN  # Only the curtain has room for the drawing.
        if state.setup.on_paper:
            return Secrecy.PAPER
        return Secrecy.TV if tv else Secrecy.CURTAIN

    def deal(self, state: State, number: int | None) -> Action:
        """Deal a card and roll. Any `Refusal` is raised before a random number is drawn."""
        if not state.kind.has_card:
            return self._deal_six(state)
        free, store = rules.free_cards(state), self.world.store
        rules.apply(state, rules.TakeCard(free[0].number if number is None else number, roll=1))
        rng = self.world.deal()
        seen = set(store.settings.seen_cards if store.remembers_cards else ())
        taking = rules.draw(state, rng, seen) if number is None else rules.name_card(number, rng)
        others = [card for card in free if number in (None, card.number)]
        taking = avoiding_repeats(taking, others, self.world.played, rng, seen)
        card = next(card for card in free if card.number == taking.number)
        store.change_settings(seen_cards=store.settings.after_seeing(card, state.cards))
        if state.twist == "mash-up":  # Each takes two places on the card, from the one rolled.
            pairs = mash_ups(motifs_on(state.cards), state.setup.language, self.world.played, rng)
            places = range(1, MOTIFS_PER_CARD + 1)
            return replace(taking, motifs=tuple(pairs[(n - taking.roll) // 2] for n in places))
        if twist_named(state.twist).suits and not state.setup.on_paper:
            fitting = suited(state.twist, motifs_on(state.cards), state.setup.language)
            return replace(taking, motifs=dealt_from(card, fitting, self.world.played, rng))
        return taking

    def _deal_six(self, state: State) -> Action:
        """Choose six motifs, for a turn in which the computer lays or guesses."""
        if state.phase is not Phase.HANDOVER:
            raise Refusal(Why.NOT_NOW)
        seen = set() if state.computer.memories else self.world.played  # Old pictures may repeat.
        fitting = set(suited(state.twist, state.computer.knows, state.setup.language))
        if unfit := set(state.computer.knows) - fitting:
            seen = unfit | seen if len(fitting - seen) >= MOTIFS_PER_CARD else unfit
        rng = self.world.deal()
        if state.kind.is_in_plain_view:  # The scrapbook's gaps come first.
            places = enumerate(state.computer.knows)
            left = [motif for n, motif in places if n not in state.shaped and motif not in seen]
            filled = best_recognised(self.world.store)
            named = [motif for motif in left if motif.id in filled]
            spare = min(len(named), max(0, len(left) - MOTIFS_PER_CARD))
            seen = seen | set(rng.sample(named, spare))
        return rules.choose_motifs(state, rng, seen)

    def claim(self, view: RoomView, guesser: int | None) -> list[Effect]:
        if guesser is None and len(view.guessers) == 1:
            (guesser,) = view.guessers
        return [rules.GotIt()] if guesser is None else [rules.GotIt(), rules.Award(guesser)]

    def answer(self, state: State, view: RoomView, request: TurnRequest) -> list[Effect]:
        raise Refusal(Why.NOT_NOW)

    def talk(self, state: State, view: RoomView) -> Talk:
        return Talk(self.twist.alert, admission(view.shown, view.motif_serial))

    def handle(self, handling: Handling) -> None:
        self.twist.handle(handling)

    def before_time(self, state: State, step: Step, seconds: float) -> Iterator[Effect]:
        """Advance the stones and the twist. Called before the hourglass is advanced."""
        if step.is_by_hand:
            alert = self.twist.alert
            self.twist.wait(seconds, ((state.turn and state.turn.spent) or 0) / 1000)
            if self.twist.alert and self.twist.alert != alert:
                yield Event.ALERTED

    def after_time(self, state: State, seconds: float) -> Iterator[Effect]:
        """Only once the motif is shown does the computer say what it took the picture for."""
        if not (self._will_admit and state.turn and state.turn.shown) or state.turn.is_half_named:
            return
        self._onlooker = self._onlooker or self._new_guesser(state)
        self._will_admit = not self._onlooker.has_looked()
        if not self._will_admit and (motif := self._onlooker.guess(())):
            yield from (rules.Annotate(motif), Event.SPOKE)

    def let_go(self, step: Step) -> None:
        """End any gesture and bring the stones to rest, because the game has moved on."""
        if self.hands.gesture or self.hands.table.physics or step is not Step.CURTAIN:
            self.twist.handle(Hand.LET_GO)

    def react(self, state: State) -> None:
        """A hook that is called after each action has been applied."""
