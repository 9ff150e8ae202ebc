"""Seeded evenings in every way to play, with people coming and going, checked at every step."""

from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from talking_stones.play.stones.messages import Claim, Draw, Guess, Step
from talking_stones.play.stones.session import Session
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase, Player, Refusal, TurnKind, Way, everyone
from talking_stones.rules.stones.ways import _WAYS
from talking_stones.ui.stones.wording import announcement
from tests.play.stones import toy_ways
from tests.play.stones.playing import begin, plan_for, resumed, scores, start_motif

NAMES = [f"Guest {number}" for number in range(13)]


class Evening:
    """It keeps its own account of who has been Master, and compares the game with that."""

    def __init__(self, world, way, rng):
        self.rng, self.world = rng, world
        world.store.change_settings(computer_plays=rng.random() < 0.3)
        count = rng.choice(way.rules.suits[:8])
        plan = plan_for(world, map(self.someone, NAMES[:count]), way)
        if not way.rules.in_teams:
            plan.choose_rounds(2)
        self.open(begin(plan))
        self.check_that_the_setup_told_the_truth(plan, way)

    def open(self, session):
        self.session, self.cut_short = session, False
        self.turns, self.this_round = Counter(), set()

    def someone(self, name=None):
        rng = self.rng
        return Player(name or rng.choice(NAMES), rng.random() < 0.3, rng.random() < 0.9)

    def check_that_the_setup_told_the_truth(self, plan, way):
        state = self.session.state
        assert state.setup.way is way
        assert str(rules.Way(way).rules.about) in plan.about()
        pictures = 1 if way.rules.people_shape is TurnKind.CARD else 6
        assert plan.length().startswith(f"{state.turns_left * pictures} ")
        badges = {p: seat.badge for seat in state.seats for p in seat.members}
        assert [badges[p] for p in plan.players] == (
            plan.lineup.dealt if plan.in_teams else plan.badges
        )
        if "Everyone plays with easy" in plan.about_cards():
            laid = state.setup.computer.motifs if state.setup.computer else ()
            easy = {motif for card in plan.cards.easy.cards for motif in card.motifs}
            assert set(laid) <= easy
            assert state.setup.deck == plan.cards.easy or pictures == 6
        else:
            assert state.setup.deck.name in plan.about_cards()
            if plan.has_child:
                assert "Children get easy" in plan.about_cards()
                assert state.setup.easy_deck == plan.cards.easy

    def snapshot(self):
        session, world = self.session, self.world
        kept = (list(session.record), world.store.settings, world.dealer.getstate())
        return session.state, session.step, session.table.picture(), kept

    def ask(self, request):
        before = self.snapshot()
        try:
            self.session.do(request)
        except Refusal:
            assert self.snapshot() == before
            return False
        self.follow(before[0], request)
        return True

    def follow(self, before, request):
        state = self.session.state
        names = [player.name for seat in state.seats for player in seat.roster]
        assert len(names) == len(set(names))
        if isinstance(request, rules.Amend):
            old = before.seats[request.seat].roster[request.member].name
            self.turns[request.player.name] = self.turns.pop(old, 0)
        if isinstance(request, Claim | rules.GuessAloud) and state.attempts != before.attempts:
            self.check_the_payment(before, state)
        if state.turns_played > before.turns_played:
            self.count_turn(before)
        ended = state.phase is Phase.GAME_OVER and before.phase is not Phase.GAME_OVER
        ends_early = isinstance(request, rules.EndNow) or state.is_decided
        if state.round > before.round or (ended and not ends_early):
            assert self.this_round >= set(before.masters) & set(state.present)
            self.this_round = set()
        self.cut_short |= ends_early
        assert not (state.phase is Phase.HANDOVER and state.is_decided)
        while rules.left_out(self.session.state) and not self.session.why_not(rules.AddRound()):
            self.session.do(rules.AddRound())

    def check_the_payment(self, before, state):
        """A guess pays what the way says, the room is told so, and a correction takes it back."""
        attempt, way = state.attempts[-1], state.way
        if attempt.guesser is None:
            return
        due = way.gains(before.seats, attempt, attempt.guesser)
        bonus = way.bonus(before.attempts, attempt, attempt.guesser)
        due[attempt.guesser] += bonus
        said = announcement(self.session.view)[1]
        for seat in self.session.view.hoards:
            had, has = before.seats[seat].stones, state.seats[seat].stones
            assert has == max(0, had + due[seat]) == had + attempt.paid[seat]
            assert has - had < 2 or f"{has - had} stones" in said
            assert (has < had) == (f"{state.seats[seat].name} loses" in said)
        assert (way.bonus_reason.format(name=state.seats[attempt.guesser].name) in said) == bool(
            bonus
        )
        undone = rules.apply(state, rules.Reassign(len(before.attempts), None))
        assert undone.seats == before.seats
        redone = rules.apply(undone, rules.Reassign(len(before.attempts), attempt.guesser))
        assert redone.seats == state.seats

    def count_turn(self, before):
        seat = before.seats[before.master]
        assert before.master not in self.this_round
        self.this_round.add(before.master)
        if self.turns[seat.player.name]:  # Only one who joined during this turn may still wait.
            assert all(self.turns[name] for name in self.mates_at_the_start)
        self.turns[seat.player.name] += 1

    def step(self):
        rng, session = self.rng, self.session
        state, seat = session.state, rng.randrange(len(session.state.seats))
        if session.step is Step.HANDOVER:
            self.mates_at_the_start = [p.name for p in state.seats[state.master].members]
        gone = [p for s in state.seats for p in s.roster if p not in everyone(state)]
        mischief = [
            rules.Join(self.someone()),
            rules.Join(rng.choice(gone or [self.someone()])),
            rules.Leave(seat, rng.randrange(2)),
            rules.Leave(seat, 0),
            rules.Amend(seat, self.someone(), rng.randrange(3)),
            rules.Reassign(rng.randrange(len(state.attempts) + 1), rng.choice((None, seat))),
            Claim(state.master),
            Claim(seat, state.motif_serial - 1),
            Guess("x", seat, state.motif_serial - 1),
            Draw(999),
            rules.GiveUp(),
        ]
        chance = rng.random()
        if chance < 0.55:
            self.ask(rng.choice(mischief))
        elif chance < 0.555:
            self.ask(rules.EndNow())
        elif chance < 0.58:
            self.session = resumed(session)
            assert self.session.state == state
        elif state.phase in (Phase.HANDOVER, Phase.READY):
            start_motif(session)
        else:
            said = rules.GuessAloud(rng.choice(state.turn.card.motifs), state.motif_serial)
            onward = (Claim(seat), said, rules.GiveUp(), rules.NextTurn(), rules.Nobody())
            assert any(map(self.ask, onward))

    def play(self):
        while self.session.step is not Step.END:
            self.step()
        state = self.session.state
        if not self.cut_short and state.way.in_teams:
            assert all(self.turns[player.name] for player in everyone(state))
        self.session.close()
        return state


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("way", Way)
def test_nobody_is_listed_twice_or_loses_a_turn_and_a_refusal_changes_nothing(world, way, seed):
    evening = Evening(world, way, Random(f"{way}{seed}"))
    state = evening.play()
    assert set(world.store.settings.last_players) == set(everyone(state))
    again = rules.rematch(state)
    assert not rules.left_out(rules.start(again))
    evening.open(Session.begin(world, again if again.teams else replace(again, rounds=1)))
    assert everyone(evening.session.state) == everyone(state)
    evening.play()


