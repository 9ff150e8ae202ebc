"""Let the monkey play, kill its process at any moment, and check that Continue has lost nothing.

python tools/kills.py [--events 500000] [--seed 1]
"""

import argparse
import json
import subprocess
import sys
import tempfile
import time
import zlib
from collections import Counter
from collections.abc import Iterable
from pathlib import Path
from random import Random
from typing import Any, NoReturn
from unittest.mock import patch

sys.path.append(str(Path(__file__).parents[1]))  # For tests.support.

from monkey import DOORS, Monkey

from talking_stones.rules.stones import Elapse
from talking_stones.storage.saves import Save, unfinished
from talking_stones.ui.common.host import TableHost
from talking_stones.ui.crystal.playing import CrystalScreen
from talking_stones.ui.menus import games
from tests.support.driver import Driver


def _digest(actions: Iterable[object]) -> int:
    """The sand is left out, since it is saved only every few seconds."""
    return zlib.crc32(ascii([each for each in actions if not isinstance(each, Elapse)]).encode())


def _in_play(play: Driver) -> tuple[str, int] | None:
    for screen in play.stage.screens:
        if isinstance(screen, TableHost):
            return screen.session.gallery.name, _digest(screen.session.record)
        if isinstance(screen, CrystalScreen):
            return screen.session.gallery.name, _digest(screen.session.now.progress.actions)
    return None


def _tell(**news: object) -> None:
    print(json.dumps(news), flush=True)


def live(home: Path, seed: int, game: str | None, allowed: list[int]) -> NoReturn:
    """Resume `game`, which must be at one of the `allowed` records, and play until killed."""
    play, record = Driver(home, seed=seed), Save.record
    monkey = Monkey(play, seed)

    def recording(save: Save, kind: Any, progress: Any) -> None:
        _tell(handed=_digest(progress.actions))
        record(save, kind, progress)

    def report() -> None:
        writer = play.store.writer
        if writer._idle.is_set() and not writer._jobs:
            _tell(events=monkey.events, safe=_in_play(play))

    if save := next((s for s in unfinished(play.store) if s.folder.name == game), None):
        # Read before it is resumed, which adds an action if a player's record has changed.
        kind = games.GAMES[save.occasion().game].host.session_type.save_format
        stored = save.load(kind, lambda _setup, progress: _digest(progress.actions))
        assert stored in allowed, f"{game} has lost an action"
        save.close()
        games.resume(play.stage, save)
        play.frame()
        _tell(resumed=game)
    else:
        assert game is None or (play.store.home.gallery / game).exists(), f"{game} has gone"
    play.on_frame = report
    with patch.object(Save, "record", recording):
        monkey.shake(monkey.rng.choice((500, 5000)))
        while True:
            monkey.shake(monkey.rng.choice((500, 2000, 9000)), monkey.rng.choice(DOORS))


def kill_again_and_again(home: Path, events: int, seed: int, longest: int = 20_000) -> Counter[str]:
    rng, tally = Random(seed), Counter[str]()
    game, allowed = None, list[int]()
    while tally["events"] < events:
        birth = json.dumps([str(home), rng.randrange(10**9), game, allowed])
        lifetime, lived = rng.randint(longest // 20, longest), 0
        command = [sys.executable, __file__, "--live", birth]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
            assert process.stdout
            killed = False
            for news in (json.loads(line) for line in process.stdout if line.endswith("}\n")):
                tally["resumes"] += "resumed" in news
                allowed += [news["handed"]] if "handed" in news else []
                if "safe" in news:
                    lived, (game, *allowed) = news["events"], news["safe"] or [None]
                if lived >= lifetime and not killed:
                    time.sleep(rng.uniform(0, 0.02))
                    process.kill()
                    killed = True
        if not killed:
            raise AssertionError(f"the game died by itself: --live '{birth}'")
        tally.update(events=lived, kills=1)
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description="Shake the app, kill it, and resume.")
    parser.add_argument("--events", type=int, default=500_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--live", type=json.loads, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.live:
        live(Path(options.live[0]), *options.live[1:])
    with tempfile.TemporaryDirectory() as home:
        print(dict(kill_again_and_again(Path(home), options.events, options.seed)))


if __name__ == "__main__":
    main()
