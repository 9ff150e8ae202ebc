"""The ways into the game, from setup, Continue and the gallery."""

import pygame

from talking_stones.play.crystal.moment import Moment
from talking_stones.play.crystal.session import Session
from talking_stones.play.world import World
from talking_stones.rules import crystal
from talking_stones.rules.refusal import Refusal
from talking_stones.storage.crystal import STORY, STORY_FILE
from talking_stones.storage.documents import damaged
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.saves import Save
from talking_stones.ui.crystal.pictures import picture
from talking_stones.ui.crystal.playing import CrystalScreen
from talking_stones.ui.crystal.storybook import StorybookScreen
from talking_stones.ui.shell.displays import Displays
from talking_stones.ui.shell.screen import Stage


def begin(stage: Stage, displays: Displays, world: World, setup: crystal.Setup) -> None:
    stage.go_home(CrystalScreen(stage, displays, Session.begin(world, setup)))


def resume(stage: Stage, displays: Displays, world: World, save: Save) -> None:
    """Raises `Problem`."""
    session = Session.resume(world, save)
    if session.state.phase is crystal.Phase.OVER:  # It was cut off on its way to the gallery.
        session.close()
        stage.go_home(
            StorybookScreen.from_gallery(stage, session.gallery, session.occasion, session.now)
        )
    else:
        stage.go_home(CrystalScreen(stage, displays, session))


def cover(gallery: GalleryFolder, size_px: tuple[int, int]) -> pygame.Surface:
    """Its first Tableau. Raises `Problem`."""
    return picture(_read(gallery).progress.tableaus[0], size_px)


def show_from_gallery(stage: Stage, gallery: GalleryFolder) -> None:
    """Raises `Problem`."""
    stage.push(StorybookScreen.from_gallery(stage, gallery, gallery.occasion(), _read(gallery)))


def _read(gallery: GalleryFolder) -> Moment:
    story = gallery.read(STORY_FILE, STORY)
    try:
        return Moment.revive(story.setup, story.progress)
    except (Refusal, ValueError) as error:
        raise damaged(gallery.folder / STORY_FILE) from error
