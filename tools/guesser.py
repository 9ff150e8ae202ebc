"""Train the computer's sight on Quick, Draw! sketches, have it name some, or score it.

python tools/guesser.py train PATH    (needs the "train" extra)
python tools/guesser.py name FILE [--taught EXAMPLES]
python tools/guesser.py score PATH [--share tuning] [--ways lines filled] [--taught EXAMPLES]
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
from talking_stones.sight.taught import Glance, Taught
from talking_stones.text.problem import Problem

_sight = cache(Sight.load)


def train(arguments: argparse.Namespace) -> None:
    try:
        from training.fitting import Training
    except ModuleNotFoundError as error:
        raise Problem(f"Training needs {error.name}: pip install -e '.[train]'") from None
    finished = read_sketches(arguments.finished) if arguments.finished else ()
    examples = Examples(read_sketches(arguments.path), arguments.most, finished)
    if not examples.motifs:
        raise Problem(f"{arguments.path} has no sketch of any motif to learn from.")
    training = Training(examples, arguments.seed, arguments.start, arguments.bfloat16)
    training.run(
        0 if arguments.start else arguments.steady, arguments.slowing, arguments.checkpoint
    )
    training.save(arguments.weights)


def name(arguments: argparse.Namespace) -> None:
    for ranking in _rankings(read_sketches(arguments.path), "lines", arguments):
        print(json.dumps(ranking))


def score(arguments: argparse.Namespace) -> None:
    known, easy = Sight.load(arguments.weights).motifs, easy_motifs(arguments.weights)
    words = {*known, *_taught(arguments.taught, arguments.weights, arguments.jobs).sources}
    sketches = [
        sketch
        for sketch in read_sketches(arguments.path)
        if arguments.share in (sketch.share, "all") and _motif(sketch) in words
    ]
    # The order of the keys has nothing to do with the words, so the first few are a fair sample.
    sketches = sorted(sketches, key=lambda sketch: sketch.key)[: arguments.most]
    if not sketches:
        raise Problem(f"{arguments.path} has no sketch of a known motif in that share.")
    print(f"{len(sketches)} sketches, of {len(known)} motifs, of which {len(easy)} are easy")
    motifs = list(map(_motif, sketches))
    for way in arguments.ways:
        places = list(map(list.index, _rankings(sketches, way, arguments), motifs))
        of_easy = [place for place, motif in zip(places, motifs, strict=True) if motif in easy]
        print(f"{way:12} {_within(places)}    easy motifs: {_within(of_easy)}", flush=True)


def _motif(sketch: Sketch) -> str:
    """Quick, Draw! has words of its own. Other files give a motif's id."""
    return MOTIF_IDS.get(sketch.word, sketch.word)


def _within(places: list[int]) -> str:
    shares = {n: sum(place < n for place in places) / max(len(places), 1) for n in (1, 5, 12)}
    return "  ".join(f"top {n} {share:.1%}" for n, share in shares.items())


def _rankings(
    sketches: Iterable[Sketch], way: str, arguments: argparse.Namespace
) -> Iterator[list[str]]:
    taught = _taught(arguments.taught, arguments.weights, arguments.jobs)
    everything = list(dict.fromkeys([*_sight(arguments.weights).every_motif, *taught.sources]))
    for glance in _glances(sketches, way, arguments.weights, arguments.jobs):
        yield [word for word, _chance in taught.rank(glance)] or everything


@cache
def _taught(path: Path | None, weights: Path, jobs: int | None) -> Taught[Sketch]:
    examples = list(read_sketches(path)) if path else []
    if not all(sketch.word and sketch.strokes for sketch in examples):
        raise Problem(f"Every sketch in {path} needs a word and a stroke, to be learnt from.")
    pairs = zip(examples, _glances(examples, "lines", weights, jobs), strict=True)
    return Taught((sketch.word, glance.features, sketch) for sketch, glance in pairs if glance)


def _glances(
    sketches: Iterable[Sketch], way: str, weights: Path, jobs: int | None
) -> Iterator[Glance | None]:
    _sight(weights)  # Any fault in them is told once, and at once.
    with ProcessPoolExecutor(jobs, get_context("spawn")) as pool:
        yield from pool.map(partial(_glance, weights, way), sketches, chunksize=10)


def _glance(weights: Path, way: str, sketch: Sketch) -> Glance | None:
    return _sight(weights).glance(lay(sketch, way))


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
    training.add_argument("--finished", type=Path, metavar="FILE", help="careful sketches, by id")
    training.add_argument("--start", type=Path, metavar="FILE", help="weights, for phase two alone")
    training.add_argument("--bfloat16", action="store_true", help="quicker on newer processors")
    training.add_argument("--seed", type=_count, default=1)
    training.add_argument("--checkpoint", type=Path, metavar="FILE", help="to go on from later")
    naming = command(name, "name", "print every known motif for each sketch, best first")
    scoring = command(score, "score", "how often it names sketches that were set apart")
    scoring.add_argument("--share", choices=[*Share, "all"], default=Share.TEST)
    scoring.add_argument("--most", type=_count, help="sketches to score (default: all)")
    scoring.add_argument("--ways", nargs="+", choices=list(WAYS), default=list(WAYS))
    for laying in (naming, scoring):
        laying.add_argument("--taught", type=Path, metavar="EXAMPLES", help="to learn from first")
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
