"""Where the shared screens hand over to one game or the other."""

import pygame

from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName
from talking_stones.storage.saves import Save
from talking_stones.text.i18n import _
from talking_stones.ui.crystal import opening as crystal
from talking_stones.ui.shell.app import App
from talking_stones.ui.shell.dialogs import Message
from talking_stones.ui.stones import opening as stones
from talking_stones.ui.stones.album import overview as album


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


def cover(gallery: GalleryFolder, size: tuple[int, int]) -> pygame.Surface:
    """Raises `Problem`."""
    if gallery.occasion().game is GameName.STONES:
        return album.cover(gallery, size)
    return crystal.cover(gallery, size)


def show_from_gallery(app: App, gallery: GalleryFolder) -> None:
    """Raises `Problem`."""
    if gallery.occasion().game is GameName.STONES:
        album.show_from_gallery(app, gallery)
    else:
        crystal.show_from_gallery(app, gallery)
