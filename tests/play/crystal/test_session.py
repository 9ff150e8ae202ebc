"""A story through the middle layer, with real files and no window."""

import pytest

from talking_stones.physics.pyramids import gestures
from talking_stones.play import people
from talking_stones.play.crystal import session as crystal_play
from talking_stones.play.crystal.messages import (
    Arrange,
    Moved,
    News,
    Pick,
    Spot,
    Travel,
    Type,
)
from talking_stones.play.crystal.shelved import ShelvedStory
from talking_stones.rules import crystal
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones import Player
from talking_stones.storage.saves import unfinished


def test_a_story_tells_which_pyramids_moved(world):
    session = crystal_play.Session.begin(world, crystal.Setup(("Ada", "Ben", "Cy"), 1))
    session.do(crystal.SpeakOpening())
    events = session.do(crystal.ChooseShadow(2))
    assert News.NEW_QUESTION in events
    assert {(e.start, e.end) for e in events if isinstance(e, Moved)} >= {(1, Spot.MAT)}
    assert Moved(crystal.Piece(1, 1), Spot.MAT, 1) in session.do(Travel.UNDO)
    assert session.do(Type("Once")) == []
    session.close()
    session = crystal_play.Session.resume(world, unfinished(world.store)[0])
    assert session.now.progress.draft == "Once"
    session.close()


def building(world):
    session = crystal_play.Session.begin(world, crystal.Setup(("Ada", "Ben", "Cy"), 1))
    session.do(crystal.SpeakOpening())
    session.do(crystal.ChooseShadow(2))
    return session


def test_the_builder_arranges_with_plain_requests(world):
    session = building(world)
    session.do(Arrange(lambda mat: gestures.move(mat, 0, (-2.0, -1.0))))
    assert News.ARRANGED in session.do(Arrange(lambda mat: gestures.stack(mat, 1, 0)))
    (pile,) = session.now.tableau.piles
    assert (pile.x, pile.y, len(pile.pyramids)) == (-2, -1, 2)


def test_picking_a_pyramid_that_is_not_there_is_refused(world):
    session = building(world)
    before = session.now
    with pytest.raises(Refusal):
        session.do(Pick((crystal.Piece(2, 3),)))
    assert session.now == before


def test_a_finished_story_is_corrected_through_its_session(world):
    session = building(world)
    for action in (
        crystal.AddPiece(0, crystal.Piece(0, 3)),
        crystal.FinishTableau(),
        crystal.Narrate("Once"),
        crystal.EndNow(),
    ):
        session.do(action)
    session.close()
    ShelvedStory.read(session.gallery).do(crystal.GiveTitle("The Owl"))
    assert ShelvedStory.read(session.gallery).now.state.title == "The Owl"
    assert session.gallery.occasion().title == "The Owl"


def test_the_story_knows_who_does_not_read(world):
    people.remember(world.store, [Player("Ada", reads=False)])
    assert not crystal_play.Session.begin(world, crystal.Setup(("Ada", "B", "C"), 1)).actor_reads
    assert crystal_play.Session.begin(world, crystal.Setup(("B", "Ada", "C"), 1)).actor_reads
