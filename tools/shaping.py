"""Shape eight motifs in the real app at a person's pace, and time them.

python tools/shaping.py DIR
"""

import argparse
import sys
import tempfile
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1]))  # For tests.support.

import pygame

from tests.support.driver import Driver
from tests.support.quick_motifs import SKETCHES
from tests.support.strokes import free_play, shape, table_view


def main() -> None:
    parser = argparse.ArgumentParser(description="Shape eight motifs and save them as PNG files.")
    parser.add_argument("folder", type=Path)
    folder = parser.parse_args().folder
    folder.mkdir(parents=True, exist_ok=True)
    for seed, (motif, strokes) in enumerate(SKETCHES.items()):
        with tempfile.TemporaryDirectory() as home, Driver(Path(home), (1920, 1080), seed) as play:
            free_play(play)
            seconds = shape(play, strokes)
            play.wait(1.5)
            view = table_view(play)
            felt = play.surface.subsurface(play.app.window.canvas.pixels(view.box))
            pygame.image.save(felt, folder / f"{motif.replace(' ', '-')}.png")
            stones = view.table.count - view.table.heap_count
            print(f"{motif:12}{seconds:5.1f} s{stones:5} stones")


if __name__ == "__main__":
    main()
