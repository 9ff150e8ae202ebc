"""Speech: what is said in a game, and how it reaches a real speech-dispatcher."""

import re
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pytest

from talking_stones.decks.languages import in_language
from talking_stones.rules.stones import Player
from talking_stones.ui.kit.voice import Voice
from tests.support import family

_CONFIGURATION = """
AudioOutputMethod "libao"
LogLevel 5
AddModule "espeak-ng" "sd_espeak-ng" "/etc/speech-dispatcher/modules/espeak-ng.conf"
"""


def until(done):
    give_up = time.monotonic() + 60
    while not done():
        assert time.monotonic() < give_up
        time.sleep(0.1)


@pytest.fixture
def commands(monkeypatch):
    """Starts a server of its own that plays into nothing. Gives what it has been sent so far."""
    if not shutil.which("speech-dispatcher"):
        pytest.skip("needs speech-dispatcher")
    with tempfile.TemporaryDirectory() as name:  # A socket's path must be short.
        folder, socket = Path(name), Path(name, "socket")
        (folder / "speechd.conf").write_text(_CONFIGURATION)
        (folder / ".libao").write_text("default_driver=null\n")
        for variable in ("HOME", "XDG_RUNTIME_DIR"):
            monkeypatch.setenv(variable, name)
        monkeypatch.setenv("SPEECHD_ADDRESS", f"unix_socket:{socket}")
        monkeypatch.delenv("SDL_AUDIODRIVER")
        places = ["-C", folder, "-L", folder, "-S", socket, "-P", folder / "pid"]
        command = ["speech-dispatcher", "--run-single", "--timeout", "60", *places]
        with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.STDOUT) as run:
            try:
                until(socket.exists)
                log = folder / "speech-dispatcher.log"
                yield lambda: re.findall(r"DATA:\|(.*)", log.read_text("utf-8", "replace"))
            finally:
                run.terminate()


def test_a_real_server_gets_plain_text_in_the_right_voice_and_nothing_stale_or_muted(commands):
    voice = Voice()
    voice.volume = 1
    voice.name("stale")  # It is still looking for the voices.
    voice.hush()
    voice.say("Pass the laptop to {name}", "de", name='<audio src="x"/>[[h@]]\0{0}')
    voice.name("żółw", "pl")
    voice.say("Stop!", "pl")  # Only the cards are in Polish.
    until(lambda: "Stop!" in commands())
    voice.volume = 0
    voice.name("muted")
    voice.hush()
    until(lambda: sum(line.startswith(("STOP", "CANCEL")) for line in commands()) == 2)
    sent = [" ".join(line.split()) for line in commands()]
    spoken = [line for line in sent if re.search("stale|muted|audio|żółw|Stop!|_VOICE ", line)]
    voices, texts = spoken[::2], spoken[1::2]
    assert [line.partition("_VOICE ")[2] for line in voices] == [
        "German", "Polish", "English (Great Britain)",
    ]  # fmt: skip
    assert re.fullmatch(r"[\w ]*Laptop[\w ]* audio src x h 0[\w ]*", texts[0])
    assert texts[1:] == ["żółw", "Stop!"]
    assert not voice.why_silent


def test_without_the_library_the_settings_say_why_it_is_silent(play, monkeypatch):
    monkeypatch.setitem(sys.modules, "prism", None)
    monkeypatch.delenv("SDL_AUDIODRIVER")
    play.stage.voice = Voice()
    play.click("Settings")
    play.wait_until(lambda: play.sees("installed without its “voice” extra"))
    play.click("speech")
    play.frame()
    assert not play.sees("cannot speak")


def a_turn(play, *players):
    family.played_last(play, players)
    play.click("Play")
    play.click("Start")
    family.to_the_table(play)
    family.scribble(play)
    family.run_out_the_sand(play)
    before = list(play.voice.lines)
    play.click("Nobody")
    play.wait(0.5)
    return before, play.voice.lines[len(before) :]


def test_one_who_does_not_read_hears_the_game_in_her_language_and_the_word_last(launch):
    play = launch(seconds=15)
    mia = Player("Mia", child=True, reads=False, language="de")
    before, after = a_turn(play, Player("Ada"), Player("Ben"), mia)
    shown = family.session(play).view.shown
    assert "Ada" in before[0]
    assert sum("Augen zu" in line for line in before) == 1
    assert "Die Zeit ist gleich um!" in before
    assert after[0] == in_language(shown.motif, "de").text not in before
    assert after[-1] == shown.seen_as.text


def test_readers_hear_only_the_computers_remark(launch):
    play = launch(seconds=15)
    before, after = a_turn(play, *map(Player, "ABC"))
    assert (before, len(after)) == ([], 2)


@pytest.mark.parametrize("setting", [{"volume": 0}, {"speech": False}])
def test_it_follows_mute_and_its_switch(launch, setting):
    assert a_turn(launch(seconds=15, **setting), *map(Player, "ABC")) == ([], [])


def test_eyes_are_told_to_shut_before_the_card_turns_and_to_open_only_after_that(play):
    family.played_last(play, (Player("Ada"), Player("Ben"), Player("Mia", True, reads=False)))
    play.click("Play")
    play.click("Start")
    assert "Everyone else: eyes shut!" in play.voice.lines
    family.to_the_table(play)
    family.scribble(play)
    play.press("2", "space")
    assert sum("Eyes open!" in line for line in play.voice.lines) == 1
