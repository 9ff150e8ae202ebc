import gc
import os

import pytest
from hypothesis import HealthCheck, settings

from talking_stones.text import i18n

os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.function_scoped_fixture, HealthCheck.too_slow],
)
settings.load_profile("seeded")


def pytest_collection_finish():
    """The title screen collects garbage, and would search pytest's own objects every time."""
    gc.freeze()


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """Every test gets a home of its own, in English, whatever the user's settings are."""
    folder = tmp_path / "home"
    monkeypatch.setenv("TALKING_STONES_HOME", str(folder))
    monkeypatch.setenv("LANGUAGE", "en")
    monkeypatch.setenv("PYTHONSAFEPATH", "")  # The command sets it, and later scripts would fail.
    i18n.set_language("en")
    return folder


@pytest.fixture
def launch(home):
    """Starts the real app, closing the one before, as if the family came back another day."""
    from tests.support.driver import Driver

    running = []

    def start(**options):
        while running:
            running.pop().close()
        running.append(Driver(home, **options))
        return running[-1]

    yield start
    for driver in running:
        driver.close()


@pytest.fixture
def play(launch):
    return launch()
