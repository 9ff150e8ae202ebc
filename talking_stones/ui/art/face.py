"""The computer's face: a little screen with two eyes and a mouth."""

from talking_stones.look.layout import Box
from talking_stones.play.computer.guessing import Mood
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Canvas
from talking_stones.ui.kit.shapes import svg_colour

_GRID = (48, 48)
# For each mood: where the pupils look (or None for eyes shut with joy), the brows, and the mouth.
_LOOKS = {
    Mood.WATCHING: ((0.6, -1.8), "", "M20 30 Q24 32.5 28 30"),
    Mood.SURE: ((0, 0), "M13 12 Q17 9.5 21 12 M27 12 Q31 9.5 35 12", "M18 28.5 Q24 36 30 28.5 Z"),
    Mood.WONDERING: ((1.8, -1.4), "M13 13 H21 M27 11.5 Q31 9 35 11.5", "M21 31 L28 29.5"),
    Mood.PUZZLED: ((-1.8, 0.6), "M13 11 L21 13 M27 11 L35 10.5", "M18 31 Q21 28 24 31 T30 31"),
    Mood.DELIGHTED: (None, "", "M15.5 26 Q24 39 32.5 26 Z"),
    Mood.SORRY: ((0, 1.8), "M13 13.5 L20 11 M28 11 L35 13.5", "M19.5 32 Q24 27.5 28.5 32"),
}


def draw_face(canvas: Canvas, box: Box, mood: Mood) -> None:
    ink, cream, grey = map(svg_colour, (theme.INK, theme.CREAM, theme.SEAT_COLOURS[-1]))
    glance, brows, mouth = _LOOKS[mood]
    pen = f'stroke="{ink}" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round"'
    tongue = svg_colour(theme.TERRACOTTA) if mouth.endswith("Z") else "none"
    parts = [
        f'<rect x="4" y="4" width="40" height="35" rx="6" fill="{grey}" {pen}/>',
        f'<rect x="7.5" y="7.5" width="33" height="28" rx="3.5" fill="{cream}"/>',
        f'<path d="M1.5 41 H46.5 Q46 45.5 41 45.5 H7 Q2 45.5 1.5 41 Z" fill="{grey}" {pen}/>',
        f'<path d="{mouth}" fill="{tongue}" {pen}/>',
        f'<path d="{brows}" fill="none" {pen}/>' if brows else "",
    ]
    for x in (17, 31):
        if glance is None:
            parts.append(f'<path d="M{x - 4} 20 Q{x} 13 {x + 4} 20" fill="none" {pen}/>')
        else:
            parts.append(f'<circle cx="{x}" cy="19.5" r="4.6" fill="#ffffff" {pen}/>')
            pupil = f'cx="{x + glance[0]}" cy="{19.5 + glance[1]}"'
            parts.append(f'<circle {pupil} r="2.2" fill="{ink}"/>')
    canvas.svg("".join(parts), box.fitted(1), _GRID)
