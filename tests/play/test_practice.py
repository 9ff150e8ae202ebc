"""The practice table's computer, and keeping a picture."""

from talking_stones.decks.drawings import drawing_for
from talking_stones.decks.languages import built_in_motifs
from talking_stones.play.computer.laying import Laying
from talking_stones.play.practice import Practice
from talking_stones.rules.stones import Pace
from talking_stones.storage.album import ALBUM, ALBUM_FILE, read_film
from talking_stones.storage.gallery import gallery_folders


def with_a_house(world):
    practice = Practice(world, (1760, 1080))
    laying = Laying(practice.hands, drawing_for(built_in_motifs()["house"]), Pace.FAST)
    while laying.seconds_left:
        laying.step(0.25)
        practice.wait(0.25)
    return practice


def guesses(practice, world, seconds):
    said = []
    for _step in range(seconds * 4):
        said += [practice.remark.motif.id] if practice.wait(0.25) else []
        world.eyes.wait()
    return said


def test_it_is_silent_until_asked_and_then_gives_one_idea_at_a_time(world):
    practice, said = with_a_house(world), []
    assert guesses(practice, world, 5) == []
    for _ask in range(3):
        practice.ask()
        said += guesses(practice, world, 4)
    assert len(set(said)) == len(said) == 3
    assert "house" in said


def test_left_to_chat_it_guesses_once_and_waits_for_the_next_stroke(world):
    practice = with_a_house(world)
    practice.toggle_chat()
    assert len(guesses(practice, world, 30)) == 1


def test_a_picture_is_kept_with_its_time_lapse(world):
    with_a_house(world).keep("Our <house>")
    (gallery,) = gallery_folders(world.store)
    assert [caption.motif for caption in gallery.read(ALBUM_FILE, ALBUM).captions] == [
        "Our <house>"
    ]
    assert len(read_film(gallery, 0).frames) > 10
