"""Plays a built game from outside, with a real pointer and keys on the X display."""

import gzip
import json
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PIL import Image, ImageGrab

from talking_stones.look import palette
from tests.support.driver import Driver

PATIENCE = 90
NEW_GAME = ("--players", "Ada,Ben,Zoë", "--seed", "1", "--rounds", "2")
_STARTS = 5


def xdotool(command: str) -> str:
    line = ["xdotool", *command.split()]
    return subprocess.run(line, capture_output=True, text=True, timeout=PATIENCE).stdout


def expect(true: object, claim: str) -> None:
    print("ok    " if true else "FAILED", claim, flush=True)
    if not true:
        ImageGrab.grab().save(picture := Path(tempfile.gettempdir(), "prove-app.png"))
        sys.exit(f"The display is in {picture}")


def eventually(true: Callable[[], object], doing: str = "sleep 0.2") -> bool:
    """Screens ignore input for a moment after they open, so `doing` is repeated."""
    give_up = time.monotonic() + PATIENCE
    while not true() and time.monotonic() < give_up:
        xdotool(doing)
    return bool(true())


def windows() -> list[str]:
    """By title under Wine, and by class on Linux, where xdotool may not read the title."""
    return xdotool("search --onlyvisible --name --class ^Talking.Stones$").split()


def gold_button_shows() -> bool:
    xdotool("mousemove 0 0")  # Under the pointer it is paler.
    colours = ImageGrab.grab().reduce(8).getcolors(1 << 16) or []
    return any(count > 40 and colour == palette.GOLD for count, colour in colours)


def seconds_to_title(start: Callable[[], object], stop: Callable[[], object]) -> float:
    """The median, from starting the program until Play is on the display."""
    times = []
    for _start in range(_STARTS):
        eventually(lambda: not gold_button_shows())
        began = time.monotonic()
        start()
        eventually(gold_button_shows, "sleep 0.02")
        times.append(time.monotonic() - began)
        stop()
    return statistics.median(times)


class Game:
    """The window that is about to open, whose files are in `home`."""

    def __init__(self, home: Path) -> None:
        self.home = home
        expect(eventually(gold_button_shows), "a window opens")
        self._window = windows()[-1]
        xdotool(f"windowfocus --sync {self._window} sleep 0.5")
        fields = xdotool(f"getwindowgeometry --shell {self._window}").split()
        geometry = dict(field.split("=") for field in fields)
        self._size = int(geometry["WIDTH"]), int(geometry["HEIGHT"])

    def actions(self) -> list[str]:
        """Of the latest game."""
        for path in sorted(self.home.glob("saves/*/progress.json.gz"))[-1:]:
            with suppress(FileNotFoundError):  # Caught between two renames.
                record = json.loads(gzip.decompress(path.read_bytes()))["content"]["actions"]
                return [action["type"] for action in record]
        return []

    def _at(self, across: float, down: float) -> str:
        x, y = round(across * self._size[0]), round(down * self._size[1])
        return f"mousemove --window {self._window} {x} {y} sleep 0.1"

    def _until(self, action: str, doing: str, claim: str) -> None:
        expect(eventually(lambda: action in self.actions(), f"{doing} sleep 0.8"), claim)

    def shape(self) -> None:
        roof = " ".join(self._at(*point) for point in ((0.3, 0.25), (0.4, 0.5), (0.22, 0.5)))
        read = "sleep 1.2 keydown space sleep 0.9 keyup space sleep 0.6"
        stroke = f"{self._at(0.2, 0.5)} mousedown 1 {roof} mouseup 1"
        self._until("Touch", f"{read} {stroke}", "the pointer lays stones")
        time.sleep(4)  # The stroke is saved within three seconds.

    def finish_the_motif(self) -> None:
        self._until("GotIt", "key space", "it is guessed")
        self._until("Award", "key 2", "Ben gets the point")

    def click(self, *buttons: str) -> None:
        """From the title. A rehearsal on a copy of the files finds where the buttons are."""
        with tempfile.TemporaryDirectory() as scratch:
            copy = shutil.copytree(self.home, Path(scratch, "home"))
            with Driver(copy, self._size) as rehearsal:
                area = rehearsal.app.window.canvas.area
                for name in buttons:
                    x, y = rehearsal.find(name).box.centre
                    xdotool(f"{self._at(x / area.width, y / area.height)} click 1 sleep 1.5")
                    rehearsal.click(name)

    def export_a_picture(self, folder: Path) -> None:
        self.click("Gallery", "evening 1", "picture 1", "Save as PNG")
        expect(eventually(lambda: list(folder.glob("*.png"))), f"a PNG arrives in {folder}")
        with Image.open(next(folder.glob("*.png"))) as picture:
            expect(picture.entropy() > 3, "it holds a picture")
