"""Nothing is lost: resuming, damage, full disks and second copies."""

import errno
import gzip
import json
import os
import shutil
from pathlib import Path

import pygame
import pytest

from talking_stones.storage.album import read_film
from talking_stones.storage.documents import MAX_BYTES
from talking_stones.storage.home import Home
from talking_stones.storage.saves import unfinished
from talking_stones.storage.settings import Settings
from talking_stones.storage.stones import SAVE
from talking_stones.storage.store import Store
from talking_stones.text.problem import Problem
from tests.support import family
from tests.support.family import session

SAMPLE = Path(__file__).parents[1] / "samples" / "stones-home-1"


def rewritten(change):
    def rewrite(data):
        zipped = data.startswith(b"\x1f\x8b")
        document = json.loads(gzip.decompress(data) if zipped else data)
        text = json.dumps(change(document)).encode()
        return gzip.compress(text, 1) if zipped else text

    return rewrite


DAMAGE = {
    "truncated": lambda data: data[: len(data) // 2],
    "emptied": lambda data: b"",
    "noise": lambda data: bytes(reversed(data)),
    "a list": rewritten(lambda document: [document]),
    "wrong types": rewritten(lambda d: d | {"content": dict.fromkeys(d["content"], 1.5)}),
    "oversized": rewritten(lambda document: document | {"padding": " " * MAX_BYTES}),
}


@pytest.fixture
def stored(home):
    """A home as version 1 wrote it: settings, a game in mid-turn, and its pictures."""
    shutil.copytree(SAMPLE, home)
    return home


def contents(folder):
    return {path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def test_version_1_opens_whole(stored, launch):
    play = launch()
    assert [player.name for player in play.store.settings.last_players] == list(family.NAMES)
    assert play.store.settings.rounds == {"stones/3": 2}
    play.click("Gallery")
    play.click("evening 1")
    play.click("picture 1")
    assert play.sees("By Zoë, guessed by Ben")
    play.press("escape", "escape", "escape")
    play.click("Continue")
    game = session(play)
    assert [seat.stones for seat in game.state.seats] == [1, 1, 0]
    assert (game.state.phase, game.table.count) == ("shaping", 298)
    assert game.table.heap_count < 250


def test_continue_restores_everything_paused_with_the_secret_hidden(launch):
    play = launch()
    family.start(play)
    family.to_the_table(play)
    family.scribble(play)
    family.guess(play, 2)
    play.click("Next motif")
    family.read_card(play)
    family.scribble(play)
    play.wait(1.3)
    state, picture = session(play).state, session(play).table.picture()

    play = launch()
    play.click("Continue")
    play.wait(2)
    assert play.sees("Paused")
    assert (session(play).state, session(play).table.picture()) == (state, picture)
    play.press("return")
    assert state.turn.motif.text not in play.texts()


def test_a_new_game_keeps_the_unfinished_one_until_it_is_deleted_on_purpose(stored, launch):
    play = launch()
    family.start(play, ["Ada", "Bo", "Cy"])
    play = launch()
    play.click("Continue")
    assert play.sees("Ada, Bo and Cy")
    assert play.sees("Zoë, Ben and Grandma Rose")
    play.click("Delete")
    play.press("return")
    assert len(unfinished(play.store)) == 2
    play.click("Delete")
    play.click("Delete")
    assert len(unfinished(play.store)) == 1


@pytest.mark.parametrize("damage", DAMAGE)
def test_a_damaged_save_is_set_aside_and_the_last_good_one_is_offered(stored, launch, damage):
    spoiled = set()
    for name in ("progress.json.gz", "setup.json.gz", "about.json"):
        (path,) = stored.glob(f"saves/*/{name}")
        path.write_bytes(DAMAGE[damage](path.read_bytes()))
        spoiled.add(path.read_bytes())
    play = launch()
    play.click("Continue")
    assert play.sees("too large" if damage == "oversized" else "damaged")
    assert [seat.stones for seat in session(play).state.seats] == [1, 1, 0]
    play.close()
    assert len(list(stored.glob("saves/*.set-aside"))) == 3
    assert spoiled <= contents(stored)


@pytest.mark.parametrize("damage", ["truncated", "noise"])
def test_a_save_with_no_good_copy_is_set_aside_whole(stored, launch, damage):
    for path in stored.glob("saves/*/*progress.json.gz"):
        path.write_bytes(DAMAGE[damage](path.read_bytes()))
    before = contents(stored)
    play = launch()
    play.click("Continue")
    assert play.sees("set aside")
    play.press("return")
    assert not play.has("Continue")
    assert before <= contents(stored)


@pytest.mark.parametrize(
    ("name", "steps"),
    [
        ("saves/*/about.json", ["Continue"]),
        ("saves/*/setup.json.gz", ["Continue"]),
        ("saves/*/progress.json.gz", ["Continue"]),
        ("settings.json", ["Settings", "larger_text"]),
        ("gallery/*/album.json", ["Gallery", "evening 1"]),
    ],
)
def test_a_file_from_a_newer_release_is_named_and_stays_as_it_is(stored, launch, name, steps):
    def files():
        return {p: p.read_bytes() for p in stored.rglob("*.*") if p.is_file()}

    (path,) = stored.glob(name)
    path.write_bytes(rewritten(lambda document: document | {"version": 99})(path.read_bytes()))
    before, play = files(), launch()
    for step in steps:
        play.click(step)
    assert play.sees(f"{path.name} needs a newer release")
    play.close()
    assert files() == before


def test_a_record_that_breaks_the_rules_counts_as_damage(stored, launch):
    def cheat(document):
        document["content"]["actions"].insert(0, {"type": "Award", "guesser": 1})
        return document

    (path,) = stored.glob("saves/*/progress.json.gz")
    path.write_bytes(rewritten(cheat)(path.read_bytes()))
    play = launch()
    play.click("Continue")
    assert play.sees("progress.json.gz is damaged")


@pytest.mark.parametrize("damage", DAMAGE)
def test_damaged_settings_are_set_aside_with_a_message(stored, launch, damage):
    path = stored / "settings.json"
    path.write_bytes(spoiled := DAMAGE[damage](path.read_bytes()))
    play = launch()
    assert play.store.settings == Settings()
    assert play.sees("settings.json.set-aside")
    assert (stored / "settings.json.set-aside").read_bytes() == spoiled


@pytest.mark.parametrize("damage", DAMAGE)
@pytest.mark.parametrize("name", ["about.json", "album.json", "picture-001.json.gz"])
def test_a_damaged_gallery_file_is_named_and_left_alone(stored, launch, name, damage):
    (path,) = stored.glob(f"gallery/*/{name}")
    path.write_bytes(spoiled := DAMAGE[damage](path.read_bytes()))
    play = launch()
    play.click("Gallery")
    play.click("evening 1")
    if play.has("picture 1"):
        play.click("picture 1")
    assert play.sees(name)
    assert path.read_bytes() == spoiled


def full_disk(home, monkeypatch):
    def refuse(_handle):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(os, "fsync", refuse)


def unwritable_folder(home, monkeypatch):
    home.write_text("Permissions do not stop root, but a file in the folder's place does.")


@pytest.mark.parametrize("mishap", [full_disk, unwritable_folder])
def test_a_disk_that_takes_nothing_gives_one_warning_and_the_game_goes_on(
    launch, home, monkeypatch, mishap
):
    mishap(home, monkeypatch)
    play, warnings = launch(), []
    monkeypatch.setattr(play.stage, "notify", warnings.append)
    family.start(play)
    family.to_the_table(play)
    family.scribble(play)
    family.guess(play, 2)
    play.store.writer.wait()
    play.wait(1)
    play.store.writer.wait()
    assert [seat.stones for seat in session(play).state.seats] == [1, 1, 0]
    assert len(warnings) == 1
    assert "Nothing can be saved" in warnings[0]
    assert not list(home.parent.rglob("*.part"))


def test_a_second_running_copy_cannot_open_or_delete_a_game_in_play(play):
    family.start(play)
    play.store.writer.wait()
    (save,) = unfinished(Store(Home.find()))
    for deed in (save.delete, lambda: save.load(SAVE, lambda setup, _progress: setup)):
        with pytest.raises(Problem, match="another window"):
            deed()
    play.close()
    assert len(save.load(SAVE, lambda setup, _progress: setup).players) == 3
    save.close()


def test_what_a_full_disk_refused_is_written_once_there_is_room(play, home, monkeypatch):
    family.start(play)
    family.to_the_table(play)
    family.scribble(play)
    with monkeypatch.context() as briefly:
        full_disk(home, briefly)
        family.guess(play, 2)
        play.store.writer.wait()
    play.click("Stop here")
    assert read_film(session(play).gallery, 0).still().poses


def test_a_finished_game_keeps_its_save_until_the_gallery_has_it(launch, home, monkeypatch):
    play = launch()
    family.start(play, rounds=1)
    for guesser in (2, 1, 1):
        if play.has("Stop here"):
            play.click("Stop here")
        family.to_the_table(play)
        family.scribble(play)
        family.guess(play, guesser)
    play.store.writer.wait()
    with monkeypatch.context() as briefly:
        full_disk(home, briefly)
        play.click("Stop here")
        play.close()
    play = launch()
    for step in ("Continue", "Carry on", "Stop here", "Skip", "Skip", "Main menu"):
        play.click(step)
    assert not play.has("Continue")
    play.click("Gallery")
    play.click("evening 1")
    assert play.sees("Zoë wins!")


@pytest.mark.parametrize("way_out", ["Save and leave", "close the window"])
def test_leaving_on_a_full_disk_asks_first_and_loses_nothing(launch, home, monkeypatch, way_out):
    def leave():
        if way_out == "Save and leave":
            play.click(way_out)
        else:
            play.post(pygame.WINDOWCLOSE)
            play.post(pygame.QUIT)
            play.frame()
        return len(play.stage.screens) == 1 or not play.stage.running

    play = launch()
    family.start(play)
    family.to_the_table(play)
    with monkeypatch.context() as briefly:
        full_disk(home, briefly)
        family.scribble(play)
        play.press("escape")
        assert not leave()
        assert play.sees("No space left on device") and play.has("Leave anyway")
        play.press("return")
    picture = session(play).table.picture()
    assert leave()
    play = launch()
    play.click("Continue")
    assert session(play).table.picture() == picture
