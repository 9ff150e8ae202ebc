import pytest

from talking_stones import decks


def ids(deck):
    return [motif.id for card in deck.cards for motif in card.motifs]


@pytest.mark.parametrize("language", ["fr", "de", "es"])
@pytest.mark.parametrize("built_in", [decks.annex, decks.easy_deck])
def test_ids_survive_translation_and_the_family_filter(built_in, language):
    assert ids(built_in(language)) == ids(built_in())
    filtered = ids(decks.family_friendly(built_in(language), language))
    assert filtered == ids(decks.family_friendly(built_in()))
    assert all(filtered)


def test_an_id_names_one_meaning():
    cards = decks.family_friendly(decks.annex()).cards + decks.annex().cards
    meanings = {(m.id, m.text, m.hint) for c in cards + decks.easy_deck().cards for m in c.motifs}
    assert len({meaning[0] for meaning in meanings}) == len(meanings)
    assert {"spring-water", "puree", "bow-tie", "daisy"} <= {meaning[0] for meaning in meanings}
