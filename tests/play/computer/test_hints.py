"""The words of the computer's hints."""

from dataclasses import replace

import pytest

from talking_stones import decks
from talking_stones.decks.languages import built_in_motifs, in_language
from talking_stones.play.computer import hints
from talking_stones.rules import stones
from talking_stones.rules.cards import Motif
from talking_stones.text import i18n

OWL = in_language(built_in_motifs()["owl"], "de")


def view(language):
    players = tuple(map(stones.Player, ("Ada", "Ben", "Cy")))
    setup = stones.Setup(players, decks.annex(language), rounds=1, language=language)
    return replace(stones.room_view(stones.start(setup)), hints=3)


@pytest.mark.parametrize(
    ("word", "blanks"),
    [
        ("برج إيفل", "____ __ب"),
        ("בית ספר", "___ __ב"),
        ("کتاب\u200cها", "_____ک"),
        ("go kart", "g_ ____"),
    ],
)
def test_blanks_stand_as_the_letters_would_and_a_joiner_has_none(word, blanks):
    assert hints.blanks(Motif(word), view("en")) == (blanks,)


@pytest.mark.parametrize(
    ("now", "hint"), [("en", "Hint: an animal"), ("de", "Hinweis: ein Tier"), ("pl", "zwierzę")]
)
def test_a_hint_is_all_in_one_language_after_a_change_of_language(now, hint):
    i18n.set_language(now)
    assert hints.category(OWL, view("de")) == hint


def test_a_clue_is_in_the_language_of_the_guess_that_it_repeats():
    assert decks.Judge([], ["de"], "de").warmth("Vogel", OWL).sentence == "Eine Art Vogel!"
