"""Each twist, with real stones, and the order in which they come."""

from dataclasses import replace

import numpy as np
import pytest

from talking_stones.decks.languages import built_in_motifs
from talking_stones.physics.stones.hands import Tool
from talking_stones.play.events import Event
from talking_stones.play.handling import Curtain, Drag, Hand, Press, Wait
from talking_stones.play.stones.messages import Claim, Draw
from talking_stones.play.stones.session import Session
from talking_stones.play.twists import TWISTS
from talking_stones.play.twists.suiting import shapes
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Way
from talking_stones.storage.album import read_film
from tests.play.stones.playing import begin, plan_for, play_turn, resumed, stroke


def twisted(world, twist, names="ABC", way=None):
    session = Session.begin(world, replace(plan_for(world, names, way).setup(), twists=(twist,)))
    session.do(Draw())
    session.do(Curtain.LIFT)
    return session


def placed(session):
    stones = session.table.stones
    return stones.at[~stones.in_heap].copy()


def wait(session, seconds):
    return [event for _step in range(round(seconds * 10)) for event in session.do(Wait(0.1))]


def test_a_round_has_one_twist_and_none_repeats_even_in_the_rematch(world):
    world.store.change_settings(twists=True, computer_plays=True)
    session, seen = begin(plan_for(world, "AB", rounds=3)), []
    for _turn in range(9):
        seen.append(session.view.twist)
        play_turn(session)
    assert seen[0::3] == seen[1::3]
    assert seen[2::3] == [None] * 3
    assert {*seen[0::3], *rules.rematch(session.state).twists[:3]} == set(TWISTS)


def test_there_are_none_unless_asked_for(world):
    assert plan_for(world, "ABC").setup().twists == ()


@pytest.mark.parametrize(
    ("names", "way"), [("AB", None), ("ABCD", Way.TEAMS), ("A", Way.FOR_COMPUTER)]
)
def test_forty_stones_stay_forty(world, names, way):
    session = twisted(world, "forty-stones", names, way)
    stroke(session)
    session = resumed(session)
    session.do(rules.GiveUp() if way is Way.FOR_COMPUTER else Claim(1))
    assert session.table.count == 40
    session.do(rules.NextMotif())
    assert session.table.count == 40


def test_one_stroke_may_be_undone_and_tried_again(world):
    session = twisted(world, "one-stroke")
    stroke(session)
    session, first = resumed(session), placed(session)
    session.do(Tool.FILL)
    stroke(session, 600)
    assert np.allclose(placed(session), first, atol=0.1)
    assert (session.hands.tool, "Undo" in session.talk.alert) == (Tool.LINE, True)
    session.do(Hand.UNDO)
    stroke(session, 600)
    assert placed(session).imag == pytest.approx(600, abs=7)


def test_hands_only_begins_with_the_heap_in_the_middle(world):
    session = twisted(world, "sweep-only")
    session.do(Tool.STONES)
    assert session.hands.tool is Tool.HAND
    assert session.table.heap.centre == complex(*session.table.size) / 2


@pytest.mark.parametrize("ending", [[Hand.RELEASE, *[Wait(0.1)] * 15], [Claim(1)]])
def test_the_mirror_lays_a_line_on_both_sides_even_if_it_is_cut_short(world, ending):
    session = twisted(world, "mirror")
    for request in (Press((300, 200)), Wait(0.1), Drag((700, 500)), Wait(0.1), *ending):
        session.do(request)
    stones = placed(session)
    mirrored = session.table.size[0] - stones.conj()
    assert len(stones) > 24
    assert np.abs(stones[:, None] - mirrored).min(axis=1).max() < 22
    if session.state.attempts:
        assert len(read_film(session.gallery, 0).still().poses) == len(stones)


def test_the_mirror_pours_on_both_sides_and_one_undo_takes_back_both(world):
    session = twisted(world, "mirror")
    session.do(Press((400, 300)))
    wait(session, 1.2)
    session.do(Hand.RELEASE)
    wait(session, 2)
    left = (placed(session).real < session.table.size[0] / 2).sum()
    assert left > 10
    assert len(placed(session)) == pytest.approx(2 * left, abs=3)
    session.do(Hand.UNDO)
    assert len(placed(session)) == 0


def test_the_earthquake_comes_every_fifteen_seconds_after_a_warning(world):
    session = twisted(world, "earthquake")
    stroke(session)
    for quake in (15, 30):
        before = placed(session)
        assert Event.ALERTED in wait(session, quake - 1 - session.state.turn.spent / 1000)
        assert np.array_equal(placed(session), before)
        wait(session, 1.3)
        assert not session.table.at_rest
        wait(session, 2)
        assert 2 < np.abs(placed(session) - before).mean() < 60
        assert session.table.at_rest


@pytest.mark.parametrize(("twist", "shape"), [("sweep-only", "solid"), ("mirror", "symmetrical")])
@pytest.mark.parametrize(("names", "way"), [("ABC", None), ("A", Way.FOR_COMPUTER)])
def test_hands_only_and_mirror_deal_motifs_that_suit_them(world, twist, shape, names, way):
    for _game in range(5):
        session = twisted(world, twist, names, way)
        motifs = session.state.turn.card.motifs
        assert len({motif.id for motif in motifs} & shapes()[shape]) == 6
        assert resumed(session).state.turn.card.motifs == motifs


def test_the_lists_of_shapes_name_built_in_motifs():
    assert frozenset().union(*shapes().values()) - shapes()["format"] <= set(built_in_motifs())


def test_a_printed_sheet_stays_true_because_those_twists_are_left_out(world):
    world.store.change_settings(twists=True, on_paper=True)
    twists = plan_for(world, "ABC").setup().twists
    assert set(twists) == {"forty-stones", "one-stroke", "earthquake"}


def test_a_stray_click_does_not_use_up_the_one_stroke(world):
    session = twisted(world, "one-stroke")
    for request in (Press((200, 800)), Hand.RELEASE, Wait(0.5)):
        session.do(request)
    stroke(session)
    assert len(placed(session)) > 10
