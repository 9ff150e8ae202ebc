"""The rules on one sheet."""

from talking_stones.text.i18n import N_, _
from talking_stones.ui.kit import theme
from talking_stones.ui.kit.buttons import GoldButton
from talking_stones.ui.kit.labels import Label, LeftLabel
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.dialogs import Dialog, Sheet

_STEPS = (
    N_("The Teller picks a Shadow. Everyone but the Builder gives one of their smallest pyramids."),
    N_("The Builder adds at least one more, and arranges them all into a Tableau."),
    N_("The Teller turns it into a piece of story. Someone may pay a pyramid to add a sentence."),
    N_("The Shadow describes a problem and stakes a pyramid. Teller and Shadow then bid in turn."),
    N_("Bid one pyramid of the last bid’s colour. If you have none, bid more pips in another."),
    N_("Anyone may help either side by donating a pyramid, once for each of that side’s bids."),
    N_("When one side gives in, the other tells the outcome and keeps half of the pool."),
    N_(
        "The Teller builds next. The game ends after the last round, or when two stashes are empty."
    ),
)


class RulesSheet(Dialog):
    width, height = 1180.0, 690.0

    def fill(self, sheet: Sheet) -> Widgets:
        yield sheet.title(_("How a turn goes"))
        for place, row in enumerate(sheet.body.rows(len(_STEPS), 6)):
            numeral, words = row.cut_left(44)
            yield Label(numeral, str(place + 1), theme.HEADING, theme.GOLD)
            yield LeftLabel(words, _(_STEPS[place]))
        yield GoldButton(sheet.foot.centred(240), _("OK"), self.back)
