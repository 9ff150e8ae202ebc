"""A story as the gallery shows it."""

import pygame

from talking_stones.play.crystal.shelved import ShelvedStory
from talking_stones.storage.gallery import GalleryFolder
from talking_stones.ui.crystal.pictures import picture
from talking_stones.ui.crystal.storybook import StorybookScreen
from talking_stones.ui.shell.screen import Stage


def cover(gallery: GalleryFolder, size_px: tuple[int, int]) -> pygame.Surface:
    """Its first Tableau. Raises `Problem`."""
    return picture(ShelvedStory.read(gallery).now.progress.tableaus[0], size_px)


def show_from_gallery(stage: Stage, gallery: GalleryFolder) -> None:
    """Raises `Problem`."""
    stage.push(StorybookScreen.from_gallery(stage, ShelvedStory.read(gallery)))
