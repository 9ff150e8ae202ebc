"""What differs on Windows and macOS, with those systems' answers stood in for."""

import errno
import locale
import os
import subprocess
import sys
import time
from pathlib import Path
from unittest.mock import Mock

import platformdirs
import pygame
import pytest
from pypdf import PdfReader

from talking_stones import cli
from talking_stones.export.pdf import Paper
from talking_stones.look.layout import Box
from talking_stones.rules import crystal
from talking_stones.storage import files, places
from talking_stones.storage.home import Home
from talking_stones.storage.store import Store, peek_at_settings
from talking_stones.ui.art.logo import window_icon
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.theme import Look
from talking_stones.ui.shell import system
from talking_stones.ui.shell.app import App
from tests.support import family
from tests.support.tours import crystal as story
from tests.ui.crystal.playing import begin


@pytest.fixture
def held(monkeypatch):
    """Names of files that a virus scanner has open, each for so many attempts."""
    attempts, replace = {}, Path.replace

    def refuse(source, target):
        if attempts.get(target.name, 0) > 0:
            attempts[target.name] -= 1
            raise PermissionError(errno.EACCES, "Access is denied", str(source), None, str(target))
        return replace(source, target)

    monkeypatch.setattr(Path, "replace", refuse)
    monkeypatch.setattr(files, "_PAUSES", (0.001,) * 6)
    return attempts


def change(store, **settings):
    store.change_settings(**settings)
    store.writer.wait()
    return " ".join(store.take_warnings())


def test_a_file_held_for_a_moment_is_saved_without_a_word(held):
    store, held["settings.json"] = Store(Home.find()), 4
    assert change(store, volume=3) == ""
    assert peek_at_settings(store.home).volume == 3


@pytest.mark.parametrize("then", [lambda play: play.close(), lambda play: play.wait(11, 0.25)])
def test_a_file_held_for_longer_is_saved_later_or_on_quitting(play, held, then):
    held["settings.json"] = 1000
    assert "Another program is holding settings.json" in change(play.store, volume=3)
    held.clear()
    then(play)
    play.store.writer.wait()
    assert peek_at_settings(play.store.home).volume == 3


def test_each_new_trouble_is_reported_once(held, monkeypatch):
    def full(_handle):
        raise OSError(errno.ENOSPC, "No space left")

    store, held["settings.json"] = Store(Home.find()), 1000
    assert "holding" in change(store, volume=1)
    assert change(store, volume=2) == ""
    held.clear()
    for _evening in range(2):
        with monkeypatch.context() as briefly:
            briefly.setattr(os, "fsync", full)
            assert "No space left" in change(store, volume=3)
            assert change(store, volume=4) == ""
        assert change(store, volume=5) == ""


def test_stale_parts_go_at_the_start_and_nothing_else_does(home, monkeypatch):
    folder = home / "saves" / "game"
    folder.mkdir(parents=True)
    stale, fresh, theirs = (folder / f".{name}.part" for name in ("a1" * 8, "b2" * 8, "film"))
    for path, age in ((stale, 3600), (fresh, 0), (theirs, 3600)):
        path.touch()
        os.utime(path, (time.time() - age,) * 2)
    monkeypatch.setattr(App, "run", lambda app: stale.exists() or app.stage.quit())
    assert cli.main([]) == 0
    assert set(folder.iterdir()) == {fresh, theirs}


def test_a_missing_documents_folder_stops_nothing(play, monkeypatch):
    def missing():
        raise FileNotFoundError

    monkeypatch.setattr(platformdirs, "user_documents_path", missing)
    play.click("Cards")
    play.click("Open a word list")
    assert play.has("Drives") and not play.has("Documents")
    monkeypatch.delenv("TALKING_STONES_HOME")
    assert Home.find().exports == Path.home() / "Talking Stones"


def test_a_refused_export_goes_to_a_chosen_folder_which_is_remembered(launch, home, tmp_path):
    stick = tmp_path / "USB флешка"
    stick.mkdir()
    home.mkdir()
    (home / "exports").write_text("in the way")
    play = launch()
    for step in ("Settings", "About", "Save the licence texts"):
        play.click(step)
    play.wait_until(lambda: play.has("Choose a folder"))
    play.click("Choose a folder")
    play.fill("address", str(home / "exports"))
    play.click("Save here")
    assert play.sees("is not a folder")
    play.click("OK")
    play.fill("address", str(stick))
    play.click("Save here")
    assert play.has("Show in folder")
    text = (stick / "Licences.txt").read_text("utf-8")
    assert all(words in text for words in ("pygame-ce", "GNU LESSER", "SIL OPEN FONT", "cffi"))
    assert launch().store.exports == stick


