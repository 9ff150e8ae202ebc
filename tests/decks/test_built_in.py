"""The annex, the easy deck, their translations and the family filter."""

from collections import Counter
from dataclasses import replace

import pytest

from talking_stones import decks
from talking_stones.decks import built_in
from talking_stones.decks.motifs import deal
from talking_stones.rules.cards import Deck, Motif, Origin
from talking_stones.text.fonts import missing_characters
from talking_stones.text.i18n import TRANSLATIONS

TRANSLATED = sorted(path.stem for path in TRANSLATIONS.glob("*.yaml"))
PRINTED = [*range(1, 13), *range(26, 39), *range(51, 64)]


def motifs(deck):
    return [motif for card in deck.cards for motif in card.motifs]


def texts(deck):
    return [motif.text for motif in motifs(deck)]


def repeats(deck):
    return {text for text, count in Counter(map(str.casefold, texts(deck))).items() if count > 1}


def own(*words):
    return Deck("Ours", deal(map(Motif, words)))


def test_the_annex_has_75_cards_of_which_38_are_printed():
    cards = decks.annex().cards
    assert [card.number for card in cards] == list(range(1, 76))
    assert [card.number for card in cards if card.origin is Origin.PRINTED] == PRINTED
    assert sum(card.origin is Origin.INVENTED for card in cards) == 37
    assert len({card.key for card in cards}) == 75


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_the_five_misprints_are_labels(language):
    cards = decks.family_friendly(decks.annex(language), language).cards
    assert {card.number: card.label for card in cards if card.label} == {5: "6", 15: "16", 46: "44"}
    odd = [(c.number, n, c.motif(n).label) for c in cards for n in range(1, 7) if c.motif(n).label]
    assert odd == [(44, 6, "8"), (52, 6, "8")]


def test_hints_and_alternatives_are_not_part_of_the_word():
    cards = decks.annex().cards
    assert cards[4].motifs[:3] == (
        Motif("scarf"),
        Motif("tower"),
        Motif("ladybird", also="ladybug"),
    )
    assert cards[9].motif(6) == Motif("bishop", "fou, the chess piece")
    assert cards[26].motif(1) == Motif("spring", "water")
    assert cards[51].motif(6) == Motif("lampshade", label="8")


def test_only_the_printed_repeats_repeat():
    assert repeats(decks.annex()) == {"jug", "mirror", "compass"}


def test_easy_cards_are_short_and_spoil_no_invented_card():
    easy = decks.easy_deck()
    invented = [card for card in decks.annex().cards if card.origin is Origin.INVENTED]
    assert len(easy.cards) >= 25
    assert max(map(len, texts(easy))) <= 10
    assert set(texts(easy)).isdisjoint(texts(Deck("", invented)))


@pytest.mark.parametrize("language", TRANSLATED)
@pytest.mark.parametrize("load", [decks.annex, decks.easy_deck])
def test_translations_are_complete_and_add_no_duplicates(load, language):
    english, translated = decks.family_friendly(load()), load(language)
    translation = built_in.translation(language)
    assert [m for m in motifs(load()) + motifs(english) if translation.motif(m) is m] == []
    assert len(repeats(translated)) == len(repeats(load()))
    assert [card.key for card in translated.cards] == [card.key for card in english.cards]
    assert translated.name != english.name
    assert not missing_characters("".join(texts(translated)))


def test_translation_goes_by_meaning():
    assert decks.annex("fr").cards[9].motif(6).text == "fou"
    assert decks.annex("fr_CA").cards[26].motif(1).text == "source"
    assert decks.annex("de").cards[26].motif(1).text == "Quelle"
    assert decks.annex("tlh") == decks.annex()


def test_a_card_typed_over_ours_needs_no_other_change(tmp_path):
    edited = tmp_path / "motif_cards.yaml"
    source = built_in.ANNEX_FILE.read_text(encoding="utf-8")
    source = source.replace("- anchor", "- gargoyle").replace("- windmill", "- cat")
    edited.write_text(source.replace("hint: water", "hint: of a mattress"), encoding="utf-8")
    cards = built_in.built_in_deck(edited, "fr").cards
    assert [motif.text for motif in cards[12].motifs[:3]] == ["gargoyle", "chat", "brosse à dents"]
    assert cards[26].motif(1) == Motif("spring", "of a mattress")


@pytest.mark.parametrize("language", ["en", *TRANSLATED])
def test_the_family_filter_swaps_the_same_motifs_in_every_language(language):
    plain, gentle = decks.annex(language), decks.family_friendly(decks.annex(language), language)
    rows = zip(texts(decks.annex()), texts(plain), texts(gentle), strict=True)
    assert [english for english, before, after in rows if before != after] == [
        "tobacco", "gallows", "rifle", "dagger", "brawl", "cannon", "pistol", "pipe",
    ]  # fmt: skip
    assert repeats(gentle) == repeats(plain)
    assert decks.family_friendly(decks.easy_deck(language), language) == decks.easy_deck(language)


def test_printed_only_keeps_numbers_and_spares_other_decks():
    assert [
        card.number for card in decks.prepare([decks.annex()], printed_only=True).cards
    ] == PRINTED
    assert decks.prepare([decks.easy_deck()], printed_only=True) == decks.easy_deck()


def test_decks_shuffled_together_are_renumbered_and_keep_their_keys():
    annex, easy = decks.annex(), decks.easy_deck()
    assert decks.shuffle_together([annex]) is annex
    both = decks.shuffle_together([easy, annex])
    assert both.name == "Easy cards + Standard cards"
    originals = easy.cards + annex.cards
    assert both.cards == tuple(
        replace(card, number=number, label=None) for number, card in enumerate(originals, 1)
    )
