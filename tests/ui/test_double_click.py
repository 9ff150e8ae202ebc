"""The game with no terminal: message boxes, dropped files, and the self-check."""

import sys

import pygame
import pytest
from PIL import Image
from pypdf import PdfReader

from talking_stones import cli
from talking_stones.ui import launch
from talking_stones.ui.self_check import trials
from talking_stones.ui.shell.app import App


@pytest.fixture
def windowless(monkeypatch):
    """Runs the command as Windows does with no console. Gives its status and message boxes."""

    def run(*argv):
        boxes = []
        with monkeypatch.context() as there:
            there.setattr(
                pygame.display, "message_box", lambda _, text, *a, **k: boxes.append(text)
            )
            for name in ("stdin", "stdout", "stderr"):
                there.setattr(sys, name, None)
            return cli.main(argv), boxes

    return run


@pytest.mark.parametrize(
    ("argv", "status", "words"),
    [
        ("--resume", 1, "no unfinished game"),
        ("--nonsense", 2, "--nonsense"),
        ("--version", 0, "talking-stones"),
        ("cards list", 0, "75 cards"),
        ("cards check -", 1, "Pasted words"),
        ("nowhere.txt", 1, "nowhere.txt"),
    ],
)
def test_with_no_console_a_message_box_says_it(windowless, argv, status, words):
    result, (box,) = windowless(*argv.split())
    assert result == status
    assert words in box and box.count("\n") <= 30


def test_a_bug_before_the_title_is_logged_and_shown(windowless, monkeypatch, home):
    monkeypatch.setattr(launch, "window_icon", lambda: 1 / 0)
    status, (box,) = windowless()
    (log,) = (home / "logs").iterdir()
    assert status == 1 and str(log) in box
    assert "ZeroDivisionError" in log.read_text("utf-8")


def test_a_game_that_ends_well_shows_no_box(windowless, monkeypatch):
    monkeypatch.setattr(App, "run", lambda app: app.stage.quit())
    assert windowless() == (0, [])


def test_the_app_shows_a_box_after_a_click_but_never_stops_a_script(monkeypatch, capsys):
    boxes = []
    monkeypatch.setattr(pygame.display, "message_box", lambda *text, **_: boxes.append(text))
    monkeypatch.setattr(sys, "frozen", True, raising=False)
    assert (cli.main(["--resume"]), len(boxes)) == (1, 0)
    assert (cli.main(["nowhere.txt"]), len(boxes)) == (1, 1)
    assert "nowhere.txt" in capsys.readouterr().err


def test_a_word_list_as_the_only_argument_opens_in_the_preview(monkeypatch, tmp_path, capsys):
    def one_frame(app):
        shown.append(type(app.stage.screen).__name__)
        app.stage.quit()

    words, shown = tmp_path / "my слова.txt", []
    words.write_text("kite\nsnail\nigloo\nanchor\nowl\ncomet\n")
    monkeypatch.setattr(App, "run", one_frame)
    assert cli.main([str(words)]) == cli.main([str(words), "--language", "en"]) == 0
    assert shown == ["ImportPreview"] * 2
    assert cli.main([str(words)] * 2) == 1
    assert "one word list at a time" in capsys.readouterr().err


def test_the_self_check_runs_from_the_about_screen_and_leaves_its_files(play, home):
    (home / "logs").mkdir(parents=True)
    (home / "logs" / "error-1.log").write_text("last night's trouble")
    for step in ("Settings", "About", "Check that the game works"):
        play.click(step)
    play.wait_until(lambda: play.has("Done"), 180)
    folder = play.stage.screen.report.parent
    report = (folder / "report.txt").read_text("utf-8")
    assert play.sees("Everything works"), report
    assert "last night's trouble" in report
    made = {path.name for path in folder.iterdir()}
    assert made == {"report.txt", "picture.png", "time-lapse.gif", "album.pdf"}
    assert "Σοφία" in PdfReader(folder / "album.pdf").pages[1].extract_text()
    with Image.open(folder / "time-lapse.gif") as film:
        assert film.n_frames > 3
    assert not (home / "saves").exists()


def test_the_self_check_fails_if_any_part_does_and_tries_the_rest(monkeypatch, tmp_path, capsys):
    parts = [("divide", lambda: 1 / 0), ("carry on", lambda: None)]
    monkeypatch.setattr(trials.Trials, "in_order", lambda _: parts)
    assert cli.main(["--self-check", str(tmp_path / "out")]) == 1
    report = (tmp_path / "out" / "report.txt").read_text("utf-8")
    assert all(words in report for words in ("FAILED  divide", "ZeroDivision", "ok      carry on"))
    assert cli.main(["--self-check", str(tmp_path / "out" / "report.txt")]) == 1
    assert "Nothing could be saved in" in capsys.readouterr().err
