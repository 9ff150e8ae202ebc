"""Where the shared screens hand over to one game or the other."""

import pygame

from talking_stones.storage.gallery import Evening
from talking_stones.storage.occasion import GameName
from talking_stones.storage.saves import Save
from talking_stones.text.i18n import _
from talking_stones.ui.app import App
from talking_stones.ui.dialogs import Message
from talking_stones.ui.screens.crystal import entry as crystal
from talking_stones.ui.screens.gallery import album
from talking_stones.ui.screens.stones import entry as stones


def title_of(game: GameName) -> str:
    return _("Talking Stones") if game is GameName.STONES else _("The Crystal in My Pocket")


def resume(app: App, save: Save) -> None:
    """Raises `Problem`."""
    if save.occasion().game is GameName.STONES:
        stones.resume(app, save)
    else:
        crystal.resume(app, save)
    for notice in save.notices:
        app.push(Message(app, _("The saved game was mended"), notice))


def cover(evening: Evening, size: tuple[int, int]) -> pygame.Surface:
    """Raises `Problem`."""
    if evening.occasion().game is GameName.STONES:
        return album.cover(evening, size)
    return crystal.cover(evening, size)


def show_evening(app: App, evening: Evening) -> None:
    """Raises `Problem`."""
    if evening.occasion().game is GameName.STONES:
        album.show_evening(app, evening)
    else:
        crystal.show_evening(app, evening)