@pytest.mark.parametrize(
    ("platform", "program", "last"),
    [("win32", "explorer", "a.pdf"), ("darwin", "open", "a.pdf"), ("linux", "xdg-open", "home")],
)
def test_show_in_folder_asks_the_file_manager(monkeypatch, home, platform, program, last):
    started = []
    with monkeypatch.context() as there:
        there.setattr(subprocess, "Popen", lambda line, env, **_: started.append((line, env)))
        there.setattr(sys, "platform", platform)
        there.setattr(sys, "frozen", True, raising=False)
        there.setenv("LD_LIBRARY_PATH", "the app's own")
        system.show_in_folder(home / "a.pdf")
    ((line, environment),) = started
    assert (line[0], Path(line[-1]).name) == (program, last)
    assert "own" not in environment["LD_LIBRARY_PATH"]


def test_gentle_scrolling_turns_a_pyramid_and_sideways_scrolling_does_not(play):
    begin(play)
    story.hurry_to(play, crystal.Phase.BUILDING)
    bench = next(widget for widget in play.stage.router.widgets if hasattr(widget, "turn"))
    bench.chosen, before = 0, bench.tableau
    play.move(bench.box.centre)
    play.post(pygame.MOUSEWHEEL, x=1, y=0, precise_y=0.0)
    play.frame()
    assert bench.tableau == before
    play.post(pygame.MOUSEWHEEL, x=0, y=1, precise_y=0.1)
    play.frame()
    assert bench.tableau.pile_of(0).angle != before.pile_of(0).angle


@pytest.mark.parametrize("chord", ["f11", "alt+return", "ctrl+f", "cmd+f"])
def test_every_systems_key_fills_the_screen(play, chord):
    for full in (True, False):
        play.press(chord)
        assert (play.store.settings.full_screen, len(play.stage.screens)) == (full, 1)


def test_a_mac_is_told_how_to_use_a_tv_plugged_in_later(play, monkeypatch):
    play.click("Settings")
    monkeypatch.setattr(system, "connected_displays", lambda: 2)
    play.frame()
    assert play.sees("quit and start the game again")
    play.click("Second window for a TV")
    assert not play.displays.tv.full_screen
    assert any(
        "must still shut their eyes" in text and "start the game" in text for text in play.texts()
    )


def test_an_unplugged_tv_that_sdl_misses_brings_the_curtain_down(launch, monkeypatch):
    monkeypatch.setattr(system, "connected_displays", lambda: 2)
    play = launch()
    play.click("Settings")
    family.open_tv(play)
    play.click("Back")
    family.start(play)
    family.to_the_table(play)
    motif = family.session(play).state.turn.motif.text
    assert motif in play.texts()
    monkeypatch.setattr(system, "connected_displays", lambda: 1)
    play.frame()
    assert play.displays.tv is None and motif not in play.texts()


def test_the_game_comes_back_from_a_lost_display(launch, monkeypatch):
    monkeypatch.setattr(system, "connected_displays", lambda: 2)
    play = launch()
    window = play.app.window
    window.native.position = (5000, 0)
    play.post(pygame.WINDOWDISPLAYCHANGED, display_index=1)
    play.press("f11")
    monkeypatch.setattr(system, "connected_displays", lambda: 1)
    play.frame()
    desktop = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])
    assert not window.full_screen and desktop.collidepoint(window.native.position)


