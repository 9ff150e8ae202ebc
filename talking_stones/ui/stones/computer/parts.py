"""What the laptop and the TV both show during a turn with the computer."""

from collections.abc import Callable
from functools import partial

from talking_stones.decks import Verdict
from talking_stones.decks.languages import in_language
from talking_stones.look.layout import Box
from talking_stones.play.computer.guessing import Mood
from talking_stones.play.stones.messages import Talk
from talking_stones.rules.cards import MOTIFS_PER_CARD
from talking_stones.rules.stones import Phase, RoomView
from talking_stones.rules.stones.computer_turns import MOST_GUESSES
from talking_stones.text.i18n import _, ngettext
from talking_stones.ui.art.face import draw_face
from talking_stones.ui.art.hoard import draw_stone
from talking_stones.ui.common.speech import MotifCard, draw_speech
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.canvas import Align, Canvas
from talking_stones.ui.kit.labels import Label, Live, Painting
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.stones.scores import Chip


def progress(view: RoomView) -> str:
    """Through the whole game, or through this turn where the others are played with cards."""
    turns, finished = divmod(view.motif_serial, MOTIFS_PER_CARD + 1)
    turns, left = (0, 1) if view.way.rules.uses_cards else (turns, view.turns_left)
    page = turns * MOTIFS_PER_CARD + finished + (not view.shown)
    pages = (turns + left) * MOTIFS_PER_CARD
    if view.way.rules.heaps:  # The game seldom lasts for all of them.
        spare = pages - page
        more = ngettext("{count} more motif", "{count} more motifs", spare).format(count=spare)
        return "" if view.shown else more
    return _("{page} of {pages}").format(page=page, pages=pages)


def prize(rail: Box, view: RoomView, talk: Talk) -> Widgets:
    """The computer's face, which picture this is, and what it is worth just now."""
    face, count, worth, words = rail.stack(76, 70, 90, 60, gap=6)
    warm = talk.answer and (talk.answer[2] or talk.answer[1] is Verdict.CLOSE)
    mood = Mood.SURE if warm else Mood.PUZZLED if talk.answer else Mood.WATCHING
    yield Painting(face, partial(draw_face, mood=mood))
    yield Label(count, progress(view), theme.BODY)
    yield Painting(worth, partial(_draw_stones, view.worth))
    label = ngettext("{count} stone", "{count} stones", view.worth).format(count=view.worth)
    yield Label(words.inset(4, 0), label, theme.SMALL - 1, theme.GOLD)


def _draw_stones(count: int, canvas: Canvas, box: Box) -> None:
    for stone, place in enumerate(box.stack(*[42] * count, gap=2)):
        draw_stone(canvas, place.centre, 19, 3 + stone)


def conversation(
    strip: Box, view: Callable[[], RoomView], talk: Callable[[], Talk], *, drawn: bool = False
) -> Widgets:
    """The word to shape, what the computer makes of it, and how many guesses it has left."""
    now = view()
    card, rest = strip.inset(10, 8).centred(1400).cut_left(390, 24)
    tally, speech = rest.cut_right(220, 20)
    if now.word:
        heading = _("{name}, shape this:").format(name=now.player.name)
        heading = heading if len(now.people) > 1 else _("Shape this:")
        word = in_language(now.word, now.player.language)
        yield MotifCard(card, word, heading, with_drawing=drawn or not now.player.reads)
    yield Live(speech, lambda: talk().remark, partial(draw_speech, language=now.player.language))
    if not now.shown:
        yield Live(tally, lambda: _tally(view()), _draw_tally)
    elif not now.way.rules.heaps:
        yield Chip(tally.centred(height=56), now.seats[now.master], marked=False)


def _tally(view: RoomView) -> tuple[int, int]:
    best = 2 if view.way.rules.early_guesses else 1
    return len(view.wrong), best if view.phase is Phase.READY else view.worth


def _draw_tally(canvas: Canvas, box: Box, tally: tuple[int, int]) -> None:
    """How many guesses it has left, and the stones that the next one would win."""
    (words, prize), left = box.cut_top(40, 0), MOST_GUESSES - tally[0]
    count = ngettext("{count} guess left", "{count} guesses left", left).format(count=left)
    canvas.text(count, words, theme.BODY - 2)
    for stone, place in enumerate(prize.spread(tally[1], 42, 2)):
        draw_stone(canvas, place.centre, 19, 3 + stone)


def clues(row: Box, talk: Talk) -> Widgets:
    if not (talk.category or talk.blanks):
        return
    about, words = row.cut_left(520, 20) if talk.category else (Box(), row)
    if talk.category:
        yield Label(about, talk.category, 30, theme.GOLD, Align.START)
    shown = talk.blanks[:3]
    for word, place in zip(shown, words.columns(len(shown), 40), strict=False):
        yield Painting(place, partial(_draw_blanks, word))


def _draw_blanks(word: str, canvas: Canvas, box: Box) -> None:
    for char, cell in zip(word, box.spread(len(word), 38, gap=min(8, 60 / len(word))), strict=True):
        if char == "_" or char.isalnum():
            canvas.rounded(cell.cut_bottom(8, 0)[0].cut_top(4)[0], theme.CREAM, 2)
        if char != "_" and not char.isspace():
            canvas.text(char, cell.inset(-6, 0).moved(0, -5), 36, theme.GOLD)
