"""Train the computer's sight on Quick, Draw! sketches, have it name some, or score it.

python tools/guesser.py train PATH    (needs the "train" extra)
python tools/guesser.py name FILE
python tools/guesser.py score PATH [--share tuning] [--ways lines filled]
"""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from multiprocessing import get_context
from pathlib import Path

from training.examples import MOTIF_IDS, Examples
from training.laying import WAYS, lay
from training.sketches import Share, Sketch, UnreadableSketches, read_sketches

from talking_stones.sight import WEIGHTS, Sight, easy_motifs
from talking_stones.text.problem import Problem

_sight = cache(Sight.load)


def train(arguments: argparse.Namespace) -> None:
    try:
        from training.fitting import Training
    except ModuleNotFoundError as error:
        raise Problem(f"Training needs {error.name}: pip install -e '.[train]'") from None
    examples = Examples(read_sketches(arguments.path), arguments.most)
    if not examples.motifs:
        raise Problem(f"{arguments.path} has no sketch of any motif to learn from.")
    training = Training(examples, arguments.seed)
    training.run(arguments.steady, arguments.slowing, arguments.checkpoint)
    training.save(arguments.weights)


def name(arguments: argparse.Namespace) -> None:
    for ranking in _rankings(read_sketches(arguments.path), "lines", arguments):
        print(json.dumps(ranking))


def score(arguments: argparse.Namespace) -> None:
    known, easy = Sight.load(arguments.weights).motifs, easy_motifs(arguments.weights)
    sketches = [
        sketch
        for sketch in read_sketches(arguments.path)
        if sketch.share == arguments.share and MOTIF_IDS.get(sketch.word) in known
    ]
    # The order of the keys has nothing to do with the words, so the first few are a fair sample.
    sketches = sorted(sketches, key=lambda sketch: sketch.key)[: arguments.most]
    if not sketches:
        raise Problem(f"{arguments.path} has no sketch of a known motif in that share.")
    print(f"{len(sketches)} sketches, among {len(known)} motifs, of which {len(easy)} are easy")
    motifs = [MOTIF_IDS[sketch.word] for sketch in sketches]
    for way in arguments.ways:
        places = list(map(list.index, _rankings(sketches, way, arguments), motifs))
        of_easy = [place for place, motif in zip(places, motifs, strict=True) if motif in easy]
        print(f"{way:12} {_within(places)}    easy motifs: {_within(of_easy)}", flush=True)


def _within(places: list[int]) -> str:
    shares = {n: sum(place < n for place in places) / max(len(places), 1) for n in (1, 5, 12)}
    return "  ".join(f"top {n} {share:.1%}" for n, share in shares.items())


def _rankings(
    sketches: Iterable[Sketch], way: str, arguments: argparse.Namespace
) -> Iterator[list[str]]:
    _sight(arguments.weights)  # Any fault in them is told once, and at once.
    with ProcessPoolExecutor(arguments.jobs, get_context("spawn")) as pool:
        yield from pool.map(partial(_ranking, arguments.weights, way), sketches, chunksize=10)


def _ranking(weights: Path, way: str, sketch: Sketch) -> list[str]:
    sight = _sight(weights)
    return [motif for motif, _chance in sight.rank(lay(sketch, way))] or list(sight.motifs)


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError(f"{text} is not a whole number from 1 up")
    return int(text)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(description="Train and try the computer's sight.")
    commands = parser.add_subparsers(required=True)

    def command(run: object, word: str, about: str) -> argparse.ArgumentParser:
        added = commands.add_parser(word, help=about, description=about)
        added.add_argument("path", type=Path, help="an ndjson file, or a folder of them")
        added.add_argument("--weights", type=Path, default=WEIGHTS, metavar="FILE")
        added.set_defaults(run=run)
        return added

    training = command(train, "train", "make the weights")
    training.add_argument("--steady", type=_count, default=1600, help="steps of the first phase")
    training.add_argument("--slowing", type=_count, default=900, help="steps of the second")
    training.add_argument("--most", type=_count, default=2000, help="sketches of one motif")
    training.add_argument("--seed", type=_count, default=1)
    training.add_argument("--checkpoint", type=Path, metavar="FILE", help="to go on from later")
    naming = command(name, "name", "print every known motif for each sketch, best first")
    scoring = command(score, "score", "how often it names sketches that were set apart")
    scoring.add_argument("--share", choices=list(Share), default=Share.TEST)
    scoring.add_argument("--most", type=_count, help="sketches to score (default: all)")
    scoring.add_argument("--ways", nargs="+", choices=list(WAYS), default=list(WAYS))
    for laying in (naming, scoring):
        laying.add_argument("--jobs", type=_count, help="processes (default: one a core)")
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        arguments.run(arguments)
    except (Problem, UnreadableSketches) as problem:
        print(problem, file=sys.stderr)
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
