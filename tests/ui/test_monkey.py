from pathlib import Path

import pytest
from kills import kill_again_and_again
from monkey import Monkey


@pytest.mark.parametrize(
    ("door", "screen"),
    [
        ("Play", "Shaping"),
        ("Guess the computer", "Watching"),
        ("Swap with the computer", "Showing"),
        ("Whispers", "Handover"),
        ("The Impostor", "Looking"),
        ("The Crystal in My Pocket", "CrystalScreen"),
        ("Cards", "CardsScreen"),
    ],
)
def test_random_input_meets_no_error_dead_end_or_secret(play, door, screen):
    monkey = Monkey(play, seed=3)
    for visit in range(6):
        if visit < 2 or not monkey.visits[screen]:
            monkey.shake(1200, door)
    assert monkey.visits[screen]
    assert play.has("Play")


def test_a_killed_monkey_resumes_with_nothing_lost(home, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))
    # Whether a kill finds a game in progress depends on timing, so it may take another run.
    runs = (kill_again_and_again(home / str(seed), 1500, seed, longest=800) for seed in range(1, 9))
    assert any(run["resumes"] for run in runs)
