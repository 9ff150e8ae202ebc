"""The shared host, step and frame, as this game's screens see them."""

from talking_stones.look.layout import Box
from talking_stones.play.stones.session import Session
from talking_stones.rules.stones import RoomView
from talking_stones.ui.common import host, step
from talking_stones.ui.common.frames import TableFrame

Host = host.TableHost[Session]
StepScreen = step.StepScreen[Session]


def frame_for(area: Box, view: RoomView) -> TableFrame:
    """The computer talks along the bottom edge, which is taller for that."""
    return TableFrame(area, talking=not view.kind.has_card)
