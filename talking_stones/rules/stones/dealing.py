"""A turn's motifs: a card and a roll of the die, or six from a list that the computer keeps."""

from collections.abc import Container, Iterable
from dataclasses import replace
from random import Random

from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Deck, Motif
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.engine import Move
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.seats import TurnKind
from talking_stones.rules.stones.state import BEFORE_THE_REVEAL, Phase, State, Turn


class TakeCard(Move):
    """The Master drew or named card `number`, and the die showed `roll`."""

    number: int
    roll: int
    motifs: tuple[Motif, ...] = ()
    """Six to play in place of the card's own, which do not suit the twist."""

    kinds = (TurnKind.CARD,)

    def apply(self, state: State) -> State:
        if state.phase is not Phase.HANDOVER:
            raise Refusal(Why.NOT_NOW)
        if not 1 <= self.roll <= MOTIFS_PER_CARD:
            raise Refusal(Why.NO_SUCH_ROLL)
        pile, free = state.draw_pile, free_cards(state)
        card = next((card for card in free if card.number == self.number), None)
        if card is None:
            used = (pile, self.number) in state.used
            raise Refusal(Why.CARD_USED if used else Why.NO_SUCH_CARD, number=self.number)
        if len(self.motifs) not in (0, MOTIFS_PER_CARD):
            raise Refusal(Why.NO_SUCH_CARD, number=self.number)
        if len(free) == 1:
            out = tuple(entry for entry in state.used if entry[0] != pile)
        else:
            out = (*state.used, (pile, card.number))
        turn = Turn(replace(card, motifs=self.motifs or card.motifs), self.roll, state.full_sand)
        return replace(state, phase=Phase.READY, turn=turn, used=out)


def free_cards(state: State) -> tuple[Card, ...]:
    """The cards that this Master could draw or name."""
    pile, used = state.draw_pile, set(state.used)
    return tuple(card for card in state.cards if (pile, card.number) not in used)


def draw(state: State, rng: Random, seen: Container[str] = ()) -> TakeCard:
    """Draw and roll. Cards whose keys are in `seen` lie at the bottom of the pile.

    Picking at random from the free cards is the same as shuffling once, and needs no stored order.
    """
    free = free_cards(state)
    fresh = [card for card in free if card.key not in seen]
    return name_card(rng.choice(fresh or free).number, rng)


def name_card(number: int, rng: Random) -> TakeCard:
    """Name a card, and roll."""
    return TakeCard(number, rng.randint(1, MOTIFS_PER_CARD))


class TakeMotifs(Move):
    """Six indices into the computer's `motifs`, or in its `knows` if a person is to shape them."""

    places: tuple[int, ...]

    kinds = (TurnKind.LAID, TurnKind.SHOWN)

    def apply(self, state: State) -> State:
        if state.phase is not Phase.HANDOVER:
            raise Refusal(Why.NOT_NOW)
        motifs, used = _stock(state)
        unused, places = _unused(motifs, used), self.places
        fresh, again = places[: len(unused)], places[len(unused) :]
        six = len(places) == len(set(places)) == MOTIFS_PER_CARD
        if not (six and set(fresh) <= set(unused) and set(again) <= set(used)):
            raise Refusal(Why.NO_DRAWINGS)
        used = again if len(unused) <= MOTIFS_PER_CARD else (*used, *fresh)
        turn = Turn(Card(0, tuple(motifs[place] for place in places)), 1, state.full_sand)
        if state.kind.is_in_plain_view:
            return replace(state, phase=Phase.READY, turn=turn, shaped=used)
        return replace(state, phase=Phase.READY, turn=turn, laid=used)


def choose_motifs(state: State, rng: Random, seen: Iterable[Motif] = ()) -> TakeMotifs:
    """Six random motifs, avoiding the `seen` ones. None repeats until all have been used."""
    motifs, used = _stock(state)
    unused = _unused(motifs, used)
    # `motifs` and `knows` overlap, and a motif that was just shaped would be too easy to guess.
    played = {
        each.motif for each in state.attempts if state.seats[each.master].shapes != state.kind
    }
    played.update(seen)
    unseen = [place for place in unused if motifs[place] not in played]
    fresh = unseen if len(unseen) >= MOTIFS_PER_CARD else unused
    chosen = rng.sample(fresh, min(len(fresh), MOTIFS_PER_CARD))
    return TakeMotifs((*chosen, *rng.sample(used, MOTIFS_PER_CARD - len(chosen))))


def _stock(state: State) -> tuple[tuple[Motif, ...], tuple[int, ...]]:
    """The list for this kind of turn, and the places in it that have been used."""
    if state.kind.is_in_plain_view:
        return state.computer.knows, state.shaped
    return state.computer.motifs, state.laid


def _unused(motifs: tuple[Motif, ...], used: tuple[int, ...]) -> list[int]:
    return sorted(set(range(len(motifs))) - set(used))


class SwapMotifs(Move):
    """Replace motifs for the rest of the game. One that is being shaped begins again."""

    swaps: tuple[tuple[Motif, Motif], ...]
    """Each motif that goes, and what takes its place."""

    def apply(self, state: State) -> State:
        spares, setup, turn = dict(self.swaps), state.setup, state.turn

        def swapped(motifs: tuple[Motif, ...]) -> tuple[Motif, ...]:
            return tuple(spares.get(motif, motif) for motif in motifs)

        def new_card(card: Card) -> Card:
            return replace(card, motifs=swapped(card.motifs))

        def new_deck(deck: Deck) -> Deck:
            return replace(deck, cards=tuple(map(new_card, deck.cards)))

        deck, computer = new_deck(setup.deck), setup.computer
        if computer:
            motifs, knows = swapped(computer.motifs), swapped(computer.knows)
            computer = replace(computer, motifs=motifs, knows=knows)
        setup = replace(
            setup,
            deck=deck,
            easy_deck=setup.easy_deck and new_deck(setup.easy_deck),
            picture_deck=setup.picture_deck and new_deck(setup.picture_deck),
            computer=computer,
            on_paper=setup.on_paper and deck == setup.deck,  # Or the sheet would not match.
        )
        if turn and turn.motif in spares and state.phase in BEFORE_THE_REVEAL:
            turn = replace(turn, sand=turn.sand + (turn.spent or 0), spent=None, wrong=())
            state = replace(state, phase=Phase.READY)
        return replace(state, setup=setup, turn=turn and replace(turn, card=new_card(turn.card)))
