"""Measure the real shaping screen under the hand. docs/performance.md has the method.

python tools/benchmark.py [--json]
"""

import argparse
import cmath
import json
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any
from unittest.mock import patch

sys.path.append(str(Path(__file__).parents[1]))  # For tests.support.

os.environ.update(SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import psutil
from benchmarking.whole_turn import play_a_turn
from benchmarking.yardsticks import Baseline, Floor

from talking_stones.physics.history import History
from talking_stones.physics.stones.palm import HALF_WIDTH
from talking_stones.physics.stones.table import Table
from talking_stones.play.handling import Hand
from talking_stones.sight import Sight
from talking_stones.sight.taught import Taught
from talking_stones.ui.tabletop.view import TableView
from tests.support import family
from tests.support.driver import FRAME, Driver
from tests.support.quick_motifs import SKETCHES, sketch
from tests.support.strokes import shape, table_view

PLAYERS = ("Ada", "Ben", "Cy", "Dee", "Eli", "Flo")
FULL_HD = (1920, 1080)
RETINA = (2880, 1800)
READING_SECONDS = 3  # The least that passing the laptop takes.
PAUSE_FRAMES = 80  # Until the stones rest, their shade has fallen, and the computer has spoken.
ROUND_FRAMES = 120
STRETCH_FRAMES = 30
HANDFUL = 40
ROSETTE_REACH = 330.0  # Table units.
TOP_SPEED = 1500 / 1080  # Window heights a second.
TARGETS = {
    "sweep_vs_floor": ("at most", 2.2),
    "handful_vs_floor": ("at most", 2.3),
    "worst_stroke_vs_floor": ("at most", 10),
    "looking_p99_vs_floor": ("at most", 5.5),
    "taught_vs_untaught": ("at most", 1.1),
    "window_vs_floor": ("at most", 2),
    "baseline_vs_sweep": ("at least", 6),
    "retina_vs_floor": ("at most", 2.5),
    "tenfold_cost": ("at most", 10),
    "startup_vs_imports": ("at most", 2),
    "peak_mb": ("at most", 200),
    "with_worker_mb": ("at most", 260),
}

JUST_THE_LIBRARIES = """
import os, cattrs, numpy, platformdirs, pygame, pymunk, yaml
pygame.display.init()
window = pygame.Window(size=(1024, 600))
window.get_surface()
window.flip()
os._exit(0)
"""
UP_TO_THE_TITLE = """
import os
from talking_stones import cli
from talking_stones.sight import Sight
from talking_stones.sight.taught import Taught
from talking_stones.ui.shell.app import App
App.run = lambda app: (app.frame(0), os._exit(0))
cli.main([])
raise SystemExit("the title screen was never drawn")
"""

Timings = defaultdict[str, list[float]]


@contextmanager
def shaping(size: tuple[int, int]) -> Iterator[Driver]:
    """A game at its shaping screen."""
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), size) as play:
        play.waits_for_the_computer = False  # The waiting is the driver's work, not the game's.
        family.start(play, PLAYERS)
        play.wait(READING_SECONDS, step=0.25)
        family.to_the_table(play)
        family.scribble(play)
        play.wait(0.5)  # The hourglass has been turned over, and runs.
        yield play


def timed(samples: list[float], work: Callable[[], object]) -> None:
    began = time.perf_counter()
    work()
    samples.append(1000 * (time.perf_counter() - began))


def sweep(
    play: Driver, timings: Timings, name: str, seed: int, stones: int = 300
) -> Iterator[list[complex]]:
    """Sweep a rosette through a fresh heap, and pause after each stretch for the yardsticks."""
    view = table_view(play)
    table = Table(stones, Random(seed), view.table.size, 17 * math.sqrt(300 / stones))
    play.press("s")
    view.table.restore(table.picture())
    view.hands.history = History(table.picture())
    play.press("h")
    play.wait(0.5)
    pace = TOP_SPEED * play.app.window.canvas.area.height / view.placement.zoom / ROSETTE_REACH
    middle = complex(*view.table.size) / 2
    phases = (pace * FRAME * frame for frame in range(ROUND_FRAMES + 1))
    path = [middle + cmath.rect(ROSETTE_REACH * math.cos(at), seed + at / 4) for at in phases]
    play.down(view.placement.to_screen(path[0]))
    for first in range(1, len(path), STRETCH_FRAMES):
        stretch = path[first : first + STRETCH_FRAMES]
        for point in stretch:
            timed(timings[name], partial(play.move, view.placement.to_screen(point)))
        yield stretch
    play.up(view.placement.to_screen(path[-1]))
    assert view.table.heap_count < stones / 2, "the sweep missed the heap"


