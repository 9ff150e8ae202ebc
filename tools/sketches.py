"""Lay every built-in drawing with the real tools, and save PNG files and contact sheets.

python tools/sketches.py DIR [--only ID,ID] [--blind]
"""

import argparse
import math
import random
import sys
from collections.abc import Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pygame

from talking_stones.decks.drawings import drawing_faults, drawing_for
from talking_stones.decks.languages import built_in_motifs
from talking_stones.physics.stones.strokes import enact
from talking_stones.ui.art.stones import render_picture

COLUMNS, ROWS = 6, 5
SIDE = 320
CAPTION = 26
HEAP = 300  # What `enact` lays from.


def lay(motif_id: str) -> tuple[int, bytes]:
    """How many stones the drawing takes, and the pixels of its picture."""
    drawing = drawing_for(built_in_motifs()[motif_id])
    picture = enact(drawing.strokes() if drawing else ())
    surface = render_picture(picture, (SIDE, SIDE), crop=True)
    return len(picture.poses), pygame.image.tobytes(surface, "RGB")


def save_sheets(folder: Path, pictures: Sequence[tuple[str, pygame.Surface]]) -> None:
    pygame.font.init()
    font = pygame.font.Font(None, CAPTION + 2)
    for number, start in enumerate(range(0, len(pictures), COLUMNS * ROWS), 1):
        batch = pictures[start : start + COLUMNS * ROWS]
        sheet = pygame.Surface((COLUMNS * SIDE, math.ceil(len(batch) / COLUMNS) * (SIDE + CAPTION)))
        for place, (caption, picture) in enumerate(batch):
            left, top = place % COLUMNS * SIDE, place // COLUMNS * (SIDE + CAPTION)
            sheet.blit(font.render(caption, True, "white"), (left + 6, top + 4))
            sheet.blit(picture, (left, top + CAPTION))
            pygame.draw.rect(sheet, "black", (left, top + CAPTION, SIDE, SIDE), 2)
        pygame.image.save(sheet, folder / f"sheet-{number:02}.jpg")


def save_named(folder: Path, pictures: dict[str, pygame.Surface]) -> None:
    (folder / "pictures").mkdir(parents=True, exist_ok=True)
    for motif_id, picture in pictures.items():
        pygame.image.save(picture, folder / "pictures" / f"{motif_id}.png")
    save_sheets(folder, list(pictures.items()))


def save_blind(folder: Path, pictures: dict[str, pygame.Surface]) -> None:
    order = random.sample(list(pictures), len(pictures))
    for part in ("sheets", "key"):
        (folder / part).mkdir(parents=True, exist_ok=True)
    save_sheets(folder / "sheets", [(str(n), pictures[name]) for n, name in enumerate(order, 1)])
    key = "".join(
        f"{number}\t{name}\t{built_in_motifs()[name].also or ''}\n"
        for number, name in enumerate(order, 1)
    )
    (folder / "key" / "key.tsv").write_text(key, encoding="utf-8")


def main(argv: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description="Lay the drawings in stones, as picture files.")
    parser.add_argument("folder", type=Path)
    parser.add_argument("--only", metavar="ID,ID", help="only these motifs")
    parser.add_argument(
        "--blind", action="store_true", help="shuffled, numbered sheets, with the key apart"
    )
    arguments = parser.parse_args(argv)
    motifs = built_in_motifs()
    wanted = list(dict.fromkeys(arguments.only.split(","))) if arguments.only else sorted(motifs)
    if unknown := [name for name in wanted if name not in motifs]:
        parser.error(f"no built-in motif has the id {', '.join(unknown)}")
    # Forking is unsafe once SDL has started its threads.
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        laid = dict(zip(wanted, pool.map(lay, wanted, chunksize=5), strict=True))
    counts = {name: count for name, (count, _) in laid.items() if count}
    pictures = {name: pygame.image.frombytes(laid[name][1], (SIDE, SIDE), "RGB") for name in counts}
    (save_blind if arguments.blind else save_named)(arguments.folder, pictures)
    if counts:
        most = max(counts, key=counts.__getitem__)
        print(
            f"{len(counts)} drawings, of {min(counts.values())} to {counts[most]} stones ({most})"
        )
    faults = [str(fault) for fault in drawing_faults()]
    faults += [f"{name} has no drawing" for name in wanted if name not in counts]
    faults += [f"{name} runs the heap dry" for name, count in counts.items() if count >= HEAP]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
