"""The Cards screens: choosing, browsing, writing, importing and printing decks."""

from pathlib import Path

from talking_stones.ui.menus.cards.shelf import CardsScreen
from talking_stones.ui.shell.screen import Stage

__all__ = ["CardsScreen", "import_dropped"]


def import_dropped(stage: Stage, path: Path) -> None:
    """Preview a file that was dropped on another screen. The shelf opens beneath the preview."""
    screen = CardsScreen(stage)
    stage.push(screen)
    screen.dropped(path)
