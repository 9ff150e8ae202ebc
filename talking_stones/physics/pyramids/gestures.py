"""What a Builder's hand can do. Each gesture makes a new Tableau, or raises `NoRoom`."""

from collections.abc import Sequence
from dataclasses import replace

from talking_stones.physics.pyramids.leaning import leaning, rests_on
from talking_stones.physics.pyramids.piles import (
    MAT_DEPTH,
    RESTING_ANGLE,
    TALLEST_PILE,
    Pile,
    Pyramid,
    Tableau,
)
from talking_stones.physics.pyramids.room import Room
from talking_stones.physics.pyramids.solids import Point

_ELBOW_ROOM = 0.3
_FRONT_EDGE = MAT_DEPTH / 2 - 0.85
_ARRIVALS = tuple((x * 1.15, _FRONT_EDGE) for x in (0, 1, -1, 2, -2, 3, -3))


class NoRoom(Exception):
    """The mat is too full for this, or the pile would be too tall."""


def add(tableau: Tableau, colour: int, pips: int) -> Tableau:
    """Stand a new pyramid near the front edge, or on the lowest pile if the mat is full."""
    number = len(tableau.pyramids)
    new = Pile((Pyramid(number, colour, pips),), 0, 0)
    for margin in (_ELBOW_ROOM, 0):
        room = Room(tableau.piles, new, margin)
        wish = next((spot for spot in _ARRIVALS if not room.overlap(spot).length), (0, 0))
        if placed := room.nearest(wish):
            return Tableau((*tableau.piles, placed))
    for pile in sorted(tableau.piles, key=lambda pile: len(pile.pyramids)):
        try:
            return _settled(_covered(tableau.piles, pile, new.pyramids))
        except NoRoom:
            continue
    raise NoRoom


def remove(tableau: Tableau, number: int) -> Tableau:
    """Take one pyramid away. Those that came after it move up a number."""
    pile = tableau.pile_of(number)
    others = _without(tableau.piles, pile)
    if left := tuple(pyramid for pyramid in pile.pyramids if pyramid.number != number):
        others = _put(others, replace(pile, pyramids=left))

    def renumbered(pyramid: Pyramid) -> Pyramid:
        return replace(pyramid, number=pyramid.number - (pyramid.number > number))

    return _settled(tuple(replace(p, pyramids=tuple(map(renumbered, p.pyramids))) for p in others))


def lift(tableau: Tableau, number: int) -> tuple[tuple[Pile, ...], Pile]:
    """What stays on the mat, and what is in the hand: the pyramid and all that covers it."""
    pile = tableau.pile_of(number)
    level = pile.level_of(number)
    staying = _without(tableau.piles, pile)
    if level:
        staying = _put(staying, replace(pile, pyramids=pile.pyramids[:level]))
    return staying, replace(pile, pyramids=pile.pyramids[level:])


def move(tableau: Tableau, number: int, spot: Point) -> Tableau:
    staying, carried = lift(tableau, number)
    return _settled(_put(staying, carried, spot))


def stack(tableau: Tableau, number: int, onto: int) -> Tableau:
    """Put a pyramid, with all that covers it, over the pile that holds `onto`."""
    staying, carried = lift(tableau, number)
    target = next(pile for pile in staying if any(p.number == onto for p in pile.pyramids))
    return _settled(_covered(staying, target, carried.pyramids))


def sink(tableau: Tableau, number: int) -> Tableau:
    """Slip a pyramid under the one below it, which is how a small one gets inside a large one."""
    pile = tableau.pile_of(number)
    pyramids, level = list(pile.pyramids), pile.level_of(number)
    pyramids.insert(max(level - 1, 0), pyramids.pop(level))
    return _changed(tableau, pile, replace(pile, pyramids=tuple(pyramids)))


def point(tableau: Tableau, number: int, angle: int) -> Tableau:
    """Turn the whole pile to an angle."""
    pile = tableau.pile_of(number)
    return _changed(tableau, pile, replace(pile, angle=angle % 360))


def tip(tableau: Tableau, number: int) -> Tableau:
    """Lay the whole pile flat, or stand it up again."""
    pile = tableau.pile_of(number)
    angle = RESTING_ANGLE if pile.lying else pile.angle
    return _changed(tableau, pile, replace(pile, lying=not pile.lying, lean=0, angle=angle))


def lean(tableau: Tableau, number: int, against: int) -> Tableau:
    """Tip a pyramid that nothing covers against the pile that holds `against`."""
    staying, carried = lift(tableau, number)
    support = Tableau((*staying, carried)).pile_of(against)
    if len(carried.pyramids) == 1 and support is not carried and not support.lean:
        for posed in leaning(carried, support):
            if Room(_without(staying, support), posed).holds((posed.x, posed.y)):
                return _settled(_with(staying, posed))
    raise NoRoom


def _without(piles: Sequence[Pile], pile: Pile) -> tuple[Pile, ...]:
    return tuple(other for other in piles if other != pile)


def _put(others: Sequence[Pile], pile: Pile, spot: Point | None = None) -> tuple[Pile, ...]:
    placed = Room(others, replace(pile, lean=0)).nearest(spot or (pile.x, pile.y))
    if placed is None:
        raise NoRoom
    return _with(others, placed)


def _with(others: Sequence[Pile], pile: Pile) -> tuple[Pile, ...]:
    return tuple(sorted((*others, pile), key=lambda each: each.pyramids[0].number))


def _settled(piles: tuple[Pile, ...]) -> Tableau:
    """Whatever has lost its support falls flat."""
    for pile in piles:
        others = _without(piles, pile)
        if pile.lean and not any(rests_on(pile, other) for other in others):
            piles = _put(others, pile)
    return Tableau(piles)


def _changed(tableau: Tableau, old: Pile, new: Pile) -> Tableau:
    return _settled(_put(_without(tableau.piles, old), new))


def _covered(piles: Sequence[Pile], pile: Pile, cover: tuple[Pyramid, ...]) -> tuple[Pile, ...]:
    if len(pile.pyramids) + len(cover) > TALLEST_PILE:
        raise NoRoom
    return _put(_without(piles, pile), replace(pile, pyramids=pile.pyramids + cover))
