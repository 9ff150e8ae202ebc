import os
import subprocess
import sys

import pygame
import pytest

from talking_stones import __version__, cli
from talking_stones.storage.saves import unfinished
from talking_stones.ui import launch as launching
from talking_stones.ui.shell.app import App
from talking_stones.ui.stones.shaping import Shaping
from tests.support import family


@pytest.fixture
def opened(monkeypatch):
    """Runs the command for one frame, and gives the screens that it opened."""

    def run(*argv):
        screens = []

        def one_frame(app):
            app.frame(0)
            screens.extend(app.stage.screens)
            app.stage.quit()

        monkeypatch.setattr(App, "run", one_frame)
        assert cli.main(argv) == 0
        return screens

    return run


@pytest.mark.parametrize(
    ("argv", "cause"),
    [
        ("--game crystal --players Ada,Ben", "at least 3 players"),
        ("--team Ada,Ben", "teams"),
        ("--team Ada,Ben --team Cy,ada", "called ada"),
        ("--team Ada --team Ben --players Cy", "--players cannot"),
        ("--practice --rounds 2", "--rounds cannot"),
        ("--players Ada,,Cy", "Player 2 has no name"),
        ("--players Ada,Ben,ADA", "called ADA"),
        (f"--players Ada,Ben,{'x' * 21}", "too long"),
        ("--rounds 0", "1 to 10 rounds"),
        ("--seconds -3", "5 to 900 seconds"),
        ("--deck nowhere.txt", "nowhere.txt"),
        ("--language xx", "no language “xx”"),
        ("cards list --language tlh", "no language “tlh”"),
        ("--resume", "no unfinished game"),
        ("--resume --rounds 2", "--rounds cannot be used together with --resume"),
        ("--game crystal --seconds 60", "--seconds cannot"),
    ],
)
def test_bad_flags_get_a_message(capsys, argv, cause):
    assert cli.main(argv.split()) == 1
    assert cause in capsys.readouterr().err


def command(*argv, **environment):
    kept = {k: v for k, v in os.environ.items() if "DISPLAY" not in k and not k.startswith("SDL")}
    line = [sys.executable, "-m", "talking_stones", *argv]
    return subprocess.run(line, env=kept | environment, capture_output=True, text=True, timeout=60)


def test_the_version():
    assert command("--version").stdout == f"talking-stones {__version__}\n"


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_no_display_gives_a_message_and_not_an_invisible_window(tmp_path):
    result = command(XDG_RUNTIME_DIR=str(tmp_path))
    assert result.returncode == 1
    assert "no display" in result.stderr
    assert "Traceback" not in result.stderr


def test_the_wrong_pygame_is_named_with_its_fix(monkeypatch, capsys):
    monkeypatch.delattr(pygame, "IS_CE")
    assert cli.main([]) == 1
    assert "pip install pygame-ce" in capsys.readouterr().err


def test_flags_start_a_game_which_resume_brings_back(opened, tmp_path):
    words = tmp_path / "words.txt"
    words.write_text("kite\nsnail\nigloo\nanchor\nowl\ncomet\n")
    flags = ["--rounds", "2", "--seconds", "30", "--deck", str(words)]
    setup = opened("--players", "Ada, Ben ,Zoë", *flags)[1].session.state.setup
    assert [player.name for player in setup.players] == ["Ada", "Ben", "Zoë"]
    assert (setup.rounds, setup.seconds, setup.deck.cards[0].motif(1).text) == (2, 30, "kite")
    assert opened("--resume")[1].session.state.setup == setup


def test_the_game_flag_opens_crystal(opened):
    assert type(opened("--game", "crystal")[-1]).__name__ == "SetupScreen"
    assert type(opened("--game", "crystal", "--players", "A,B,C")[-1]).__name__ == "CrystalScreen"


def test_an_unexpected_error_saves_logs_and_tells_the_player(launch, home, monkeypatch, capsys):
    play = launch()
    family.start(play)
    family.to_the_table(play)
    family.scribble(play)
    play.wait(1)
    before, app, told = family.session(play).state, play.app, []

    def broken(_self, _seconds):
        raise ZeroDivisionError("out of the blue")

    def read_the_message():
        told.extend(play.texts())
        app.stage.quit()

    monkeypatch.setattr(Shaping, "update", broken)
    monkeypatch.setattr(
        "talking_stones.ui.shell.dialogs.Message.update", lambda *_: read_the_message()
    )
    assert launching.run(app, launching.Request()) == 1
    (log,) = (home / "logs").iterdir()
    assert "ZeroDivisionError: out of the blue" in log.read_text()
    assert any(str(log) in words for words in told)
    assert "Traceback" not in capsys.readouterr().err
    play = launch()
    assert len(unfinished(play.store)) == 1
    play.click("Continue")
    assert family.session(play).state == before


def test_an_ambiguous_deck_names_a_flag_that_then_works(opened, tmp_path, capsys):
    table = tmp_path / "pairs.csv"
    table.write_text("owl,hibou\ndrum,tambour\ntent,tente\nkey,clé\ncat,chat\nbed,lit\n", "utf-8")
    flags = ["--players", "A,B,C", "--deck", str(table)]
    assert cli.main(flags) == 1
    assert "--column 2" in capsys.readouterr().err
    deck = opened(*flags, "--column", "2")[1].session.state.setup.deck
    assert deck.cards[0].motif(1).text == "hibou"


@pytest.mark.parametrize("argv", [["--resume"], ["cards", "check", "--in-play"]])
def test_damaged_settings_are_not_moved_where_no_window_would_say_so(home, argv):
    home.mkdir()
    (home / "settings.json").write_text("{")
    assert cli.main(argv) == 1
    assert [path.name for path in home.iterdir()] == ["settings.json"]


@pytest.mark.parametrize(
    ("argv", "way", "seats"),
    [
        ("--players Ada", "computer", [["Ada"]]),
        ("--players Ada,Ben", "together", [["Ada"], ["Ben"]]),
        ("--players Ada,Ben,Cy", "rulebook", [["Ada"], ["Ben"], ["Cy"]]),
        ("--team Ada,Ben --team Cy,Di", "teams", [["Ada", "Ben"], ["Cy", "Di"]]),
        ("--players A,B,C,D,E,F,G,H,I", "teams", [list("ADG"), list("BEH"), list("CFI")]),
    ],
)
def test_the_names_choose_the_way_to_play(opened, argv, way, seats):
    view = opened(*argv.split())[1].session.view
    assert view.way == way
    assert [[each.name for each in view.seats[n].members] for n in view.people] == seats


def test_practice_opens_a_free_table_with_the_starting_tool(opened):
    screen = opened("--practice")[-1]
    assert (screen.lesson, screen.view.hands.tool.name) == (None, "STONES")


@pytest.mark.parametrize(
    "argv", ["--language fr cards list", "cards --language=fr list", "cards list --language fr"]
)
def test_the_language_may_stand_anywhere(capsys, argv):
    assert cli.main(argv.split()) == 0
    assert "75 cartes" in capsys.readouterr().out


def test_the_help_is_in_the_language_asked_for():
    assert "ordinateur" in command("--help", "--language", "fr").stdout
