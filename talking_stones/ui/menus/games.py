"""Where the shared screens hand over to one game or the other."""

from collections.abc import Sequence

import pygame

from talking_stones.play.plan import Plan
from talking_stones.play.stones.session import Session
from talking_stones.play.world import World
from talking_stones.rules.stones import Player
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.occasion import GameName
from talking_stones.storage.saves import Save
from talking_stones.text.i18n import _
from talking_stones.ui.crystal import opening as crystal
from talking_stones.ui.shell.dialogs import Message
from talking_stones.ui.shell.displays import Displays
from talking_stones.ui.shell.screen import Stage
from talking_stones.ui.stones.album import overview as album
from talking_stones.ui.stones.game import Game


def title_of(game: GameName) -> str:
    return _("Talking Stones") if game is GameName.STONES else _("The Crystal in My Pocket")


def begin(
    stage: Stage, displays: Displays, plan: Plan, players: Sequence[Player], first: int
) -> None:
    """Raises `Refusal` or `Problem`."""
    world = plan.world
    if plan.game is GameName.STONES:
        Game(stage, displays, Session.begin(world, plan.stones_setup(players, first))).open()
    else:
        crystal.begin(stage, displays, world, plan.crystal_setup(players, first))
    world.store.change_settings(players=tuple(players), youngest=first)


def resume(stage: Stage, displays: Displays, world: World, save: Save) -> None:
    """Raises `Problem`."""
    if save.occasion().game is GameName.STONES:
        Game(stage, displays, Session.resume(world, save)).open(paused=True)
    else:
        crystal.resume(stage, displays, world, save)
    for notice in save.notices:
        stage.push(Message(stage, _("The saved game was mended"), notice))


def cover(gallery: GalleryFolder, size: tuple[int, int]) -> pygame.Surface:
    """Raises `Problem`."""
    if gallery.occasion().game is GameName.STONES:
        return album.cover(gallery, size)
    return crystal.cover(gallery, size)


def show_from_gallery(stage: Stage, gallery: GalleryFolder) -> None:
    """Raises `Problem`."""
    if gallery.occasion().game is GameName.STONES:
        album.show_from_gallery(stage, gallery)
    else:
        crystal.show_from_gallery(stage, gallery)
