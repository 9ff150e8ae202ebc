"""The computer learns from the gallery, with the real network looking at real stones."""

from dataclasses import replace
from datetime import datetime

import numpy as np
import pytest

from talking_stones import sight
from talking_stones.physics.stones.hands import Tool
from talking_stones.physics.stones.strokes import Stroke, enact
from talking_stones.play import people
from talking_stones.play.computer.eyes import Eyes
from talking_stones.play.handling import Curtain, Drag, Hand, Press
from talking_stones.play.practice import Practice
from talking_stones.play.stones.messages import Claim, Draw
from talking_stones.play.works import all_works, best_recognised
from talking_stones.rules import stones as rules
from talking_stones.rules.stones import Player, Way
from talking_stones.sight.taught import Taught
from talking_stones.storage.album import ALBUM, ALBUM_FILE
from talking_stones.storage.gallery import gallery_folders
from tests.play.stones.playing import begin, plan_for, stroke

HOOK = ((500, 250), (500, 800), (750, 800), (750, 420), (1100, 420), (1100, 250), (950, 250))


def shape(do, stretch=1.0):
    first, *others = [(x * stretch, y) for x, y in HOOK]
    for handling in (Press(first), *map(Drag, others), Hand.RELEASE):
        do(handling)


def teach(world, word):
    practice = Practice(world, (1760, 1080))
    shape(practice.handle)
    practice.keep(word, teach=True)
    return practice


def asked(practice, world):
    practice.ask()
    while not practice.wait(0.25):
        world.eyes.wait()
    return practice.remark


def shown_again(world):
    practice = Practice(world, (1760, 1080))
    practice.wait(0)
    world.eyes.wait()
    shape(practice.handle, stretch=1.15)
    return asked(practice, world)


def test_it_names_the_familys_own_word_and_says_whose_picture_taught_it(world):
    people.remember(world.store, [mia := Player("Mia")])
    world.store.change_settings(alone=mia.id)
    world.now = lambda: datetime(2026, 3, 14)
    teach(world, "Rex")
    remark = shown_again(world)
    assert (remark.motif.text, remark.text) == ("Rex", "Like Mia's, in March!")


def test_deleting_the_picture_unlearns_it(world):
    teach(world, "Rex")
    assert shown_again(world).motif.text == "Rex"
    gallery_folders(world.store)[0].delete()
    assert shown_again(world).motif.text != "Rex"


def test_it_never_learns_from_the_picture_on_the_table(world):
    practice = teach(world, "Rex")
    practice.wait(0.25)
    world.eyes.wait()
    assert asked(practice, world).motif.text != "Rex"


def test_the_family_filter_covers_what_it_was_taught(world):
    teach(world, "Pistol")
    assert shown_again(world).motif.text.casefold() != "pistol"
    world.store.change_settings(family_filter=False)
    assert shown_again(world).motif.text.casefold() == "pistol"


def test_other_weights_and_a_damaged_cache_lose_nothing(world, monkeypatch, tmp_path):
    teach(world, "Rex")
    shown_again(world)
    (cached,) = world.store.home.gallery.glob("*/*.seen")
    before = cached.read_bytes()
    cached.write_bytes(before[:-9])
    world.eyes = Eyes()
    assert shown_again(world).motif.text == "Rex"
    assert cached.read_bytes() == before
    with np.load(sight.WEIGHTS) as arrays:
        np.savez(other := tmp_path / "other.npz", **{**arrays, "average": arrays["average"] * 0.9})
    monkeypatch.setattr(sight, "WEIGHTS", other)
    world.eyes = Eyes()
    assert shown_again(world).motif.text == "Rex"
    assert cached.read_bytes() != before


def test_a_damaged_picture_costs_only_its_own_word(world):
    teach(world, "Rex")
    world.store.writer.wait()
    (film,) = world.store.home.gallery.glob("*/picture-*.gz")
    film.write_bytes(b"broken")
    teach(world, "Bello")
    assert shown_again(world).motif.text == "Bello"


def test_it_learns_what_a_person_guessed_and_a_miss_only_if_asked(world):
    session = begin(plan_for(world, "ABC"))
    for ending in ([Claim(1)], [rules.GiveUp()], [rules.GiveUp(), rules.Annotate(remember=True)]):
        session.do(Draw())
        session.do(Curtain.LIFT)
        shape(session.do)
        for request in (*ending, rules.NextTurn()):
            session.do(request)
    world.eyes.study(world.store)
    world.eyes.wait()
    guessed, _missed, remembered = (attempt.motif.id for attempt in session.state.attempts)
    assert set(world.eyes.taught.sources) == {guessed, remembered}


@pytest.mark.parametrize("gaps", [2, 6])
def test_games_deal_the_scrapbooks_gaps_first(world, gaps):
    plan = plan_for(world, "A", Way.FOR_COMPUTER, rounds=1)
    session = begin(plan)
    session.do(Draw())
    stroke(session)
    session.do(rules.GuessAloud(word := session.view.word, 0))
    session.close()
    assert list(best_recognised(world.store)) == [word.id]
    (work,) = all_works(world.store)
    assert not work.teaches

    others = [motif for motif in session.state.computer.knows if motif != word]
    captions = [replace(work.caption, motif_id=motif.id) for motif in (word, *others[gaps:])]
    work.gallery.write(ALBUM_FILE, ALBUM, replace(work.album, captions=tuple(captions)))
    world.played.clear()
    session = begin(plan)
    session.do(Draw())
    assert set(others[:gaps]) <= set(session.state.turn.card.motifs)


def test_a_loose_likeness_is_enough_to_put_a_new_word_among_its_first_guesses():
    eye = sight.Sight.load()
    pictures = [enact([Stroke(Tool.LINE, path)]) for path in (
        ((-300, -250), (-300, 300), (0, 300), (0, -80), (300, -80), (300, -250), (150, -250)),
        ((-250, -300), (-330, 200), (-80, 320), (30, 0), (260, -20), (340, -280), (100, -200)),
    )]  # fmt: skip
    taught = Taught([("rex", eye.glance(pictures[0]).features, None)])
    assert "rex" in dict(taught.rank(eye.glance(pictures[1]))[:5])
