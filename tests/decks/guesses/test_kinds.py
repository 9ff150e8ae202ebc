"""Categories and warm guesses."""

from collections import Counter

import pytest

from talking_stones.decks.guesses.judge import Judge
from talking_stones.decks.guesses.kinds import Warmth, Why, category_of, kinds
from talking_stones.decks.guesses.lexicon import lexicon
from talking_stones.decks.languages import built_in_motifs, in_language
from talking_stones.rules.stones import Motif
from talking_stones.text.folding import fold
from talking_stones.text.i18n import card_languages


def warmth(guess, motif_id, language="en"):
    motif = in_language(built_in_motifs()[motif_id], language)
    return Judge([], [language], language).warmth(guess, motif)


def test_every_motif_is_in_one_category():
    listed = Counter(motif for members in kinds().categories.values() for motif in members)
    assert listed == Counter(list(built_in_motifs()))


@pytest.mark.parametrize("language", card_languages())
def test_every_category_has_a_phrase_that_does_not_give_its_motif_away(language):
    for motif in (in_language(english, language) for english in built_in_motifs().values()):
        assert fold(motif.text) not in fold(category_of(motif, language)).split()


@pytest.mark.parametrize("language", card_languages())
def test_every_kind_and_relative_has_a_name(language):
    known = lexicon(language)
    assert set(kinds().kinds) <= {*known.kinds, *known.names}
    assert {i for group in (*kinds().relatives, *kinds().kinds.values()) for i in group} <= set(
        known.names
    )


def test_an_own_motif_has_a_category_only_through_a_built_in_one():
    assert category_of(Motif("Hund"), "de") == "ein Tier"
    assert category_of(Motif("Grandma"), "en") is None


@pytest.mark.parametrize(
    ("guess", "motif_id", "expected"),
    [
        ("is it a bird?", "hummingbird", Warmth(Why.BROADER, "bird")),
        ("animals", "dog", Warmth(Why.BROADER, "animal")),
        ("fruit", "pear", Warmth(Why.BROADER, "fruit")),
        ("wolf", "dog", Warmth(Why.RELATIVE, "wolf")),
        ("pony", "donkey", Warmth(Why.RELATIVE, "pony")),
        ("owl", "bird", Warmth(Why.RELATIVE, "owl")),
        ("dog", "hot-dog", Warmth(Why.PART_OF_NAME, "dog")),
        ("banana", "dog", None),
        ("puppy", "dog", None),
        ("", "dog", None),
    ],
)
def test_a_warm_guess_says_why(guess, motif_id, expected):
    assert warmth(guess, motif_id) == expected


def test_the_sentence_names_only_what_was_guessed():
    assert warmth("bird", "hummingbird").sentence == "A kind of bird!"
    assert warmth("ein vogel", "hummingbird", "de").word == "Vogel"
