"""Every picture is kept, and can be taken away as a file."""

import errno
import math
import os
import shutil
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image
from pypdf import PdfReader

from talking_stones.physics.stones.hands import Hands, Tool
from talking_stones.physics.stones.picture import Picture, Pose
from talking_stones.physics.stones.stones import Stones
from talking_stones.physics.stones.table import Table
from talking_stones.storage.album import ALBUM, ALBUM_FILE
from talking_stones.storage.documents import Format
from talking_stones.storage.files import safe_stem
from talking_stones.storage.film import FILM, Filming
from talking_stones.storage.gallery import GalleryFolder, gallery_folders
from talking_stones.storage.home import Home
from talking_stones.storage.store import Store
from talking_stones.text.problem import Problem
from tests.support import family

SAMPLE = Path(__file__).parents[1] / "samples" / "stones-home-1"
AWKWARD_NAMES = ("../x", "CON", "<b>", "%s {0}")


def export(play, button):
    play.click(button)
    play.wait_until(lambda: play.has("Show in folder"))
    path = play.stage.screen.path
    play.click("Done")
    return path


def test_every_attempt_is_kept_guessed_or_not_and_follows_corrections(launch):
    play = launch(seconds=5)
    family.start(play)
    family.to_the_table(play)
    for ending in (["space", "2", "space"], ["n", "n"], ["n", "x"]):
        family.read_card(play)
        family.scribble(play)
        play.press(*ending)
    play.click("End the turn")
    play.click("Next player")
    family.to_the_table(play)
    family.scribble(play)
    family.run_out_the_sand(play)
    play.click("Nobody")
    play.store.writer.wait()
    gallery = family.session(play).gallery
    captions = gallery.read(ALBUM_FILE, ALBUM).captions
    assert [caption.outcome for caption in captions] == ["guessed", "passed", "fouled", "missed"]
    assert (captions[3].master, captions[3].milliseconds) == ("Ben", 5000)
    assert len(list(gallery.folder.glob("picture-*"))) == 4
    play.click("Correct this")
    play.click("Zoë")
    play.store.writer.wait()
    assert gallery.read(ALBUM_FILE, ALBUM).captions[3].guesser == "Zoë"


def test_awkward_names_are_shown_and_exported_as_typed(play, home):
    family.start(play, AWKWARD_NAMES, rounds=1)
    for turn, name in enumerate(AWKWARD_NAMES):
        assert play.sees(f"Pass the laptop to {name}")
        family.to_the_table(play)
        family.scribble(play)
        play.wait(0.5)
        family.guess(play, (turn + 1) % 4 + 1)
        play.click("Stop here")
    family.skip_the_finale(play)
    before = set(home.parent.rglob("*"))
    play.click("All the pictures")
    pages = PdfReader(export(play, "Save the album (PDF)")).pages
    assert len(pages[1].images) == 4
    assert all(f"By {name}, guessed" in pages[1].extract_text() for name in AWKWARD_NAMES)
    play.click("picture 1")
    with Image.open(export(play, "Save as GIF")) as animation:
        assert animation.n_frames > 1
    assert export(play, "Save as PNG") != export(play, "Save as PNG")
    for _name in AWKWARD_NAMES[1:]:
        play.click("page +")
        with Image.open(export(play, "Save as PNG")) as picture:
            assert picture.size == (1600, 1200)
    made = set(home.parent.rglob("*")) - before - {home / "exports"}
    assert {path.parent for path in made} == {home / "exports"}
    assert len(made) == 7


@given(st.text(max_size=300) | st.sampled_from(["CON", "nul.txt", "..", "a/../../b", "C:\\x"]))
def test_any_text_makes_a_plain_file_name(text):
    stem = safe_stem(text)
    assert 0 < len(stem.encode()) <= 121
    assert not set(stem) & set('<>:"/\\|?*.\0')
    assert stem.upper() not in ("CON", "NUL")


def test_an_export_that_cannot_be_written_says_so(home, launch):
    shutil.copytree(SAMPLE, home)
    (home / "exports").write_text("in the way")
    play = launch()
    for step in ("Gallery", "evening 1", "picture 1", "Save as PNG"):
        play.click(step)
    play.wait_until(lambda: play.has("Choose a folder"))
    assert play.sees("Nothing could be saved in")


