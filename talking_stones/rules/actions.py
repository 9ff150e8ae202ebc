"""What the actions of every game have in common."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import dataclass_transform

from talking_stones.rules.refusal import Refusal


@dataclass_transform(frozen_default=True)
class BaseAction:
    """Each subclass is a frozen dataclass. Saves hold its name and the names of its fields."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True)(cls)


def refusal_of(attempt: Callable[..., object], *arguments: object) -> Refusal | None:
    """The refusal that the call meets, or None if it is legal."""
    try:
        attempt(*arguments)
    except Refusal as refusal:
        return refusal
    return None
