"""Play scripted games with no display, and write every screen as a PNG.

python tools/screenshots.py DIR [--size 1024x600] [--language fr] [--tour stones]
"""

import argparse
import os
import sys
import tempfile
from collections.abc import Callable
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))  # For tests.support.

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

import pygame

from tests.support.driver import Driver
from tests.support.tours import TOURS, take_tour


def _save(play: Driver, folder: Path) -> Callable[[str], None]:
    def save(screen: str) -> None:
        pygame.image.save(play.surface, folder / f"{screen}.png")
        if tv := play.displays.tv:
            pygame.image.save(tv.canvas.surface, folder / f"{screen}-room.png")

    return save


def _size(text: str) -> tuple[int, int]:
    width, height = map(int, text.split("x"))
    return width, height


def main() -> None:
    parser = argparse.ArgumentParser(description="Write every screen as a PNG.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--size", type=_size, default=(1600, 900), metavar="WxH")
    parser.add_argument("--language", default="en")
    parser.add_argument("--tour", choices=TOURS, action="append", help="default: all of them")
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for name in options.tour or TOURS:
        with (
            tempfile.TemporaryDirectory() as home,
            Driver(Path(home), options.size, language=options.language) as play,
        ):
            take_tour(name, play, _save(play, options.folder))
    print(f"{len(list(options.folder.glob('*.png')))} pictures in {options.folder}")


if __name__ == "__main__":
    main()
