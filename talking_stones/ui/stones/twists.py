"""How a round's twist is announced, and what it prints on the felt."""

from collections.abc import Callable
from functools import partial

from talking_stones.look.layout import Box
from talking_stones.physics.stones.hands import Tool
from talking_stones.play.twists import twist_named
from talking_stones.play.twists.twist import Twist
from talking_stones.rules.stones import Phase, RoomView
from talking_stones.text.i18n import _
from talking_stones.ui.art.hoard import draw_stone
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Label, Live, Painting
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.stones.wording import first_half


def draw_twist(canvas: Canvas, box: Box, twist: type[Twist]) -> None:
    card = box.fitted(1)
    picture = card.inset(card.width * 0.09)
    canvas.rounded(card, theme.INK, card.width * 0.1)
    canvas.rounded(card, theme.GOLD, card.width * 0.1, outline=max(1.5, card.width / 60))
    canvas.icon(twist.ink, picture, theme.GOLD, 1.2)
    for stone, (x, y) in enumerate(twist.pebbles):
        draw_stone(canvas, picture.at(x / 24, y / 24), picture.width / 15, 3 + 5 * (stone % 7))


def announcement(box: Box, view: RoomView) -> Widgets:
    twist = twist_named(view.twist)
    picture, words = box.centred(640).cut_left(box.height, 24)
    title, about = words.rows(2, 0)
    yield Painting(picture, partial(draw_twist, twist=twist))
    yield Label(title, _(twist.title), theme.TITLE, theme.GOLD, Align.START, Align.END)
    yield Label(about, _(twist.about), 26, theme.CREAM, Align.START, Align.START)


def signs(felt: Box, view: RoomView, alert: Callable[[], str]) -> Widgets:
    if view.twist:
        twist = twist_named(view.twist)
        if twist.has_axis:
            yield Painting(felt.centred(3), _draw_axis)
        sign = felt.inset(theme.GAP).cut_bottom(130)[0].cut_top(76)[0].cut_left(76)[0]
        yield Painting(sign, partial(draw_twist, twist=twist))
        name = Box(sign.right + 12, sign.y, 260, sign.height)
        yield Label(name, first_half(view) or _(twist.title), 26, theme.GOLD, Align.START)
        if view.phase is Phase.READY:
            call = _("Two things in one!") if view.twist == "mash-up" else _(twist.title)
            heap_in_the_middle = twist.tools[0] is Tool.HAND
            down = felt.height * 0.68 if heap_in_the_middle else 200
            yield Label(felt.moved(0, down).cut_top(70)[0], call, theme.TITLE, theme.GOLD)
        top = 130 if view.kind.is_in_plain_view else 40  # Below the signs of such a turn.
        yield Live(felt.inset(130, top).cut_top(70)[0], alert, _draw_alert)


def _draw_axis(canvas: Canvas, box: Box) -> None:
    for dash in box.rows(24, 12):
        canvas.fill(dash, theme.faded(theme.CREAM, 0.35))


def _draw_alert(canvas: Canvas, box: Box, alert: str) -> None:
    if alert:
        canvas.text(_(alert), box, 46, theme.SALMON)
