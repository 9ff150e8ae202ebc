"""Whispers through the middle layer, with real stones, files and the real network."""

import pytest

from talking_stones.decks.family import is_family_friendly
from talking_stones.play import people
from talking_stones.play.handling import Curtain, Hand, Wait
from talking_stones.play.plan import Wishes
from talking_stones.play.whispers.plan import WhispersPlan
from talking_stones.play.whispers.session import Session, Step, Type
from talking_stones.rules import whispers as rules
from talking_stones.rules.refusal import Refusal
from talking_stones.rules.stones import Player
from talking_stones.storage.album import ALBUM, ALBUM_FILE, read_film
from talking_stones.storage.gallery import gallery_folders
from talking_stones.storage.saves import unfinished
from talking_stones.storage.whispers import EVENING, EVENING_FILE
from tests.play.stones.playing import stroke


def begin(world, players):
    players = [each if isinstance(each, Player) else Player(each) for each in players]
    return Session.begin(world, WhispersPlan(world, Wishes(rounds=1), players).setup())


def take_a_go(session, word="owl"):
    session.do(Curtain.LIFT)
    while session.step in (Step.LOOKING, Step.THINKING):
        session.do(Wait(0.5))
        session.world.eyes.wait()
    if session.step is Step.NAMING:
        session.do(Type(word))
    elif session.step is Step.SHAPING:
        stroke(session, 200 + 60 * len(session.state.made))
        session.do(rules.PassOn())


@pytest.mark.parametrize(
    "players", ["AB", "ABCD", ["A", Player("B", reads=False), "C"], "ABCDEFGHI"], ids=len
)
def test_a_game_is_resumed_at_every_link_and_reaches_the_gallery_only_when_revealed(world, players):
    session = begin(world, players)
    while session.step is not Step.END:
        if session.step is Step.REVEAL:
            session.do(rules.Judge(False))
            continue
        take_a_go(session)
        state = session.state
        session.close()
        pictures = sum(
            p.picture is not None for s in session.strips[: len(state.verdicts)] for p in s.panels
        )
        assert len(list(session.gallery.folder.glob("picture-*"))) == pictures
        assert bool(gallery_folders(world.store)) == bool(state.verdicts)
        session = Session.resume(world, unfinished(world.store)[0])
        assert session.state == state
        assert session.step in (Step.HANDOVER, Step.THINKING, Step.REVEAL)
    session.close()
    assert unfinished(world.store) == []
    strips = session.gallery.read(EVENING_FILE, EVENING).strips
    assert [len(strip.panels) - 1 for strip in strips] == list(map(len, state.setup.chains))
    assert all(strip.panels[-1].word for strip in strips)
    captions = session.gallery.read(ALBUM_FILE, ALBUM).captions
    assert all(read_film(session.gallery, n).still().poses for n in range(len(captions)))


@pytest.mark.parametrize(("typed", "handed"), [("Chat", "Katze"), ("tonton Léon", "tonton Léon")])
def test_a_word_that_the_game_knows_is_handed_on_in_the_next_players_language(world, typed, handed):
    session = begin(world, ["A", Player("B", language="fr"), Player("C", language="de"), "D"])
    take_a_go(session)
    take_a_go(session, typed)
    assert session.word.text == typed
    session.do(rules.Skip())
    assert session.word.text == handed


def test_nothing_happens_behind_the_curtain(world):
    session = begin(world, "ABCD")
    stroke(session)
    assert not session.easel.has_picture
    take_a_go(session)
    with pytest.raises(Refusal):
        session.do(Type("owl"))


@pytest.mark.parametrize("typed", ["\u200b", "\u200c", " \u3164 ", "\ufe0f"])
def test_an_answer_that_cannot_be_seen_is_asked_for_again(world, typed):
    session = begin(world, "ABCD")
    take_a_go(session)
    session.do(Curtain.LIFT)
    assert "Any guess will do" in session.why_not(Type(typed))


@pytest.mark.parametrize(
    ("third", "typed", "is_taken"),
    [
        (Player("C"), "gallows", True),
        (Player("C", child=True), "Gallows", False),
        (Player("C", child=True, language="sv"), "galge", False),
        (Player("C", child=True), "owl", True),
    ],
)
def test_with_a_child_at_the_table_the_typist_is_asked_for_another_word(
    world, third, typed, is_taken
):
    session = begin(world, ["A", "B", third, "D"])
    take_a_go(session)
    session.do(Curtain.LIFT)
    assert (session.why_not(Type(typed)) is None) == is_taken


def test_a_word_typed_before_she_was_marked_as_a_child_is_not_handed_to_her(world):
    session = begin(world, "ABCD")
    take_a_go(session)
    take_a_go(session, "gallows")
    session.close()
    people.remember(world.store, [Player("C", child=True)])
    session = Session.resume(world, unfinished(world.store)[0])
    assert is_family_friendly(session.word)


def test_a_picture_that_was_undone_to_nothing_is_not_passed_on(world):
    session = begin(world, "ABCD")
    session.do(Curtain.LIFT)
    stroke(session)
    session.do(Hand.UNDO)
    with pytest.raises(Refusal):
        session.do(rules.PassOn())
    session.do(Wait(61))
    assert (session.step, session.state.made, session.state.sand) == (Step.HANDOVER, (), 60_000)


def test_no_first_word_comes_twice_in_an_evening_and_every_second_is_a_mash_up(world):
    words = []
    for _game in range(4):
        plan = WhispersPlan(world, Wishes(rounds=4), [Player(name) for name in "ABC"])
        motifs = Session.begin(world, plan.setup()).state.setup.motifs
        assert [motif.is_mash_up for motif in motifs] == [False, True] * 2
        words += [half for motif in motifs for half in motif.text.split(" + ")]
    assert len(set(words)) == len(words) == 24
