"""What the family filter swaps out of a family's own lists, and what it leaves."""

import pytest

from talking_stones import decks
from talking_stones.decks.family import is_family_friendly
from talking_stones.decks.languages import built_in_motifs, in_language
from talking_stones.decks.motifs import deal
from talking_stones.rules.cards import Deck, Motif
from talking_stones.text.i18n import card_languages

ADULT = {
    "en": "grenade, heroin, drugs, sex, suicide, rum, Machine-Guns, AK-47, orgies, hangmen, "
    "glass of wine, water pistol and rifle, gu\u00adn, murderer, pirate's sword",
    "fr": "épées, epee, l'alcool, fusils, héroïne, préservatifs, chaises électriques, cadavres",
    "de": "Schwerter, Gewehre, Särge, Saebel, Maschinenpistolen, Atombombe, Bierkrug, Drogen",
    "es": "fusiles, cañones, condones, ataúdes, drogas, cervezas, suicidio, puñales",
    "it": "fucili, pistole, droghe, sigarette, cadaveri, carri armati, sesso, birre",
    "pt": "canhões, fuzis, punhais, maconha, caixões, cachaça, suicídio, mísseis",
    "nl": "geweren, pistolen, zwaarden, kanonnen, biertje, zelfmoord, sigaren, condooms",
    "pl": "armata, armaty, miecze, BROŃ, narkotyki, kieliszek wódki, samobójstwo, czołgi",
    "sv": "galge, pistoler, självmord, droger, kanoner, cigaretter, likkistor, knark",
    "tr": "SİLAH, KILIÇ, kılıçlar, tüfekler, RAKI, uyuşturucu, av tüfeği, intihar",
    "uk": "гармати, рушниці, наркотики, пляшка горілки, самогубство, мечі, бомби",
    "ru": "РУЖЬЕ, ружья, пушки, наркотики, бутылка водки, самоубийство, мечи, гранаты",
}
HARMLESS = {
    "en": "swordfish, water pistols, burgundy, Sussex, drumstick, heroine, ginger ale, gift, "
    "killer whale, shooting star, tug of war, cockpit, grapes, spade, sabre-toothed tiger",
    "fr": "grenade, château de sable, fusée, armée, pistolet à eau, drap, grappe de raisin",
    "de": "Schwertfisch, Wasserpistolen, Schwein, Öl, Granatapfel, Arme, Stab, Barbier, weinen",
    "es": "pez espada, margarita, armario, nudo, cono, bombero, hora, bombilla, granada",
    "it": "pesce spada, armadio, barbiere, cono, tetti, bombola, porro",
    "pt": "pipa, bala, borracha, boia, peixe-espada, bombeiro, bom dia",
    "nl": "beer, zwaardvis, waterpistool, bomen, bron, wild zwijn, droger",
    "pl": "droga, granat, ryba miecz, rak, kot, strop, winogrona",
    "sv": "rum, spade, ficklampa, slut, svärdfisk, killing, vattenpistol",
    "tr": "tabak, gün batımı, KILIÇ BALIĞI, seksek, seksen, su tabancası, arma",
    "uk": "риба-меч, виноград, героїні, водяний пістолет, мечеть",
    "ru": "рыба-меч, воин, гранат, виноград, люлька, мечта, ромашка",
}


def texts(deck):
    return [motif.text for card in deck.cards for motif in card.motifs]


def own(*words):
    return Deck("Ours", deal(map(Motif, words)))


@pytest.mark.parametrize("language", card_languages())
def test_adult_words_are_caught_in_their_own_language_and_in_an_english_game(language):
    motifs = list(map(Motif, ADULT[language].split(", ")))
    assert [m.text for m in motifs if is_family_friendly(m, language)] == []
    assert [m.text for m in motifs if is_family_friendly(m)] == []


@pytest.mark.parametrize("language", card_languages())
def test_harmless_words_stay(language):
    words = HARMLESS[language].split(", ")
    assert [word for word in words if not is_family_friendly(Motif(word), language)] == []


def test_a_hint_or_another_name_is_enough():
    assert not is_family_friendly(Motif("shot", hint="of vodka"))
    assert not is_family_friendly(Motif("blade", also="sword"))
    assert is_family_friendly(Motif("shot", hint="a photo"))


@pytest.mark.parametrize("language", card_languages())
def test_a_built_in_motif_fares_alike_in_every_language(language):
    for english in built_in_motifs().values():
        assert is_family_friendly(in_language(english, language)) == is_family_friendly(english)


def test_a_spare_is_one_that_the_deck_lacks():
    deck = own("guns", "epee", "swordfish", "water pistol", "daisy", "burgundy")
    assert texts(decks.family_friendly(deck)) == ["birdhouse", "raspberry", *texts(deck)[2:]]


@pytest.mark.parametrize(
    ("words", "game", "swapped"),
    [
        ("beer hond kat vis huis bier", "en", ["bier"]),
        ("beer dog fish house tree gift", "nl", ["beer"]),
        ("beer dog fish house tree gift", "de", ["beer"]),
        ("Gift Hund Katze Fisch Haus Öl", "en", ["Gift"]),
        ("beer Ada Ben Cy Di Ed", "en", ["beer"]),
    ],
)
def test_a_list_is_judged_in_its_own_language_whatever_the_game_s(words, game, swapped):
    kept = texts(decks.family_friendly(own(*words.split()), game))
    assert [word for word in words.split() if word not in kept] == swapped
