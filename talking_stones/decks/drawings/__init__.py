"""The motifs' drawings: the built-in ones from data/drawings, and a family's own."""

from talking_stones.decks.drawings.lookup import drawing_faults, drawing_for, has_drawing
from talking_stones.decks.languages import built_in_motifs
from talking_stones.decks.marks import Drawing, Kind, Mark, parse_drawing, write_marks

__all__ = [
    "Drawing",
    "Kind",
    "Mark",
    "built_in_motifs",
    "drawing_faults",
    "drawing_for",
    "has_drawing",
    "parse_drawing",
    "write_marks",
]
