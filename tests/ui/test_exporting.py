"""Files are encoded in the worker process, and that work never outlives the dialog."""

import multiprocessing
import sys

import psutil
import pytest
from pypdf import PdfReader


def print_cards(play):
    play.click("Print")
    play.click("Cards to cut out")


@pytest.fixture
def cards(play):
    play.click("Cards")
    return play


def working(play):
    """The worker process, once it has begun on the cards."""
    print_cards(play)
    play.wait_until(lambda: play.stage.screen._encoding.taken)
    (process,) = multiprocessing.active_children()
    return psutil.Process(process.pid)


def test_cancel_stops_the_work_and_leaves_nothing(cards, home):
    process = working(cards)
    cards.click("Cancel")
    cards.wait_until(lambda: not process.is_running())
    assert not (home / "exports").exists()


def test_work_that_the_system_ends_gets_a_message(cards, home):
    working(cards).kill()
    cards.wait_until(lambda: cards.sees("The file could not be made: the system stopped it"))
    cards.click("OK")
    assert cards.has("Print")
    assert not (home / "exports").exists()


def test_a_file_is_in_the_games_language_whatever_the_working_folder(launch, monkeypatch, tmp_path):
    (tmp_path / "fpdf.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder])
    play = launch(language="fr")
    play.click("Cards")
    play.click("Print")
    play.click("Compact sheet")
    play.wait_until(lambda: play.has("Show in folder"))
    assert "Page 1 sur 3" in PdfReader(play.stage.screen.path).pages[0].extract_text()
