"""`--self-check`: tries every part that packaging or a computer can break, and writes a report.

The report is for whoever mends the game, so it is in English.
"""

import os
import tempfile
import traceback
from collections.abc import Iterator
from pathlib import Path

import pygame

from talking_stones.storage.crash_log import describe_system
from talking_stones.storage.files import write_atomically
from talking_stones.storage.home import Home
from talking_stones.text.i18n import _
from talking_stones.text.problem import Problem
from talking_stones.ui.common.about import REPORT_FILE
from talking_stones.ui.self_check.trials import Trials


def self_check(folder: Path, players_home: Home) -> int:
    """Return the exit status. Of the player's own files, only the latest error log is read."""
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    sdl = ".".join(map(str, pygame.get_sdl_version()))
    lines = [f"{describe_system()}, pygame-ce {pygame.version.ver}, SDL {sdl}", ""]
    _write_report(folder, lines)
    worked = True
    with tempfile.TemporaryDirectory(dir=folder, ignore_cleanup_errors=True) as scratch:
        for name, trial in Trials(Home(Path(scratch).absolute(), folder)).in_order():
            _write_report(folder, [*lines, f"STOPPED {name}"])  # It stays if the program crashes.
            try:
                trial()
                lines.append(f"ok      {name}")
            except Exception:
                worked = False
                lines += [f"FAILED  {name}", traceback.format_exc()]
    _write_report(folder, [*lines, *_latest_error(players_home)])
    print(*(line for line in lines if line.startswith(("ok", "FAILED"))), sep="\n")
    verdict = _("Everything works") if worked else _("Something went wrong")
    print(f"{verdict}: {folder / REPORT_FILE}")
    return 0 if worked else 1


def _write_report(folder: Path, lines: list[str]) -> None:
    text = "\n".join([*lines, ""])
    try:
        write_atomically(folder / REPORT_FILE, text.encode(errors="backslashreplace"))
    except OSError as error:
        message = _("Nothing could be saved in {folder}: {cause}")
        raise Problem(message.format(folder=folder, cause=error.strerror)) from error


def _latest_error(home: Home) -> Iterator[str]:
    try:
        for log in sorted(home.logs.glob("error-*.log"))[-1:]:
            yield f"\nThe latest error in play, {log.name}:\n{log.read_text('utf-8', 'replace')}"
    except OSError as error:
        yield f"\nThe error logs cannot be read: {error}"
