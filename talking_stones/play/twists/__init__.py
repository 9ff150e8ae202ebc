"""Twists change how the stones behave for a round. To add one, write its file and list it here."""

from talking_stones.play.twists.earthquake import Earthquake
from talking_stones.play.twists.forty_stones import FortyStones
from talking_stones.play.twists.hands_only import HandsOnly
from talking_stones.play.twists.mash_up import MashUp
from talking_stones.play.twists.mirror import Mirror
from talking_stones.play.twists.one_stroke import OneStroke
from talking_stones.play.twists.twist import Twist

# Saves hold these names.
TWISTS: dict[str, type[Twist]] = {
    "forty-stones": FortyStones,
    "one-stroke": OneStroke,
    "sweep-only": HandsOnly,
    "mirror": Mirror,
    "earthquake": Earthquake,
    "mash-up": MashUp,
}


def twist_named(name: str | None) -> type[Twist]:
    return TWISTS.get(name or "", Twist)
