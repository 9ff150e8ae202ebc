"""Twists change how the stones behave for a round. To add one, write its file and list it here."""

from talking_stones.play.twists import (
    earthquake,
    forty_stones,
    hands_only,
    mash_up,
    mirror,
    one_stroke,
)
from talking_stones.play.twists.twist import Twist

# Saves hold these names.
TWISTS: dict[str, type[Twist]] = {
    "forty-stones": forty_stones.FortyStones,
    "one-stroke": one_stroke.OneStroke,
    "sweep-only": hands_only.HandsOnly,
    "mirror": mirror.Mirror,
    "earthquake": earthquake.Earthquake,
    "mash-up": mash_up.MashUp,
}


def twist_named(name: str | None) -> type[Twist]:
    return TWISTS.get(name or "", Twist)
