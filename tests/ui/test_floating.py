"""Tips and notices keep clear of what there is to read."""

import pytest

from talking_stones.ui.shell.floating import Bubble
from tests.support import family


def hidden_by_bubbles(play):
    canvas, router = play.stage.canvas, play.stage.router
    floating = play.stage.floating.widgets(canvas, router.speaker, router.widgets)
    (bubble,) = (canvas.pixels(each.box) for each in floating if isinstance(each, Bubble))
    parts = ((widget, widget.legible_part(canvas)) for widget in router.widgets)
    return [widget for widget, part in parts if part and bubble.colliderect(canvas.pixels(part))]


@pytest.mark.parametrize("door", ["Gallery", "Play with the computer", "Practice table"])
def test_a_notice_leaves_the_heading_and_the_buttons_in_view(play, door):
    play.click(door)
    play.stage.notify("The picture is in the Gallery.")
    assert hidden_by_bubbles(play) == []


def test_a_tools_tip_does_not_cover_the_tool_above(play):
    family.enter(play, "Practice table")
    play.move(play.find("Put back").box.centre)
    assert hidden_by_bubbles(play) == []
