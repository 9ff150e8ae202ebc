"""Where the shared screens hand over to one game or the other."""

import pygame

from talking_stones.play.plan import Plan
from talking_stones.play.stones.messages import Draw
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


def begin(stage: Stage, displays: Displays, plan: Plan) -> None:
    """Raises `Refusal` or `Problem`."""
    world = plan.world
    if plan.game is GameName.STONES:
        Game(stage, displays, Session.begin(world, plan.stones_setup())).open()
        if fault := plan.drawing_fault():
            stage.notify(fault)
    else:
        crystal.begin(stage, displays, world, plan.crystal_setup())
    plan.remember()
    world.store.change_settings(last_game=plan.game)


def guess_the_computer(stage: Stage, displays: Displays, world: World) -> None:
    """For one, at once. Whoever last played alone keeps her name, and so her records."""
    known = world.store.settings.players
    alone = known[0] if len(known) == 1 and known[0].name else Player(_("You"))
    plan = Plan(world, GameName.STONES, players=[alone])
    game = Game(stage, displays, Session.begin(world, plan.stones_setup()))
    game.open()
    game.do(Draw())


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