@pytest.fixture
def no_lang(monkeypatch):
    for name in ("LC_ALL", "LC_PAPER", "LANG"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(locale, "setlocale", lambda *_: "C")


@pytest.mark.parametrize(
    ("region", "paper"),
    [
        ("English_Canada.1252", Paper.LETTER),
        ("Spanish_Mexico.1252", Paper.LETTER),
        ("English_United States.utf8", Paper.LETTER),
        ("fr-CA", Paper.LETTER),
        ("English_United Kingdom.1252", Paper.A4),
    ],
)
def test_windows_paper_follows_its_region_and_not_its_language(no_lang, monkeypatch, region, paper):
    with monkeypatch.context() as there:
        there.setattr(sys, "platform", "win32")
        there.setattr(locale, "setlocale", lambda *_: region)
        assert Paper.usual("GB" if paper is Paper.LETTER else "US") is paper


def test_an_album_is_on_the_desktops_paper_and_offers_the_other(play, no_lang, monkeypatch):
    def width():
        play.wait_until(lambda: play.has("Show in folder"))
        return round(PdfReader(play.stage.screen.path).pages[0].mediabox.width)

    american = [{"language": "en", "country": "US"}]
    monkeypatch.setattr(pygame.system, "get_pref_locales", lambda: american)
    family.start(play)
    family.to_the_table(play)
    family.scribble(play)
    family.guess(play, 2)
    play.stage.go_home()
    play.frame()
    for step in ("Gallery", "evening 1", "Save the album (PDF)"):
        play.click(step)
    assert width() == 612
    play.click("other paper")
    assert width() == 595
    assert play.store.settings.letter_paper is False


def test_the_picker_reaches_a_usb_stick_and_hides_what_the_system_hides(
    play, tmp_path, monkeypatch
):
    stick = tmp_path / "Volumes" / "STICK"
    (hidden := stick / ("System" if sys.platform in ("win32", "darwin") else ".System")).mkdir(
        parents=True
    )
    (stick / "words.txt").write_text("owl")
    if sys.platform == "win32":
        subprocess.run(["attrib", "+h", hidden], check=True)
    elif sys.platform == "darwin":
        subprocess.run(["chflags", "hidden", hidden], check=True)
    monkeypatch.setattr(places, "MOUNTS", {str(stick.parent): "*"})
    monkeypatch.setattr(os.path, "ismount", lambda path: path == stick)
    play.click("Cards")
    play.click("Open a word list")
    play.fill("address", tmp_path.anchor)
    play.press("return")
    play.click("Go up a folder")
    assert play.sees(tmp_path.anchor if sys.platform == "win32" else "STICK")
    play.fill("address", str(stick))
    play.press("return")
    assert play.sees("words.txt") and not play.sees("System")


def test_windows_is_asked_to_show_its_input_methods_candidates(monkeypatch):
    asked = []
    monkeypatch.delenv("SDL_IME_SHOW_UI", raising=False)
    init = pygame.display.init
    monkeypatch.setattr(
        pygame.display, "init", lambda: (asked.append(os.environ.get("SDL_IME_SHOW_UI")), init())
    )
    system.start_pygame()
    assert asked == ["1"]


def test_a_mac_does_not_count_a_mirrored_display(play, monkeypatch):
    class CoreGraphics:
        def CGGetActiveDisplayList(self, room, displays, count):  # noqa: N802
            displays[:3], count.contents.value = (71, 72, 73), 3

        def CGDisplayMirrorsDisplay(self, display):  # noqa: N802
            return 71 if display == 73 else 0

    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    monkeypatch.setattr(system, "_core_graphics", CoreGraphics)
    assert system.connected_displays() == 2


@pytest.mark.parametrize(("driver", "side", "margin"), [("cocoa", 512, 48), ("windows", 128, 2)])
def test_the_dock_gets_our_icon_large_and_with_its_margin(play, monkeypatch, driver, side, margin):
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    icon = window_icon()
    assert icon.size == (side, side)
    assert margin <= icon.get_bounding_rect().left <= margin + 4


def test_a_macs_green_button_is_noticed_and_its_own_shortcut_left_to_it(play, monkeypatch):
    play.press("ctrl+cmd+f")
    assert not play.store.settings.full_screen
    monkeypatch.setattr(pygame.display, "get_driver", lambda: "cocoa")
    monkeypatch.setattr(system, "connected_displays", lambda: 1)
    monkeypatch.setattr(pygame.display, "get_desktop_sizes", lambda: [(1440, 900)])
    for size, full in (((1440, 863), True), ((1440, 847), False)):
        play.resize(size)
        assert play.store.settings.full_screen is full


def test_a_game_left_alone_lets_the_laptop_sleep_and_wakes_with_its_sound(play):
    play.click("Practice table")
    play.wait(59, step=0.25)
    assert pygame.mixer.get_init() and not pygame.display.get_allow_screensaver()
    play.wait(545, step=0.25)
    assert not pygame.mixer.get_init() and pygame.display.get_allow_screensaver()
    play.click(family.on_felt(play, 0.4, 0.4))
    play.wait(1)
    assert pygame.mixer.get_init() and not pygame.display.get_allow_screensaver()


def test_the_windows_lines_of_the_readme_are_the_same_commands_without_and_and():
    lines = (Path(__file__).parents[2] / "README.md").read_text("utf-8").splitlines()
    unix = [line for line in lines if line.startswith("python3 -m venv")]
    changed = [line.replace("python3", "py").replace(" && ", "; ") for line in unix]
    windows = [line.replace(".venv/bin/", ".venv\\Scripts\\") for line in changed]
    assert len(windows) == 2 and set(windows) <= set(lines)


@pytest.mark.parametrize(("driver", "left"), [("cocoa", 100), ("windows", 200)])
def test_an_input_method_is_started_and_then_placed(play, monkeypatch, driver, left):
    window, keys = play.app.window, Mock()
    dense = Canvas.covering(pygame.Surface((2560, 1440)), Look())  # Two pixels to a point.
    with monkeypatch.context() as patch:
        patch.setattr(pygame.display, "get_driver", lambda: driver)
        patch.setattr(pygame, "key", keys)
        patch.setattr(window, "canvas", dense)
        patch.setattr(window, "native", Mock(size=(1280, 720)))
        window.expect_typing(Box(100, 50, 300, 40))
    assert [name for name, *_ in keys.mock_calls] == ["start_text_input", "set_text_input_rect"]
    assert keys.set_text_input_rect.call_args.args[0][0] == left


def test_the_screen_saver_waits_only_while_a_game_is_in_view(play):
    assert pygame.display.get_allow_screensaver()
    play.click("Practice table")
    assert not pygame.display.get_allow_screensaver()
    for event, allowed in ((pygame.WINDOWMINIMIZED, True), (pygame.WINDOWRESTORED, False)):
        play.post(event)
        play.frame()
        assert pygame.display.get_allow_screensaver() == allowed
