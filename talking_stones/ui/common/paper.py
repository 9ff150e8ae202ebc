"""A4 or Letter: one choice, for everything that is printed."""

from functools import partial

from talking_stones.export.pdf import Paper
from talking_stones.look.layout import Box
from talking_stones.storage.store import Store
from talking_stones.text.i18n import _
from talking_stones.ui.kit.controls import stepper
from talking_stones.ui.kit.widget import Widgets
from talking_stones.ui.shell.system import system_country


def chosen_paper(store: Store) -> Paper:
    if store.settings.letter_paper is None:
        return Paper.usual(system_country())
    return Paper.LETTER if store.settings.letter_paper else Paper.A4


def choose_paper(store: Store, paper: Paper) -> None:
    store.change_settings(letter_paper=paper is Paper.LETTER)


def paper_name(paper: Paper) -> str:
    return paper.name.capitalize()


def paper_stepper(store: Store, box: Box) -> Widgets:
    choose = partial(choose_paper, store)
    return stepper(box, _("Paper"), list(Paper), chosen_paper(store), choose, paper_name)
