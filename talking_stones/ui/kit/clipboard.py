"""The system's clipboard, which some video drivers lack."""

from contextlib import suppress

import pygame


def paste() -> str:
    try:
        return pygame.scrap.get_text()
    except (pygame.error, UnicodeError):
        return ""


def copy(text: str) -> None:
    with suppress(pygame.error):
        pygame.scrap.put_text(text)