def handfuls(play: Driver, timings: Timings, floor: Floor, seed: int) -> None:
    """Scoop a handful and drop it in the middle, then flick a second one into it."""
    view = table_view(play)
    table, frames = view.table, timings["handful"]
    play.press("s")
    table.restore(Table(300, Random(seed), table.size).picture())
    view.hands.park_heap()
    play.wait(1)
    for flick in (False, True):
        start = complex(table.stones.at[table.stones.in_heap].mean())
        end = start + (complex(*table.size) / 2 - start) * (0.6 if flick else 1)
        play.down(view.placement.to_screen(start), button=3)
        while table.stones.held.sum() < HANDFUL:
            play.frame()
        steps = 15 if flick else 45
        for share in (step / steps for step in range(1, steps + 1)):
            eased = share if flick else math.sin(share * math.pi / 2)
            point = view.placement.to_screen(start + (end - start) * eased)
            timed(frames, partial(play.move, point))
        timed(frames, partial(play.up, point, button=3))
        assert table.physics or not flick, "nothing was flicked"
        while table.physics:
            timed(frames, play.frame)
        for _ in range(STRETCH_FRAMES):
            timed(timings["handful_floor"], floor.frame)


def yardstick_setup(play: Driver) -> tuple[tuple[int, int], float]:
    return play.surface.size, table_view(play).placement.zoom * play.app.window.canvas.scale


def measure_frames(timings: Timings) -> None:
    with shaping(FULL_HD) as play, shaping(FULL_HD) as crowded:
        view = table_view(play)
        heap = view.table.picture()
        floor = Floor(heap, *yardstick_setup(play))
        baseline = Baseline(heap, *yardstick_setup(play), HALF_WIDTH)
        for seed in range(5):
            for stretch in sweep(play, timings, "sweep", seed):
                for _point in stretch:
                    timed(timings["floor"], floor.frame)
                for point in stretch[::8]:
                    baseline.sweep_to((point.real, point.imag))
                    timed(timings["baseline"], baseline.frame)
            if seed == 2:
                list(sweep(crowded, timings, "tenfold", seed, stones=3000))
                crowded.store.writer.wait()  # Its save must not slow the other game.
        for seed in range(5):
            handfuls(play, timings, floor, seed)
    with shaping(RETINA) as play:
        floor = Floor(table_view(play).table.picture(), *yardstick_setup(play))
        for seed in range(2):
            for stretch in sweep(play, timings, "retina", seed):
                for _point in stretch:
                    timed(timings["retina_floor"], floor.frame)


def measure_looking(timings: Timings) -> None:
    """The same sweep, with a pause after each round in which the computer looks and guesses."""
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), FULL_HD) as play:
        family.enter(play, "Shape for the computer")
        play.wait(READING_SECONDS, step=0.25)
        family.scribble(play)
        play.waits_for_the_computer = False
        floor = Floor(table_view(play).table.picture(), *yardstick_setup(play))
        for seed in range(5):
            for stretch in sweep(play, timings, "looking", seed):
                play.app.world.eyes.wait()  # The floor is measured with nothing beside it.
                for _point in stretch:
                    timed(timings["looking_floor"], floor.frame)
            for _frame in range(PAUSE_FRAMES):  # It looks and speaks between strokes.
                timed(timings["looking"], play.frame)
                time.sleep(0.002)
        assert family.session(play).view.wrong, "the computer never guessed"


def measure_learning(timings: Timings) -> None:
    """A look with nothing taught, and with 5,000 pictures of all the motifs and 100 other words."""
    import numpy as np  # After the game, which limits its threads.

    sight, picture = Sight.load(), sketch("sailboat")
    words = cycle([*sight.every_motif, *map(str, range(100))])
    features = np.random.default_rng(1).normal(0, 1 / 32, (5000, 1024)).astype(np.float16)
    taught = Taught(zip(words, features, range(5000), strict=False))
    for _look in range(50):
        timed(timings["untaught"], lambda: sight.rank(picture))
        timed(timings["taught"], lambda: taught.rank(sight.glance(picture)))


def measure_window() -> dict[str, float]:
    """The same sweep where every frame is presented, and the floor's too."""
    timings: Timings = defaultdict(list)
    with shaping(FULL_HD) as play:
        window = play.app.window.native
        floor = Floor(table_view(play).table.picture(), *yardstick_setup(play))
        floor.screen = window.get_surface()

        def presented_floor() -> None:
            floor.frame()
            window.flip()

        for seed in range(5):
            for stretch in sweep(play, timings, "window", seed):
                for _point in stretch:
                    timed(timings["window_floor"], presented_floor)
                play.app.window.invalidate()
                play.frame()
    return {name: median(samples) for name, samples in timings.items()}


def motion(play: Driver) -> tuple[bool, bool]:
    """Whether the pointer is down on a table, and whether its stones move."""
    views = [widget for widget in play.stage.router.widgets if isinstance(widget, TableView)]
    return any(view.hands.gesture for view in views), not all(v.table.at_rest for v in views)


