"""The family filter holds from the moment that a child is at the table, however she came."""

import pytest

from talking_stones import decks
from talking_stones.decks.family import is_family_friendly
from talking_stones.play import people
from talking_stones.play.computer.memories import memories
from talking_stones.play.events import Event
from talking_stones.play.handling import Wait
from talking_stones.play.plan import Wishes
from talking_stones.play.stones.messages import Claim, Draw, Secrecy, Step
from talking_stones.play.stones.session import Session
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Amend, Card, Deck, Join, Motif, Player, Way
from talking_stones.text import i18n
from tests.play.stones.playing import begin, plan_for, play_turn, resumed, start_motif

MIA = Player("Mia", child=True)
ARRIVALS = [Join(MIA), Amend(2, MIA)]


def deck_of(*words):
    return Deck("Ours", (Card(1, tuple(map(Motif, (words * 6)[:6]))),))


def game(world, deck=None):
    return begin(plan_for(world, "ABC", wishes=Wishes(deck=deck)))


def unfit(state):
    setup = state.setup
    cards = [card for deck in (setup.deck, setup.easy_deck) if deck for card in deck.cards]
    motifs = [motif for card in cards for motif in card.motifs]
    motifs += setup.computer.motifs if setup.computer else ()
    return {motif.text for motif in motifs if not is_family_friendly(motif)}


@pytest.mark.parametrize("arrival", ARRIVALS)
def test_a_child_who_comes_late_meets_no_gallows_in_this_game_or_the_next(world, arrival):
    world.store.change_settings(computer_plays=True)
    session = game(world)
    assert {"gallows", "pistol"} <= unfit(session.state)
    session.do(arrival)
    assert not unfit(session.state)
    assert not unfit(resumed(session).state)
    assert not unfit(Session.begin(world, rules.rematch(session.state)).state)


def test_the_host_may_keep_the_filter_off(world):
    world.store.change_settings(family_filter=False)
    session = game(world)
    session.do(Join(MIA))
    assert session.state.setup.deck == decks.annex()


def test_a_child_who_was_marked_while_the_game_lay_saved_counts_too(world):
    session = game(world)
    people.remember(world.store, [Player("C", child=True)])
    assert not unfit(resumed(session).state)


@pytest.mark.parametrize("arrival", ARRIVALS)
def test_a_motif_that_is_being_shaped_begins_again_with_its_sand(world, arrival):
    session = game(world, deck_of("gallows", "pistol"))
    start_motif(session)
    session.do(arrival)
    assert all(map(is_family_friendly, session.state.turn.card.motifs))
    assert (session.step, session.view.sand) == (Step.CURTAIN, 120_000)
    assert not session.table.picture().without_heap().poses


def test_a_harmless_motif_goes_on_undisturbed(world):
    session = game(world, deck_of("owl"))
    start_motif(session)
    picture = session.table.picture()
    session.do(Join(MIA))
    assert (session.step, session.table.picture()) == (Step.SHAPING, picture)


def test_a_word_from_before_she_came_is_not_shown_again(world):
    session = game(world, deck_of("gallows"))
    start_motif(session)
    session.do(Claim(1))
    session.do(Join(MIA))
    assert session.view.word is None
    assert (session.pictures, session.album.captions[0].motif) == ([], "•••")


def test_a_printed_sheet_with_such_words_is_put_away(world):
    world.store.change_settings(on_paper=True)
    session = game(world)
    session.do(Draw())
    assert Event.SHEET_OUTDATED in session.do(Join(MIA))
    assert (session.secrecy, session.step) == (Secrecy.CURTAIN, Step.CURTAIN)


def evening_with(world, deck):
    session = game(world, deck)
    play_turn(session, guesser=1)
    session.do(rules.EndNow())
    session.close()
    return session.gallery


@pytest.mark.parametrize(("language", "word"), [("sv", "galge"), ("pl", "armata")])
def test_our_own_pictures_are_filtered_in_any_language(world, language, word):
    i18n.set_language(language)
    motifs = [motif for card in decks.annex(language).cards for motif in card.motifs]
    built_in = next(motif for motif in motifs if motif.text == word)
    for motif in (built_in, Motif(word)):
        evening_with(world, Deck("Ours", (Card(1, (motif,) * 6),)))
    assert [m.motif.text for m in memories(world.store, world.rng, language, family=False)] == [
        word
    ]
    for code in (language, "en"):
        assert memories(world.store, world.rng, code, family=True) == []


@pytest.mark.parametrize("dealt_already", [False, True])
def test_a_saved_game_has_no_blank_turn_after_an_evening_is_deleted(world, dealt_already):
    gallery = evening_with(world, deck_of("Gran's teapot"))
    world.store.change_settings(own_pictures=True)
    session = begin(plan_for(world, "A", Way.COMPUTER, rounds=1))
    assert "Gran's teapot" in [motif.text for motif in session.state.computer.motifs]
    if dealt_already:
        session.do(Draw())
    gallery.delete()
    session = resumed(session)
    if not dealt_already:
        session.do(Draw())
    for motif in range(6):
        if motif:
            session.do(rules.NextMotif())
        for _step in range(16):
            session.do(Wait(0.25))
        assert session.table.picture().without_heap().poses
        session.do(rules.GiveUp())
