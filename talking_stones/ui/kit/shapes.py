"""Smooth-edged sprites, which pygame's own drawing does not give. Lengths here are pixels."""

import io

import numpy as np
import pygame

from talking_stones.ui.kit.caches import keeps_surfaces
from talking_stones.ui.kit.theme import Colour

_MOST_PIXELS_KEPT = 60_000


@keeps_surfaces(megabytes=10)
def _corners(radius: int, colour: Colour, outline: float, blur: int) -> pygame.Surface:
    """A disc whose middle row and column stretch into any rounded rectangle."""
    reach = radius + blur
    squares = np.arange(reach + 1, dtype=np.float32) ** 2  # One quarter, which is mirrored below.
    depth = radius + 0.5 - np.sqrt(squares[:, None] + squares)
    if blur:
        cover = np.clip(0.5 + depth / (2 * blur), 0, 1)
        cover = cover * cover * (3 - 2 * cover)
    else:
        cover = np.clip(depth + 0.5, 0, 1)
    if outline:
        cover = cover - np.clip(depth - outline + 0.5, 0, 1)
    quarter = (cover * pygame.Color(colour).a).astype(np.uint8)
    half = np.concatenate([quarter[:0:-1], quarter])
    sprite = pygame.Surface((len(half), len(half)), pygame.SRCALPHA)
    sprite.fill(colour)
    pygame.surfarray.pixels_alpha(sprite)[:] = np.hstack([half[:, :0:-1], half])
    return sprite


def rounded(
    surface: pygame.Surface,
    rect: pygame.Rect,
    radius: float,
    colour: Colour,
    *,
    outline: float = 0,
    blur: int = 0,
) -> None:
    corner = max(0, min(round(max(radius, outline, blur)), min(rect.size) // 2))
    rect, look = rect.inflate(2 * blur, 2 * blur), (corner, colour, outline, blur)
    if rect.width * rect.height <= _MOST_PIXELS_KEPT:
        surface.blit(_whole(rect.size, *look), rect)
    else:
        _stretch(surface, rect, _corners(*look))


@keeps_surfaces(megabytes=8)
def _whole(
    size: tuple[int, int], radius: int, colour: Colour, outline: float, blur: int
) -> pygame.Surface:
    """A button is then one blit, and not nine."""
    surface = pygame.Surface(size, pygame.SRCALPHA)
    _stretch(surface, surface.get_rect(), _corners(radius, colour, outline, blur))
    return surface


def _stretch(surface: pygame.Surface, rect: pygame.Rect, sprite: pygame.Surface) -> None:
    reach, clip = sprite.width // 2, surface.get_clip()
    if rect.inflate(-2 * reach, -2 * reach).contains(clip):
        wash(surface, clip, sprite.get_at((reach, reach)))
        return
    for from_x, from_width, x, width in _thirds(rect.x, rect.width, reach):
        for from_y, from_height, y, height in _thirds(rect.y, rect.height, reach):
            if not clip.colliderect(x, y, width, height):
                continue
            piece = sprite.subsurface(from_x, from_y, from_width, from_height)
            if from_x == from_y == reach:
                wash(surface, pygame.Rect(x, y, width, height), piece.get_at((0, 0)))
            elif piece.size == (width, height):
                surface.blit(piece, (x, y))
            else:
                surface.blit(pygame.transform.scale(piece, (width, height)), (x, y))


def _thirds(start: int, length: int, end: int) -> list[tuple[int, int, int, int]]:
    middle = max(0, length - 2 * end)
    return [
        (0, end, start, end),
        (end, 1, start + end, middle),
        (end + 1, end, start + end + middle, end),
    ]


def wash(surface: pygame.Surface, rect: pygame.Rect, colour: Colour | pygame.Color) -> None:
    """Fill with a colour that may be translucent."""
    rect, alpha = rect.clip(surface.get_clip()), pygame.Color(colour).a
    if alpha == 255:
        surface.fill(colour, rect)
    elif alpha and rect:
        # A strip blitted many times spares a second surface the size of the window.
        strip = pygame.Surface((rect.width, min(rect.height, 32)), pygame.SRCALPHA)
        strip.fill(colour)
        for top in range(rect.top, rect.bottom, strip.height):
            surface.blit(strip, (rect.x, top), (0, 0, rect.width, rect.bottom - top))


def draw_svg(body: str, grid: tuple[float, float], size: tuple[int, int]) -> pygame.Surface:
    """Rasterise SVG elements that were drawn on a grid of this width and height."""
    width, height = max(1, size[0]), max(1, size[1])
    stretch = f"scale({width / grid[0]} {height / grid[1]})"
    document = f'<svg width="{width}" height="{height}"><g transform="{stretch}">{body}</g></svg>'
    loaded = pygame.image.load(io.BytesIO(document.encode()), "drawing.svg")
    # In the window's own byte order it blits several times faster.
    return pygame.image.frombytes(pygame.image.tobytes(loaded, "BGRA"), loaded.size, "BGRA")


cached_svg = keeps_surfaces(megabytes=8)(draw_svg)


def svg_colour(colour: Colour) -> str:
    return "#{:02x}{:02x}{:02x}".format(*colour)
