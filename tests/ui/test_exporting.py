"""Files are encoded in a process of their own, which never outlives the dialog."""

import subprocess
import sys
import threading

import pytest
from pypdf import PdfReader

from talking_stones.export.animation import png
from talking_stones.export.encoding import EncodingProcess


@pytest.fixture
def processes(monkeypatch):
    started = []

    class Watched(subprocess.Popen):
        def __init__(self, *arguments, **options):
            super().__init__(*arguments, **options)
            started.append(self)

    monkeypatch.setattr(subprocess, "Popen", Watched)
    return started


def print_cards(play):
    play.click("Print")
    play.click("Cards to cut out")


@pytest.fixture
def cards(play):
    play.click("Cards")
    return play


def test_cancel_stops_the_work_and_leaves_nothing(cards, processes, home):
    cards.store.writer.wait()
    threads = set(threading.enumerate())
    for _attempt in range(3):
        print_cards(cards)
        cards.click("Cancel")
    assert [bool(process.returncode) for process in processes] == [True] * 3
    assert set(threading.enumerate()) <= threads
    assert not (home / "exports").exists()


def test_closing_the_game_stops_the_work(cards, processes):
    print_cards(cards)
    cards.close()
    assert processes[0].returncode


def test_work_that_the_system_ends_gets_a_message(cards, processes, home):
    print_cards(cards)
    processes[0].kill()
    cards.wait_until(lambda: cards.sees("The file could not be made: the system stopped it"))
    cards.click("OK")
    assert cards.has("Print")
    assert not (home / "exports").exists()


def test_work_that_cannot_start_gets_a_message(cards, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "moved away"))
    print_cards(cards)
    assert cards.sees("The file could not be made")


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


def test_parts_arrive_in_order_and_few_wait_at_a_time():
    parts = [bytes([number]) * 100_000 for number in range(40)]
    workshop = EncodingProcess(b"".join, len(parts))
    while not workshop.file.done():
        while workshop.has_room:
            workshop.add(parts[workshop.added])
        assert workshop.added - workshop.taken <= 8
    workshop.close()
    assert workshop.file.result() == b"".join(parts)


def test_a_bug_in_an_encoder_reaches_the_log_with_its_traceback():
    workshop = EncodingProcess(png, 1)
    workshop.add("no picture")
    with pytest.raises(RuntimeError, match=r"(?s)animation\.py.*AttributeError"):
        workshop.file.result(60)
    workshop.close()
