"""Guesses, the stones that they win, and putting a wrong award right."""

from collections import Counter
from dataclasses import replace

from talking_stones.rules.cards import MOTIFS_PER_CARD, Motif
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones.attempts import HALF, Attempt, Outcome, Payment
from talking_stones.rules.stones.engine import Move
from talking_stones.rules.stones.reasons import Why
from talking_stones.rules.stones.seats import TurnKind
from talking_stones.rules.stones.state import SMALLEST_PILE, Phase, State, Turn


class GotIt(Move):
    """The Master heard a right guess, and has not yet said who made it."""

    kinds = (TurnKind.CARD, TurnKind.LAID)

    def apply(self, state: State) -> State:
        untouched = state.phase is Phase.READY
        state.turn_in(Phase.SHAPING, otherwise=Why.NOTHING_SHAPED if untouched else Why.NOT_NOW)
        return replace(state, phase=Phase.CLAIMED)


class Award(Move):
    """The Master names who said it, after "Got it!" or as the sand ran out."""

    guesser: int

    kinds = (TurnKind.CARD, TurnKind.LAID)

    def apply(self, state: State) -> State:
        turn = state.turn_in(Phase.CLAIMED, Phase.TIME_UP, Phase.CHECKING)
        check_guesser(state, self.guesser)
        return pay_out(state, turn, self.guesser)


def check_guesser(state: State, guesser: int) -> None:
    if guesser not in state.people:
        raise Refusal(Why.NO_SUCH_PLAYER)
    if not state.may_guess(guesser, state.master):
        raise Refusal(Why.OWN_MOTIF)


def pay_out(state: State, turn: Turn, guesser: int) -> State:
    state = close_motif(state, turn, Outcome.GUESSED, Phase.GUESSED, guesser)
    return settle(state, len(state.attempts) - 1, state.attempts[-1])


class Nobody(Move):
    """Nobody said it: "Got it!" was a slip, or no guess came in time."""

    def apply(self, state: State) -> State:
        turn = state.turn_in(Phase.CLAIMED, Phase.TIME_UP, Phase.CHECKING)
        if state.phase is Phase.CLAIMED:
            return replace(state, phase=Phase.SHAPING if turn.sand else Phase.TIME_UP)
        return miss(state, turn)


def miss(state: State, turn: Turn) -> State:
    phase = Phase.TURN_OVER if state.kind.has_card else Phase.MISSED
    return close_motif(state, turn, Outcome.MISSED, phase)


class Reassign(Move):
    """Correct who guessed `state.attempts[attempt]`. None takes both stones back."""

    attempt: int
    guesser: int | None

    def apply(self, state: State) -> State:
        if self.attempt not in range(len(state.attempts)):
            raise Refusal(Why.NO_SUCH_POINT)
        old = state.attempts[self.attempt]
        if not old.may_be_corrected:
            raise Refusal(Why.NO_SUCH_POINT)
        if self.guesser is not None and self.guesser not in range(len(state.seats)):
            raise Refusal(Why.NO_SUCH_PLAYER)
        if self.guesser is not None and not state.may_guess(self.guesser, old.master):
            raise Refusal(Why.OWN_MOTIF)
        outcome = Outcome.MISSED if self.guesser is None else Outcome.GUESSED
        return settle(state, self.attempt, replace(old, guesser=self.guesser, outcome=outcome))


def settle(state: State, index: int, new: Attempt) -> State:
    """Put `new` in an attempt's place, record what it pays, and move the difference."""
    attempts = list(state.attempts[:index])
    owed: Counter[int] = Counter()
    for old in state.attempts[index:]:
        # Later guesses keep their gains, but a bonus may have hung on the one that is replaced.
        attempt = old if len(attempts) > index else replace(new, payments=_gains(state, new))
        attempts.append(_with_bonus(state, attempts, attempt))
        owed.update(attempts[-1].paid)
        owed.subtract(old.paid)
    for seat in sorted(owed, key=owed.__getitem__):
        # A stone already spent on a pass is back in the pile; nobody goes into debt for it.
        state = move_stone(state, seat, max(owed[seat], -state.seats[seat].stones))
    turn = state.turn
    if turn and turn.shown:
        turn = replace(turn, shown=attempts[-1])
    is_over = state.phase is Phase.HANDOVER and state.is_decided
    phase = Phase.GAME_OVER if is_over else state.phase
    return replace(state, phase=phase, attempts=tuple(attempts), turn=turn)


