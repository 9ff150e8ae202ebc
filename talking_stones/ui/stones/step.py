"""The shared host and step, as this game's screens see them."""

from talking_stones.play.stones.session import Session
from talking_stones.ui.common import host, step

Host = host.TableHost[Session]
StepScreen = step.StepScreen[Session]
