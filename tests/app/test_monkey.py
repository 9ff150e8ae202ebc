import pytest
from monkey import Monkey


@pytest.mark.parametrize(
    ("door", "screen"),
    [
        ("Play", "Shaping"),
        ("Guess the computer", "Watching"),
        ("The Crystal in My Pocket", "CrystalScreen"),
        ("Cards", "CardsScreen"),
    ],
)
def test_random_input_meets_no_error_dead_end_or_secret(play, door, screen):
    monkey = Monkey(play, seed=3)
    for _visit in range(2):
        monkey.shake(1200, door)
    assert monkey.visits[screen]
    assert play.has("Play")