def _gains(state: State, attempt: Attempt) -> tuple[Payment, ...]:
    if attempt.guesser is None:
        return ()
    scores = dict(enumerate(attempt.scores_before))  # Whoever joined later had none.
    seats = [replace(seat, stones=scores.get(n, 0)) for n, seat in enumerate(state.seats)]
    gains = state.way.gains(seats, attempt, attempt.guesser)
    affordable = {seat: max(stones, -seats[seat].stones) for seat, stones in gains.items()}
    return tuple(Payment(seat, stones) for seat, stones in affordable.items() if stones)


def _with_bonus(state: State, earlier: list[Attempt], attempt: Attempt) -> Attempt:
    payments = [payment for payment in attempt.payments if not payment.reason]
    guesser = attempt.guesser
    if guesser is not None and (stones := state.way.bonus(earlier, attempt, guesser)):
        payments.append(Payment(guesser, stones, state.way.bonus_reason))
    return replace(attempt, payments=tuple(payments))


class Annotate(Move):
    """A note on the picture that is being shown. It changes no score."""

    seen_as: Motif | None = None
    """What the computer took it for, while it only watched."""
    remember: bool = False
    """The computer is to learn from it."""

    def apply(self, state: State) -> State:
        if not (state.turn and (old := state.turn.shown)):
            raise Refusal(Why.NOT_NOW)
        seen_as, remembered = self.seen_as or old.seen_as, self.remember or old.remembered
        new = replace(old, seen_as=seen_as, remembered=remembered)
        return replace(state.with_last_attempt(new), turn=replace(state.turn, shown=new))


class Favour(Move):
    """After the game, the table picks its favourite picture."""

    attempt: int

    def apply(self, state: State) -> State:
        if state.phase is not Phase.GAME_OVER:
            raise Refusal(Why.NOT_NOW)
        if self.attempt not in range(len(state.attempts)):
            raise Refusal(Why.NO_SUCH_POINT)
        return replace(state, favourite=self.attempt)


def most_stones(state: State) -> int | None:
    """The highest possible final score. None in a game with cards and separate scores."""
    way, each = state.way, 2 * MOTIFS_PER_CARD
    if way.uses_cards:
        if not way.shares_hoard:
            return None
        kinds = [state.seats[seat].shapes for seat in state.masters]
        a_round = sum(MOTIFS_PER_CARD if kind and kind.has_card else each for kind in kinds)
        return way.first_stones + state.rounds * a_round
    turns = state.rounds * (bool(way.people_shape) + bool(way.computer_shapes))
    return len(way.heaps) or turns * each


def move_stone(state: State, seat: int, count: int) -> State:
    """Move stones from the pile to a player, or back if `count` is negative."""
    seats = (
        replace(each, stones=each.stones + count)
        if index == seat or (state.way.shares_hoard and each.scores)
        else each
        for index, each in enumerate(state.seats)
    )
    top_up = max(0, SMALLEST_PILE - (state.pile - count))
    pile = state.pile - count + top_up
    return replace(state, seats=tuple(seats), pile=pile, from_bag=state.from_bag + top_up)


def unmasked(state: State) -> State:
    """A mash-up is over, so the record may say what its first half was part of."""
    if not (state.turn and state.turn.is_half_named):
        return state
    return state.with_last_attempt(replace(state.attempts[-1], motif=state.turn.motif))


def close_motif(
    state: State, turn: Turn, outcome: Outcome, phase: Phase, guesser: int | None = None
) -> State:
    """End the current motif. It is recorded as an attempt only if shaping had begun."""
    attempts, shown = unmasked(state).attempts, None
    is_whole = turn.motif.is_mash_up and not turn.is_half_named
    goes_on = is_whole and outcome is Outcome.GUESSED and turn.sand > 0
    motif, places = (HALF, 1) if goes_on else (turn.motif, 1 + is_whole)
    if turn.spent is not None:
        attempt = Attempt(state.master, motif, outcome, guesser, turn.spent, turn.worth)
        scores = tuple(seat.stones for seat in state.seats)
        attempt = replace(attempt, wrong=turn.wrong, scores_before=scores)
        if state.way.in_teams:
            sizes = tuple(len(seat.members) * seat.present for seat in state.seats)
            shaper = state.seats[state.master].player.name
            attempt = replace(
                attempt, shaper=shaper, team_sizes=sizes if state.setup.fair_teams else ()
            )
        attempts = (*attempts, attempt)
        shown = None if outcome is Outcome.PASSED else attempt
    turn = replace(turn, finished=turn.finished + places, spent=None, shown=shown, wrong=())
    return replace(state, phase=phase, turn=turn, attempts=attempts)
