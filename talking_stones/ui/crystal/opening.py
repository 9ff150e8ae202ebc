"""The ways into the game, from setup, Continue and the gallery."""

import pygame

from talking_stones.play.crystal.plan import CrystalPlan
from talking_stones.play.crystal.session import Session
from talking_stones.play.crystal.shelved import ShelvedStory
from talking_stones.rules import crystal
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.storage.saves import Save
from talking_stones.ui.crystal.pictures import picture
from talking_stones.ui.crystal.playing import CrystalScreen
from talking_stones.ui.crystal.storybook import StorybookScreen
from talking_stones.ui.shell.screen import Stage


def begin(stage: Stage, plan: CrystalPlan) -> None:
    """Raises `Refusal`."""
    stage.go_home(CrystalScreen(stage, Session.begin(plan.world, plan.setup())))


def resume(stage: Stage, save: Save) -> None:
    """Raises `Problem`."""
    session = Session.resume(stage.world, save)
    if session.state.phase is crystal.Phase.OVER:  # It was cut off on its way to the gallery.
        session.close()
        stage.go_home(StorybookScreen.from_gallery(stage, session.shelved))
    else:
        stage.go_home(CrystalScreen(stage, session))


def cover(gallery: GalleryFolder, size_px: tuple[int, int]) -> pygame.Surface:
    """Its first Tableau. Raises `Problem`."""
    return picture(ShelvedStory.read(gallery).now.progress.tableaus[0], size_px)


def show_from_gallery(stage: Stage, gallery: GalleryFolder) -> None:
    """Raises `Problem`."""
    stage.push(StorybookScreen.from_gallery(stage, ShelvedStory.read(gallery)))