def test_an_evening_is_deleted_only_after_asking(home, launch):
    shutil.copytree(SAMPLE, home)
    play = launch()
    play.click("Gallery")
    play.click("delete 1")
    assert play.sees("save will be deleted too")
    play.press("return")
    assert list((home / "gallery").iterdir())
    play.click("delete 1")
    play.click("Delete")
    assert not list((home / "gallery").iterdir())
    assert not list((home / "saves").iterdir())


def test_an_evening_is_deleted_even_while_the_computer_studies_it(home, monkeypatch):
    shutil.copytree(SAMPLE, home)
    (gallery,) = gallery_folders(Store(Home.find()))
    real_rmdir, caches = os.rmdir, [gallery.folder / ".picture-001.json.gz.seen"]

    def rmdir(path, **options):
        if path == gallery.folder and caches:
            caches.pop().write_bytes(b"late")
        real_rmdir(path, **options)

    monkeypatch.setattr(os, "rmdir", rmdir)
    gallery.delete()
    assert not (caches or gallery.folder.exists())


def test_the_gallery_reads_as_few_files_for_200_evenings_as_for_20(home, launch, monkeypatch):
    (sample,) = (SAMPLE / "gallery").iterdir()
    real_read, reads, counts = Format.read, [], []
    monkeypatch.setattr(
        Format, "read", lambda kind, path: reads.append(path) or real_read(kind, path)
    )
    for evenings in (20, 200):
        for index in range(evenings):
            shutil.copytree(sample, home / "gallery" / f"2026{index:04}", dirs_exist_ok=True)
        play = launch()
        reads.clear()
        play.click("Gallery")
        play.wait(1)
        counts.append(len(reads))
    assert 0 < counts[0] == counts[1]


def test_the_most_restless_evening_of_18_turns_takes_under_5_mb():
    """Six motifs a turn, with every stone somewhere new in every shot."""
    rng, sizes = Random(1), []

    def scattered():
        poses = (
            Pose(
                stone,
                rng.uniform(0, 1760),
                rng.uniform(0, 1080),
                rng.uniform(0, 6),
                rng.randrange(4),
            )
            for stone in range(300)
        )
        return Stones(Picture(1760, 1080, tuple(poses)))

    camera = Filming(scattered())
    for _shot in range(100):
        camera.shoot(scattered())
        sizes.append(len(FILM.encode(camera.film)))
    assert 18 * 6 * max(sizes) < 4_800_000


@pytest.mark.parametrize(("tool", "keeps_heap"), [(Tool.LINE, False), (Tool.HAND, True)])
def test_a_film_ends_on_the_picture_with_the_heap_only_if_it_was_shaped(tool, keeps_heap):
    hands = Hands(Table(300, Random(2)))
    hands.tool, camera = tool, Filming(hands.table.stones)
    hands.press((600, 420))
    for step in range(150):
        hands.move((600 + 4 * step, 420 + 20 * math.sin(step / 9)))
        hands.step(1 / 60)
        camera.shoot(hands.table.stones)
    hands.release()
    hands.table.calm()
    camera.shoot(hands.table.stones)
    finished = hands.table.picture() if keeps_heap else hands.table.picture().without_heap()
    frames = list(camera.film.pictures())
    assert frames[-1] == camera.film.still()
    assert len(frames) > 10
    places = {pose.stone: (pose.x, pose.y) for pose in finished.poses}
    assert {pose.stone for pose in frames[-1].poses} == places.keys()
    assert all(math.dist((p.x, p.y), places[p.stone]) < 1.5 for p in frames[-1].poses)


@pytest.mark.parametrize(
    ("code", "cause"), [(errno.EACCES, "Permission denied"), (errno.ENOSPC, "No space left")]
)
def test_a_picture_that_could_not_be_written_names_the_cause(play, monkeypatch, code, cause):
    def refuse(*_arguments, **_options):
        raise OSError(code, cause)

    gallery = GalleryFolder(play.store, "evening")
    film = Filming(Table(30, Random(1)).stones).film
    with monkeypatch.context() as disk:
        disk.setattr(Path, "mkdir", refuse)
        gallery.write("picture-001.json.gz", FILM, film)
        with pytest.raises(Problem, match=cause):
            gallery.read("picture-001.json.gz", FILM)
    play.store.writer.retry()
    assert gallery.read("picture-001.json.gz", FILM).still() == film.still()
