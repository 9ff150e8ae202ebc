"""A die with pips."""

from talking_stones.look.layout import DIE_PIPS, Box
from talking_stones.ui.kit.canvas import Canvas


def draw_die(canvas: Canvas, box: Box, face: int, degrees: int = -8) -> None:
    turn = f'transform="rotate({degrees} 50 50)"'
    cube = f'x="17" y="17" width="66" height="66" rx="14" {turn}'
    pips = "".join(
        f'<circle cx="{33 + 17 * (place % 3)}" cy="{33 + 17 * (place // 3)}" r="6.3"/>'
        for place in DIE_PIPS[face]
    )
    body = f"""
        <g transform="translate(4 7)" opacity="0.25"><rect {cube}/></g>
        <g transform="translate(1.5 3.5)"><rect {cube} fill="#b9a888"/></g>
        <rect {cube} fill="#fbf4e4" stroke="#eadcc0" stroke-width="2"/>
        <g {turn} fill="#22333a">{pips}</g>
    """
    canvas.svg(body, box.fitted(1), (100, 100))
