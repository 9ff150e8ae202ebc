"""The way in which each picture that the computer names leaves fewer stones."""

import pytest

from talking_stones.export.captions import verdict
from talking_stones.play.stones.messages import Draw
from talking_stones.play.stones.records import record_to_beat
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Phase, Way
from tests.play.stones.playing import begin, plan_for, resumed

HEAPS = Way.SHRINKING_HEAP.rules.heaps


def started(world, names="A"):
    session = begin(plan_for(world, names, Way.SHRINKING_HEAP))
    session.do(Draw())
    return session


def end_picture(session, *, named):
    session.do(rules.Touch())
    view = session.view
    session.do(rules.GuessAloud(view.word, view.motif_serial) if named else rules.GiveUp())


def move_on(session):
    session.do(rules.NextTurn() if session.why_not(rules.NextMotif()) else rules.NextMotif())
    if session.view.phase is Phase.HANDOVER:
        session.do(Draw())


def play(session, results):
    """`results` has a + for each picture that is named, and a - for each miss."""
    heaps = []
    for result in results:
        heaps.append(session.table.count)
        end_picture(session, named=result == "+")
        move_on(session)
    return heaps


def test_a_win_shrinks_the_heap_and_the_third_miss_ends_the_game(world):
    session = started(world)
    assert play(session, "++-+-++-") == [120, 70, 45, 45, 32, 32, 25, 20]
    assert session.is_over
    assert verdict(session.album) == "You got down to a heap of 25!"


@pytest.mark.parametrize("names", ["A", "AB"])
def test_the_smallest_heap_can_be_reached_with_two_misses_and_ends_the_game(world, names):
    session = started(world, names)
    assert play(session, "--" + "+" * len(HEAPS))[2:] == list(HEAPS)
    assert session.is_over
    assert session.against_the_record.startswith("That was the smallest heap!")


def test_a_named_picture_keeps_its_stones_until_she_moves_on(world):
    session = started(world)
    end_picture(session, named=True)
    assert session.table.count == HEAPS[0]
    move_on(session)
    assert resumed(session).table.count == HEAPS[1]


def test_a_skip_before_the_first_touch_costs_no_life(world):
    session = started(world)
    for _skip in range(4):
        session.do(rules.GiveUp())
    assert (session.view.lives_left, session.view.phase) == (3, Phase.READY)


def test_the_record_is_the_smallest_heap_and_is_kept_apart_from_plain_shaping(world):
    first = started(world)
    play(first, "+++---")
    first.close()
    second = started(world)
    play(second, "+---")
    assert second.against_the_record == "Your record is 45."
    plain = begin(plan_for(world, "A", Way.FOR_COMPUTER, rounds=second.view.rounds))
    assert record_to_beat(world.store, plain.state) is None


def test_a_correction_during_the_last_picture_cannot_go_below_the_smallest_heap(world):
    first = started(world)
    play(first, "-" + "+" * (len(HEAPS) - 1))
    first.do(rules.Reassign(0, 1))
    play(first, "+")
    assert first.against_the_record.startswith("That was the smallest heap!")
    first.close()
    second = started(world)
    play(second, "---")
    assert second.against_the_record == f"Your record is {HEAPS[-1]}."
