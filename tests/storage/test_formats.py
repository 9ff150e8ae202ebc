"""No stored shape changes without a new version, and every version ever written still opens."""

import gzip
import json
from dataclasses import dataclass, field, make_dataclass
from pathlib import Path

import pytest
from formats import FORMATS, shape, shape_file

from talking_stones.rules import stones as rules
from talking_stones.storage.documents import Format
from talking_stones.storage.stones import SAVE
from talking_stones.storage.writer import Writer

SAMPLES = Path(__file__).parents[1] / "samples"


def samples_of(kind):
    for path in SAMPLES.rglob("*.json*"):
        data = path.read_bytes()
        document = json.loads(gzip.decompress(data) if path.suffix == ".gz" else data)
        if isinstance(document, dict) and document.get("format") == kind.name:
            yield document["version"], path


@pytest.mark.parametrize("kind", FORMATS, ids=lambda kind: kind.name)
def test_a_change_of_shape_needs_a_new_version(kind):
    assert sorted(shape(kind.content)) == shape_file(kind).read_text("utf-8").splitlines()


@pytest.mark.parametrize("kind", FORMATS, ids=lambda kind: kind.name)
def test_every_version_has_a_sample_that_opens(kind):
    samples = list(samples_of(kind))
    assert {version for version, _path in samples} == set(range(1, kind.version + 1))
    assert all(isinstance(kind.read(path), kind.content) for _version, path in samples)


@pytest.mark.parametrize(
    "changed",
    [
        [("name", str), ("age", int), ("stones", tuple[int, ...], field(default=()))],
        [("name", int), ("stones", tuple[int, ...], field(default=()))],
        [("name", str | None), ("stones", tuple[int, ...], field(default=()))],
        [("name", str), ("stones", tuple[str, ...], field(default=()))],
        [("name", str), ("stones", tuple[int, ...], field(default=(1,)))],
        [("name", str), ("stones", tuple[int, ...])],
    ],
)
def test_the_shape_notices_new_fields_and_other_types_and_defaults(changed):
    before = [("name", str), ("stones", tuple[int, ...], field(default=()))]
    assert list(shape(make_dataclass("Old", before))) != list(shape(make_dataclass("New", changed)))


@dataclass(frozen=True)
class Hoard:
    pebbles: int


UPGRADES = (lambda old: {"count": int(old["text"])}, lambda old: {"pebbles": old["count"]})
HOARD = Format("hoard", Hoard, UPGRADES)


def stored(path, version, content):
    path.write_text(json.dumps({"format": "hoard", "version": version, "content": content}))
    return path


@pytest.mark.parametrize(
    ("version", "content"), [(1, {"text": "7"}), (2, {"count": 7}), (3, {"pebbles": 7})]
)
def test_upgrades_run_in_order_and_the_original_is_kept_once(tmp_path, version, content):
    path = stored(tmp_path / "hoard.json", version, content)
    original = path.read_bytes()
    assert HOARD.read(path) == Hoard(7)
    assert list(tmp_path.iterdir()) == [path]
    for pebbles in (8, 9):
        writer = Writer()
        writer.write(path, HOARD, Hoard(pebbles))
        writer.wait()
    assert HOARD.read(path) == Hoard(9)
    kept = {other.name: other.read_bytes() for other in tmp_path.iterdir() if other != path}
    assert kept == ({f"hoard.json.version-{version}": original} if version < 3 else {})


def test_a_newer_file_is_never_written_over(tmp_path):
    path = stored(tmp_path / "hoard.json", 4, {"marbles": 7})
    before, writer = path.read_bytes(), Writer()
    writer.write(path, HOARD, Hoard(1))
    writer.wait()
    assert "needs a newer release" in str(writer.new_failure())
    assert path.read_bytes() == before


@pytest.mark.parametrize(("version", "count"), [(1, 10), (2, 24), (3, 24)])
def test_games_recorded_by_each_release_replay_step_for_step(version, count):
    """Each step holds an action, and what that release's rules made of it."""

    @dataclass
    class Step:
        action: rules.Action

    games = json.loads(
        gzip.decompress((SAMPLES / f"stones-playthroughs-{version}.gz").read_bytes())
    )
    assert len(games) == count
    for game in games:
        state = rules.start(SAVE.setup.revive(version, game["setup"]))
        for action, expected in game["steps"]:
            state = rules.apply(state, Format("step", Step).revive(1, {"action": action}).action)
            turn, stones = state.turn, [seat.stones for seat in state.seats]
            table = [state.phase, state.master, state.round, state.pile]
            held = [turn and turn.sand, turn and turn.motif.text, stones, list(state.winners)]
            next_up = [state.seats[state.master].player.name, state.turns_left]
            assert table + held + (next_up if version > 1 else []) == expected
