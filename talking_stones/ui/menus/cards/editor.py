"""Writing one card."""

from functools import partial

from talking_stones.decks.drawings import drawing_for
from talking_stones.decks.limits import MAX_MOTIF_LENGTH
from talking_stones.decks.motifs import identity, make_card, tidy
from talking_stones.look.layout import Box
from talking_stones.rules.cards import MOTIFS_PER_CARD, Card, Motif
from talking_stones.text import i18n
from talking_stones.text.fonts import missing_characters
from talking_stones.text.i18n import _
from talking_stones.ui.art.ink import draw_in_ink
from talking_stones.ui.common.frames import Menu, Page
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button, IconButton, QuietButton, Style
from talking_stones.ui.kit.labels import Label, LeftLabel, Painting, Panel
from talking_stones.ui.kit.text_field import TextField
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.menus.cards.changes import OpenDeck
from talking_stones.ui.menus.cards.studio import Studio
from talking_stones.ui.shell.dialogs import Confirmation

_BLANK = (Motif(""),) * MOTIFS_PER_CARD


class CardEditor(Menu):
    """Edits `card`, or writes a new one."""

    opened: OpenDeck
    card: Card | None = None

    def __post_init__(self) -> None:
        opened, card = self.opened, self.card
        highest = max((each.number for each in opened.deck.cards), default=0)
        self._number = card.number if card else highest + 1
        self._before = card.motifs if card else _BLANK
        self._fields = [self._row(place, motif) for place, motif in enumerate(self._before, 1)]
        self._drawings = [motif.drawing for motif in self._before]
        others = (each for each in opened.deck.cards if each.number != self._number)
        self._taken = {identity(motif): each.number for each in others for motif in each.motifs}
        for motif in self._before:  # Only what is typed now is warned about.
            self._taken.pop(identity(motif), None)
        self.stage.focus("motif 1")

    def _row(self, place: int, motif: Motif) -> list[TextField]:
        onward = f"motif {place + 1}" if place < MOTIFS_PER_CARD else "save"
        field = partial(
            TextField, limit=MAX_MOTIF_LENGTH, on_enter=lambda: self.stage.focus(onward)
        )
        return [
            field(f"motif {place}", motif.text),
            field(f"hint {place}", motif.hint or "", size=theme.SMALL),
            field(f"also {place}", motif.also or "", size=theme.SMALL),
        ]

    @property
    def _motifs(self) -> tuple[Motif, ...]:
        typed = ([tidy(field.value) for field in row] for row in self._fields)
        return tuple(
            Motif(text, hint or None, also or None, before.label, drawing=drawing)
            for (text, hint, also), before, drawing in zip(
                typed, self._before, self._drawings, strict=True
            )
        )

    def fill(self, page: Page) -> Widgets:
        yield page.title(_("Card {number}").format(number=self._number))
        sheet = page.body.centred(height=560)
        yield Panel(sheet)
        heading, rest = sheet.inset(28, 14).cut_top(40, 6)
        remark, rest = rest.cut_bottom(32, 8)
        titles = (
            _("Motif"),
            _("Hint for the Master (optional)"),
            _("Also counts (optional)"),
            _("Drawing"),
        )
        for title, box in zip(titles, _columns(heading)[1:], strict=True):
            yield LeftLabel(box, title, theme.SMALL + 2, theme.GOLD)
        for place, row in enumerate(rest.rows(MOTIFS_PER_CARD, 12), 1):
            numeral, *boxes, picture = _columns(row)
            yield Label(numeral, str(place), theme.HEADING, theme.GOLD)
            yield from map(TextField.at, self._fields[place - 1], boxes)
            yield from self._picture(picture, place)
        if warning := self._warning():
            yield Label(remark, warning, theme.SMALL, theme.SALMON)
        else:
            copy = _("The built-in deck stays as it is. Your change goes into a copy.")
            tip = _("A good motif is a thing with a shape of its own. Mix easy and hard ones.")
            yield Label(remark, copy if self.opened.built_in else tip, theme.SMALL, theme.MIST)
        yield from self._buttons(page.foot)

    def _picture(self, box: Box, place: int) -> Widgets:
        motif = self._motifs[place - 1]
        keep = partial(self._drawings.__setitem__, place - 1)
        face, rest = box.cut_left(box.height, 6)
        draw = self.opens(Studio, motif.text, keep)
        why_not = None if motif.text else _("Write the motif first.")
        drawing = drawing_for(motif, i18n.card_language())
        label, style = _("Make its drawing on the table"), Style.PLAIN if drawing else Style.QUIET
        icon, name = None if drawing else icons.PLUS, f"draw {place}"
        yield IconButton(face, label, draw, style, icon=icon, why_not=why_not, name=name)
        if drawing:
            yield Painting(face.inset(7).moved(0, -2), partial(draw_in_ink, drawing=drawing))
        if motif.drawing:
            label, name = _("Remove our drawing"), f"erase {place}"
            yield IconButton(rest.fitted(1), label, partial(keep, ()), icon=icons.CROSS, name=name)

    def _warning(self) -> str | None:
        taken = dict(self._taken)
        for motif in (motif for motif in self._motifs if motif.text):
            if missing_characters(motif.text):
                text = _("No font on this computer has all the characters of “{text}”.")
                return text.format(text=motif.text)
            if number := taken.get(identity(motif)):
                text = _("“{text}” is already on card {number}.")
                return text.format(text=motif.text, number=number)
            taken[identity(motif)] = self._number
        return None

    def _buttons(self, foot: Box) -> Widgets:
        complete = all(motif.text for motif in self._motifs)
        saving = partial(Button, why_not=None if complete else _("A card needs six motifs."))
        save, rest = foot.cut_right(260)
        if self.card is None:
            another = rest.cut_right(400)[0]
            yield saving(
                another, _("Save and write another"), self._save_and_go_on, icon=icons.PLUS
            )
        else:
            yield self._delete_button(rest.cut_left(320)[0], self.card)
        yield saving(
            save,
            _("Save"),
            self._save,
            Style.PRIMARY,
            icon=icons.CHECK,
            keys=("ctrl+s",),
            name="save",
        )

    def _store(self) -> None:
        motifs = self._motifs
        if motifs != self._before:
            label = self.card.label if self.card else None
            self.opened.put(make_card(self._number, motifs, label=label))

    def _save(self) -> None:
        self._store()
        self.leave()

    def _save_and_go_on(self) -> None:
        self._store()
        self.stage.replace(CardEditor(self.stage, self.opened))

    def _delete_button(self, box: Box, card: Card) -> Button:
        def delete() -> None:
            self.opened.remove(card)
            self.leave()

        text = _("Its six motifs will be gone for good.")
        ask = self.opens(Confirmation, _("Delete this card?"), text, _("Delete"), delete)
        why_not = None if self.opened.deck.cards[1:] else _("A deck needs at least one card.")
        return QuietButton(box, _("Delete this card"), ask, icon=icons.BIN, why_not=why_not)

    def back(self) -> None:
        if self._motifs == self._before:
            self.leave()
        else:
            title, text = _("Leave without saving?"), _("What you typed on this card will be lost.")
            self.stage.push(Confirmation(self.stage, title, text, _("Leave"), self.leave))


def _columns(row: Box) -> list[Box]:
    numeral, rest = row.cut_left(36)
    picture, rest = rest.cut_right(112)
    word, notes = rest.cut_left(rest.width * 0.34)
    return [numeral, word, *notes.columns(2), picture]
