"""tools/guesser.py, as far as it goes without PyTorch. The sketches are made up here."""

import json

import guesser
import numpy as np
import pytest
from training.examples import MOTIF_IDS, Examples
from training.laying import WAYS, lay
from training.sketches import Share, read_sketches

from talking_stones.sight import Sight

TRIANGLE = [[[0, 100, 200, 0], [170, 0, 170, 170]]]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "sketches.ndjson"


def write(file, *sketches):
    file.write_text("".join(json.dumps(sketch) + "\n" for sketch in sketches))


def test_naming_prints_every_motif_for_each_sketch_whatever_its_label(file, capsys):
    write(file, {"word": "cat", "drawing": TRIANGLE}, {"drawing": []}, {"drawing": [[[5], [5]]]})
    assert guesser.main(["name", str(file), "--jobs", "1"]) == 0
    lists = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [sorted(motifs) for motifs in lists] == [sorted(Sight.load().every_motif)] * 3
    assert lists[0][0] == "triangle"


@pytest.mark.parametrize("line", ["cat", "[]", '{"drawing": [[[1, 2], [1, null]]]}'])
def test_a_faulty_line_is_named(file, capsys, line):
    file.write_text(f"\n{line}\n")
    assert guesser.main(["name", str(file)]) == 1
    assert "line 2 is not" in capsys.readouterr().err


def test_the_weights_know_every_motif_that_has_a_word():
    assert set(Sight.load().motifs) == set(MOTIF_IDS.values())


@pytest.mark.parametrize("way", WAYS)
def test_each_way_lays_stones(file, way):
    write(file, {"drawing": [*TRIANGLE, [[90, 110, 110, 90, 90], [90, 90, 110, 110, 90]]]})
    assert len(lay(next(read_sketches(file)), way).without_heap().poses) > 20


def test_no_test_sketch_is_learnt_from_and_a_batch_follows_its_seed(file):
    write(file, *({"word": "triangle", "key_id": n + 1, "drawing": TRIANGLE} for n in range(50)))
    sketches = list(read_sketches(file))
    examples = Examples(sketches, most=100, finished=())
    apart = sum(sketch.share is Share.TEST for sketch in sketches)
    assert 0 < apart == len(sketches) - len(examples.of("triangle", Share))
    first, again = (
        examples.batch(np.random.default_rng(1), 30, [Share.TRAINING], 64, 1)[0] for _ in range(2)
    )
    assert (first == again).all()
    assert first.max(axis=(1, 2)).min() > 0


def test_a_taught_word_is_listed_under_its_own_name(file, tmp_path, capsys):
    hook = [[[0, 0, 90, 90, 200, 200, 150], [0, 200, 200, 60, 60, 0, 0]]]
    write(examples := tmp_path / "taught.ndjson", {"word": "Rex’s lead", "drawing": hook})
    write(file, {"drawing": hook}, {"drawing": TRIANGLE}, {"drawing": []})
    assert guesser.main(["name", str(file), "--taught", str(examples), "--jobs", "1"]) == 0
    lists = [json.loads(line) for line in capsys.readouterr().out.splitlines()]
    assert [words[0] for words in lists[:2]] == ["Rex’s lead", "triangle"]
    assert "Rex’s lead" in lists[2]


def test_an_example_with_no_word_is_refused(file, capsys):
    write(file, {"drawing": TRIANGLE})
    assert guesser.main(["name", str(file), "--taught", str(file)]) == 1
    assert "needs a word" in capsys.readouterr().err
