"""A request happens whole or not at all, and dealing depends on the seed alone."""

from dataclasses import replace
from random import Random

import pytest

from talking_stones.play.handling import Curtain, Wait
from talking_stones.play.stones.messages import Claim, Draw, Guess, Step
from talking_stones.play.stones.session import Session
from talking_stones.play.world import World
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Motif, Pace, Phase, Refusal, Why
from tests.play.stones.playing import begin, plan_for, scores, start_motif


def refusal(session, request):
    before = session.state
    with pytest.raises(Refusal) as caught:
        session.do(request)
    assert session.state == before
    return caught.value.reason


def test_the_master_cannot_claim_her_own_motif(world):
    session = begin(plan_for(world, "ABC"))
    start_motif(session)
    assert refusal(session, Claim(0)) is Why.OWN_MOTIF
    assert session.step is Step.SHAPING


def test_giving_up_before_a_touch_is_refused_and_keeps_no_picture(world):
    session = begin(plan_for(world, "ABC"))
    session.do(Draw())
    session.do(Curtain.LIFT)
    assert refusal(session, rules.GiveUp()) is Why.NOT_BEGUN
    assert not session.gallery.folder.exists()


def test_a_late_guess_does_not_land_on_the_next_motif(world):
    session = begin(plan_for(world, "A"))
    start_motif(session)
    first = session.view.motif_serial
    session.do(rules.GiveUp())
    session.do(rules.NextMotif())
    start_motif(session)
    assert refusal(session, Guess(session.state.turn.motif.text, 0, first)) is Why.TOO_LATE
    assert refusal(session, Claim(0, first)) is Why.TOO_LATE


def test_a_typed_guess_goes_to_the_guesser_that_it_names(world):
    session = begin(plan_for(world, "ABC", rules.Way.COMPUTER))
    start_motif(session)
    session.do(Guess(session.state.turn.motif.text, 2, session.view.motif_serial))
    assert scores(session) == [0, 0, 2]


def test_a_seed_deals_the_same_cards_however_the_turns_go(world):
    world.store.remembers_cards = False
    dealt = []
    for extra_motifs in (0, 1, 3):
        session = begin(plan_for(World(world.store, Random(7)), "ABC"))
        start_motif(session)
        session.do(Claim(1))
        for _motif in range(extra_motifs):
            session.do(rules.NextMotif())
            start_motif(session)
            session.do(Claim(1))
        session.do(rules.NextTurn())
        refusal(session, Draw(999))
        session.do(Draw())
        dealt.append((session.state.turn.card.number, session.state.turn.roll))
        session.close()
    assert len(set(dealt)) == 1


@pytest.mark.parametrize("pace", Pace)
def test_the_computer_survives_a_motif_whose_drawing_has_gone(world, pace):
    computer = rules.Computer("C", tuple(Motif(f"unheard of {n}") for n in range(6)), pace)
    session = Session.begin(world, replace(plan_for(world, "A").setup(), computer=computer))
    start_motif(session)
    session.do(Wait(60))
    assert session.state.phase is Phase.MISSED
