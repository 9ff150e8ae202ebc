"""Draws Tableaus, and single pyramids for stashes and the pool."""

from collections.abc import Callable
from dataclasses import replace

import numpy as np
import pygame

from talking_stones.physics.pyramids.piles import Pile, Pyramid, Tableau
from talking_stones.physics.pyramids.solids import corners, hull
from talking_stones.ui.art.pyramids.camera import Camera, back_to_front, flatten
from talking_stones.ui.art.pyramids.plastic import Sprite, shade
from talking_stones.ui.kit.caches import Bounded, bytes_of
from talking_stones.ui.kit.theme import SEAT_COLOURS

_SHADOW_FALL = np.array([(1, 0, 0), (0, 1, 0), (0.52, -0.2, 0)])
_SHADOW_DETAIL = 48
"""A shadow is soft, so it is made at this many pixels to an inch and then stretched."""
_SHADOW = (4, 14, 20)

_sprites: Bounded[object, Sprite] = Bounded(megabytes=48)


def draw_tableau(surface: pygame.Surface, tableau: Tableau, camera: Camera) -> None:
    piles = back_to_front(tableau.piles)
    for paint in (_shadow, shade):
        for pile in piles:
            _blit(surface, _sprite(paint, pile, camera.scale), camera.pixel(pile.x, pile.y))


def draw_pyramid(
    surface: pygame.Surface,
    colour: int,
    pips: int,
    foot: tuple[float, float],
    scale: int,
    opacity: int = 255,
) -> None:
    """One standing pyramid, with the middle of its base at `foot`."""
    sprite = _sprite(shade, Pile((Pyramid(0, colour, pips),), 0, 0, angle=12), scale)
    if opacity < 255:
        sprite = replace(sprite, surface=sprite.surface.copy())
        sprite.surface.set_alpha(opacity)
    _blit(surface, sprite, foot)


def _sprite(paint: Callable[[Pile, int], Sprite], pile: Pile, scale: int) -> Sprite:
    """Kept by what decides its look, so that moving a pile needs no new one."""
    kinds = tuple((pyramid.colour, pyramid.pips) for pyramid in pile.pyramids)
    key = (paint, kinds, pile.angle, pile.lying, pile.lean, scale)
    if key not in _sprites:
        sprite = paint(pile, scale)
        _sprites.keep(key, sprite, bytes_of(sprite.surface))
    return _sprites[key]


def _blit(surface: pygame.Surface, sprite: Sprite, spot: tuple[float, float]) -> None:
    surface.blit(
        sprite.surface, (round(spot[0]) + sprite.offset[0], round(spot[1]) + sprite.offset[1])
    )


def _shadow(pile: Pile, scale: int) -> Sprite:
    """Dark at its edge, with a pool of the plastic's own colour inside."""
    cast = flatten(corners(pile) @ _SHADOW_FALL) * _SHADOW_DETAIL
    offset = np.floor(cast.min((0, 1))) - 8
    soft = pygame.Surface((np.ceil(cast.max((0, 1))) + 8 - offset).tolist(), pygame.SRCALPHA)
    soft.fill((*_SHADOW, 0))
    for solid in cast - offset:
        pygame.draw.polygon(soft, (*_SHADOW, 120), hull(solid))
    for pyramid, solid in zip(pile.pyramids, cast - offset, strict=True):
        focus = solid.mean(0) * 0.6 + solid[4] * 0.4
        glow = pygame.Color(_SHADOW).lerp(SEAT_COLOURS[pyramid.colour], 0.75)
        glow.a = 125
        pygame.draw.polygon(soft, glow, hull(focus + (solid - focus) * 0.62))
    stretch = scale / _SHADOW_DETAIL
    stretched = pygame.transform.smoothscale_by(pygame.transform.gaussian_blur(soft, 3), stretch)
    return Sprite(stretched, (round(offset[0] * stretch), round(offset[1] * stretch)))