@pytest.mark.parametrize("seed", range(2))
@pytest.mark.parametrize("toy", toy_ways.TOY_WAYS)
def test_a_new_way_is_held_to_the_same(world, monkeypatch, toy, seed):
    monkeypatch.setitem(_WAYS, Way.RULEBOOK, toy())
    Evening(world, Way.RULEBOOK, Random(seed)).play()


def after_guesses(world, monkeypatch, toy, *guessers):
    monkeypatch.setitem(_WAYS, Way.RULEBOOK, toy())
    session = begin(plan_for(world, ["Ada", "Ben", "Cy"]))
    for guesser in guessers:
        if session.step is Step.REVEAL:
            session.do(rules.NextMotif())
        start_motif(session)
        session.do(Claim(guesser))
    return session


@pytest.mark.parametrize(
    ("toy", "guessers", "won", "said", "without_the_first"),
    [
        (toy_ways.Stealing, [1], [1, 3, 2], "1 stone for Ben! Ada loses 1 stone.", [2, 2, 2]),
        (toy_ways.Stealing, [1, 2, 2], [0, 3, 4], "1 stone for Cy!", [1, 2, 4]),
        (toy_ways.Comeback, [1], [1, 3, 0], "3 stones for Ben and 1 stone for Ada!", [0, 0, 0]),
        (toy_ways.Comeback, [1, 1], [2, 4, 0], "Ben got it!", [1, 1, 0]),
        (toy_ways.Streak, [1, 1], [2, 3, 0], "for Ada! Ben is on a streak.", [1, 1, 0]),
    ],
)
def test_what_a_guess_paid_is_announced_and_can_be_taken_back(
    world, monkeypatch, toy, guessers, won, said, without_the_first
):
    session = after_guesses(world, monkeypatch, toy, *guessers)
    assert scores(session) == won
    assert announcement(session.view)[1].endswith(said)
    session.do(rules.Reassign(0, None))
    assert scores(session) == without_the_first


def test_a_way_can_end_the_game(world, monkeypatch):
    session = after_guesses(world, monkeypatch, toy_ways.FirstToFive, 1, 2, 1, 2, 1)
    assert session.why_not(rules.NextMotif()) == "The game has been won."
    assert session.view.turns_left == 1
    assert not rules.why_not(rules.apply(session.state, rules.Reassign(4, None)), rules.NextMotif())
    session.do(rules.NextTurn())
    assert (session.step, session.view.winners) == (Step.END, (0,))
