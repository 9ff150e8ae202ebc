"""Drawing a card or choosing one by its number, and rolling the die."""

from collections.abc import Container
from dataclasses import replace
from random import Random

from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Deck, Motif
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.actions import SwapMotifs, TakeCard
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.state import BEFORE_THE_REVEAL, Phase, State, Turn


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


def take_card(state: State, action: TakeCard) -> State:
    if state.phase is not Phase.HANDOVER:
        raise Refusal(Why.NOT_NOW)
    if not 1 <= action.roll <= MOTIFS_PER_CARD:
        raise Refusal(Why.NO_SUCH_ROLL)
    pile, free = state.draw_pile, free_cards(state)
    card = next((card for card in free if card.number == action.number), None)
    if card is None:
        used = (pile, action.number) in state.used
        raise Refusal(Why.CARD_USED if used else Why.NO_SUCH_CARD, number=action.number)
    if len(action.motifs) not in (0, MOTIFS_PER_CARD):
        raise Refusal(Why.NO_SUCH_CARD, number=action.number)
    if len(free) == 1:
        out = tuple(entry for entry in state.used if entry[0] != pile)
    else:
        out = (*state.used, (pile, card.number))
    turn = Turn(replace(card, motifs=action.motifs or card.motifs), action.roll, state.full_sand)
    return replace(state, phase=Phase.READY, turn=turn, used=out)


def swap_motifs(state: State, action: SwapMotifs) -> State:
    spares, setup, turn = dict(action.swaps), state.setup, state.turn

    def swapped(motifs: tuple[Motif, ...]) -> tuple[Motif, ...]:
        return tuple(spares.get(motif, motif) for motif in motifs)

    def new_card(card: Card) -> Card:
        return replace(card, motifs=swapped(card.motifs))

    def new_deck(deck: Deck) -> Deck:
        return replace(deck, cards=tuple(map(new_card, deck.cards)))

    deck, computer = new_deck(setup.deck), setup.computer
    if computer:
        computer = replace(computer, motifs=swapped(computer.motifs), knows=swapped(computer.knows))
    setup = replace(
        setup,
        deck=deck,
        easy_deck=setup.easy_deck and new_deck(setup.easy_deck),
        picture_deck=setup.picture_deck and new_deck(setup.picture_deck),
        computer=computer,
        on_paper=setup.on_paper and deck == setup.deck,  # The printed sheet no longer matches.
    )
    if turn and turn.motif in spares and state.phase in BEFORE_THE_REVEAL:
        turn = replace(turn, sand=turn.sand + (turn.spent or 0), spent=None, wrong=())
        state = replace(state, phase=Phase.READY)
    return replace(state, setup=setup, turn=turn and replace(turn, card=new_card(turn.card)))