def measure_turn() -> dict[str, float]:
    """A first turn, in a process that has drawn nothing but the title and the setup."""
    frames: list[float] = []
    with tempfile.TemporaryDirectory() as home, Driver(Path(home), FULL_HD) as play:
        family.start(play, PLAYERS)
        play.frame()
        whole_frame = play.app.frame

        def frame(seconds: float) -> None:
            (was_down, was_moving), took = motion(play), list[float]()
            timed(took, partial(whole_frame, seconds))
            is_down, is_moving = motion(play)
            if was_down or is_down or (was_moving and is_moving):
                frames.extend(took)
            # The real loop sleeps for the rest of the frame, which is when saves are written.
            play.store.writer.wait(max(0, FRAME - took[0] / 1000))

        with patch.object(play.app, "frame", frame):
            play_a_turn(play)
    return {"worst_stroke": max(frames)}


def measure_startup(timings: Timings) -> None:
    with tempfile.TemporaryDirectory() as home:
        environment = {**os.environ, "TALKING_STONES_HOME": home}
        # An installed game is compiled, as its libraries are; the first run sees to that.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        start = partial(subprocess.run, env=environment, check=True)
        start([sys.executable, "-c", UP_TO_THE_TITLE])
        for _ in range(5):
            for name, program in (("imports", JUST_THE_LIBRARIES), ("startup", UP_TO_THE_TITLE)):
                timed(timings[name], partial(start, [sys.executable, "-c", program]))


def play_for_memory() -> tuple[float, float] | None:
    """The game's peak megabytes, and its helper processes' after a look. Windows cannot say."""
    if sys.platform == "win32":
        return None
    import resource

    with shaping(FULL_HD) as play:
        shape(play, SKETCHES["locomotive"], haste=8)
        table_view(play).do(Hand.GATHER)
        for seed in range(2):
            list(sweep(play, defaultdict(list), "sweep", seed))
        play.app.world.eyes.look(table_view(play).table.picture()).result()
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    children: int = sum(each.memory_info().rss for each in psutil.Process().children())
    return peak / (2**20 if sys.platform == "darwin" else 2**10), children / 2**20


PARTS = {"memory": play_for_memory, "turn": measure_turn, "window": measure_window}


def apart(part: str) -> Any:
    """In a process of its own. On a Linux with no display, the window gets a virtual one."""
    command = [sys.executable, __file__, "--only", part]
    if part == "window" and sys.platform == "linux" and not os.environ.get("DISPLAY"):
        if not shutil.which("xvfb-run"):
            raise SystemExit("The benchmark needs a display, or xvfb-run.")
        command = ["xvfb-run", "-a", "-s", "-screen 0 1920x1080x24", *command]
    return json.loads(subprocess.check_output(command))


def measure() -> dict[str, object]:
    # Memory is measured first, and in a process of its own that holds no yardsticks.
    peak, helpers = apart("memory") or (None, 0)
    timings: Timings = defaultdict(list)
    measure_startup(timings)
    measure_frames(timings)
    measure_looking(timings)
    measure_learning(timings)
    ms = {name: median(samples) for name, samples in timings.items()}
    ms["looking_p99"] = quantiles(timings["looking"], n=100)[-1]
    ms["worst_stroke"] = min(apart("turn")["worst_stroke"] for _run in range(3))
    ms |= apart("window")
    ratios = {
        "sweep_vs_floor": ms["sweep"] / ms["floor"],
        "handful_vs_floor": ms["handful"] / ms["handful_floor"],
        "looking_p99_vs_floor": ms["looking_p99"] / ms["looking_floor"],
        "taught_vs_untaught": ms["taught"] / ms["untaught"],
        "window_vs_floor": ms["window"] / ms["window_floor"],
        "worst_stroke_vs_floor": ms["worst_stroke"] / ms["floor"],
        "baseline_vs_sweep": ms["baseline"] / ms["sweep"],
        "retina_vs_floor": ms["retina"] / ms["retina_floor"],
        "tenfold_cost": ms["tenfold"] / ms["sweep"],
        "startup_vs_imports": ms["startup"] / ms["imports"],
    }
    return {
        **{name: round(ratio, 2) for name, ratio in ratios.items()},
        "peak_mb": peak and round(peak),
        "with_worker_mb": peak and round(peak + helpers),
        "milliseconds": {name: round(value, 2) for name, value in ms.items()},
    }


def report(figures: dict[str, object]) -> str:
    lines = []
    for name, (bound, target) in TARGETS.items():
        value = figures[name]
        met = isinstance(value, int | float) and (
            value <= target if bound == "at most" else value >= target
        )
        lines.append(f"{name:22}{value!s:>7}   {bound} {target:<5}{'' if met else 'MISSED'}")
    return "\n".join([*lines, f"milliseconds: {figures['milliseconds']}"])


def main() -> None:
    parser = argparse.ArgumentParser(description="Measure the speed and memory of the table.")
    parser.add_argument("--json", action="store_true", help="print the figures as JSON")
    parser.add_argument("--only", choices=PARTS, help="print one part's raw figures")
    options = parser.parse_args()
    system_driver = "x11" if sys.platform == "linux" else ""
    os.environ["SDL_VIDEODRIVER"] = system_driver if options.only == "window" else "dummy"
    if options.only:
        print(json.dumps(PARTS[options.only]()))
    else:
        figures = measure()
        print(json.dumps(figures, indent=2) if options.json else report(figures))


if __name__ == "__main__":
    main()
