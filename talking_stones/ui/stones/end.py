"""Who won, who earned an honour, and what next."""

from talking_stones.export.captions import honours, verdict
from talking_stones.look.layout import Box
from talking_stones.play.stones.session import Session
from talking_stones.rules.stones import TurnKind
from talking_stones.text.i18n import _
from talking_stones.ui.common.counting import Counting, Hoard
from talking_stones.ui.kit import icons, theme
from talking_stones.ui.kit.buttons import Button
from talking_stones.ui.kit.labels import Label, Panel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.stones.computer.ladder import ladder
from talking_stones.ui.stones.corrections import correction_button
from talking_stones.ui.stones.learning.scrapbook import Scrapbook
from talking_stones.ui.stones.scores import hoards


class End(Counting[Session]):
    def hoards(self) -> list[Hoard]:
        view = self.session.view
        seats = hoards(view).items()
        return [Hoard(seat.name, seat.badge, seat.stones, n in view.winners) for n, seat in seats]

    def result(self, box: Box) -> Widgets:
        album, said = self.session.album, self.session.against_the_record
        heading, record, feats = box.stack(96, 36 * bool(said), 88, gap=0)
        yield from (Label(heading, verdict(album), theme.HUGE, theme.GOLD), Label(record, said, 28))
        view = self.session.view
        yield from ladder(feats, view, self.session.heap_record)
        earned = honours(album) if len(view.people) > 1 and not view.way.rules.heaps else []
        for honour, cell in zip(earned, feats.spread(len(earned), 380), strict=True):
            feat, who, detail = cell.inset(12, 0).stack(26, 36, 26, gap=0)
            yield Panel(cell.inset(0, -3))  # Or its name would seem to label the crown beneath.
            yield Label(feat, honour.feat, theme.SMALL, theme.GOLD)
            yield Label(who, honour.who, 27)
            yield Label(detail, honour.detail, theme.SMALL, theme.MIST)

    def buttons(self, foot: Box) -> Widgets:
        view = self.session.view
        if view.way.rules.people_shape is TurnKind.SHOWN and not view.has_rivals:
            lesser = Button(Box(), _("Scrapbook"), self.opens(Scrapbook), icon=icons.BOOK)
        else:
            lesser = correction_button(self.game)
        next_game = _("With twists") if self.session.adds_twists else ""
        return self.ways_on(foot, self.session.album, lesser, next_game=next_game)
