"""Typed guesses, in every language of the cards."""

from functools import cache

import pytest
from hypothesis import given, seed
from hypothesis import strategies as st
from rapidfuzz import process
from rapidfuzz.distance import OSA

from talking_stones.decks import Judge, Verdict
from talking_stones.decks.built_in import data_file
from talking_stones.decks.guesses.lexicon import GUESSES, lexicon
from talking_stones.decks.languages import built_in_motifs, in_language
from talking_stones.rules.stones import Motif
from talking_stones.text.folding import fold
from talking_stones.text.i18n import card_languages

# Capitals, accents, an article, plurals, a typo and another name, as "guess=motif's id".
RIGHT = {
    "en": "HORSE=horse, puree=puree, the horse=horse, an  apple!=apple, horses=horse, "
    "leaves=leaf, mice=mouse, teeth=tooth, cherries=cherry, boxes=box, buses=bus, shoes=shoe, "
    "tomatoes=tomato, grapes=grape, elephunt=elephant, hrose=horse, umbrela=umbrella, "
    "ladybug=ladybird, icecream=ice-cream, spiders web=spider-s-web, yoyo=yo-yo",
    "fr": "ÉLÉPHANT=elephant, elephant=elephant, l'éléphant=elephant, l’arbre=tree, oeuf=egg, "
    "des chevaux=horse, les yeux=eye, bateaux=boat, hiboux=owl, papilon=butterfly, poulpe=octopus",
    "de": "FUSS=foot, Baer=bear, lowe=lion, der Hund=dog, Hunde=dog, Häuser=house, Äpfel=apple, "
    "Bäume=tree, Katzen=cat, Autos=car, Eier=egg, Elefannt=elephant, Möhre=carrot",
    "es": "ÁRBOL=tree, arbol=tree, arana=spider, el perro=dog, los árboles=tree, peces=fish, "
    "leones=lion, gatos=cat, elefamte=elephant",
    "it": "COLIBRI=hummingbird, l'albero=tree, un'ape=bee, il cane=dog, gatti=cat, case=house, "
    "uova=egg, funghi=mushroom, mucche=cow, occhi=eye, orsi=bear, api=bee, farfala=butterfly, "
    "bici=bike",
    "pt": "MAÇÃ=apple, o cão=dog, leões=lion, pães=bread, flores=flower, anéis=ring, "
    "nuvens=cloud, gatos=cat, borbuleta=butterfly, comboio=train, guarda chuva=umbrella",
    "nl": "IJSJE=ice-cream, pinguin=penguin, het huis=house, huizen=house, bomen=tree, katten=cat, "
    "auto's=car, eieren=egg, schepen=boat, vogels=bird, druiven=grape, olifamt=elephant, poes=cat",
    "pl": "ŻÓŁW=turtle, zolw=turtle, lozko=bed, koty=cat, psy=dog, konie=horse, jabłka=apple, "
    "ryby=fish, domy=house, lwy=lion, zęby=tooth, oczy=eye, samolod=plane, auto=car",
    "sv": "ÄPPLE=apple, apple=apple, en hund=dog, hundar=dog, hunden=dog, blommor=flower, "
    "äpplen=apple, huset=house, böcker=book, möss=mouse, fötter=foot, elefnat=elephant, "
    "nallebjörn=teddy-bear",
    "tr": "İNEK=cow, INEK=cow, BALIK=fish, balik=fish, ISTAKOZ=lobster, italya=italy, agac=tree, "
    "bir kedi=cat, kediler=cat, atlar=horse, AYILAR=bear, kitaplar=book, agaclar=tree, "
    "kelebke=butterfly, volkan=volcano",
    "uk": "ЇЖАК=hedgehog, м'яч=ball, мʼяч=ball, мяч=ball, гудзик=button, коти=cat, коні=horse, "
    "яблука=apple, риби=fish, слони=elephant, очі=eye, столи=table, метелек=butterfly, пес=dog",
    "ru": "ЁЖИК=hedgehog, ежик=hedgehog, самолет=plane, кошки=cat, дома=house, яблоки=apple, "
    "львы=lion, цветы=flower, деревья=tree, уши=ear, слоны=elephant, бабачка=butterfly, кот=cat",
}
# Another motif or its plural, or a word that only contains this one.
NOT_RIGHT = {
    "en": "house=horse, houses=horse, that=hat, rain=train, planet=plane, carpet=car, bat=cat, "
    "horseshoe=horse, seahorse=horse, not a horse=horse, cart=car, the=tree, beard=bear, "
    "bearded=bear, winged=ring, stare=star, boots=boat, chairman=chair, card=car",
    "fr": "chapeau=castle, château=cat, achat=cat, bateau=cake, poule=mussel",
    "de": "Maus=house, Hand=dog, Hunderte=dog, Eis=egg, Eimer=egg, Kirche=cherry, Armee=arm",
    "es": "pato=cat, zapato=duck, casado=house, soldado=sun",
    "it": "pane=dog, cane=bread, casale=house, cappello=hair, solare=sun",
    "pt": "pato=cat, sapato=duck, casaco=house, bolo=ball, bolos=ball",
    "nl": "muis=house, hand=dog, honderd=dog, boot=tree, boten=tree",
    "pl": "kotwica=cat, płot=cat, koza=scythe, domino=house, laska=forest",
    "sv": "lok=onion, lök=locomotive, väg=wave, mus=house, hundra=dog, bil=bee, kort=cow",
    "tr": "ayı=moon, AYI=moon, kare=snow, atkı=horse, kale=pencil, elmas=apple",
    "uk": "кит=cat, кіт=whale, коза=scythe, котлета=cat",
    "ru": "кит=cat, крыша=rat, котлета=cat, домино=house, стул=table, столб=table",
}
FAIR = {
    "en": "tv=television; telly=television; aeroplane=plane; bunny=rabbit; camel=dromedary; "
    "burger=hamburger; racquet=racket; tennis racket=racket; cobweb=spider-s-web; kayak=canoe; "
    "church bell=bell; bar stool=stool; is it a cat?=cat; hmm, maybe a big black cat?=cat; "
    "I think it's a dog=dog; a slice of pizza=pizza; cup of tea=cup; office chair=chair; "
    "maple leaf=leaf; cat's face=cat; house with a red chimney=house; baby elephant=elephant; "
    "a pair of scissors=scissors; sissors=scissors; tenis raquet=racket; bunnies=rabbit; "
    "dinosor=dinosaur; jiraffe=giraffe; hot dogs=hot-dog; a rocket, right?=rocket",
    "fr": "bicyclette=bike; est-ce un chat ?=cat; c'est l'éléphant=elephant; chat noir=cat; "
    "est-ce que c'est une télé=television; raquette de tennis=racket; cloche d'église=bell; "
    "un petit bato=boat; tête d'éléphant=elephant; éléfant=elephant",
    "de": "Rad=bike; Ist das eine Katze?=cat; Holzstuhl=chair; Kirchturmglocke=bell; "
    "Blumenkorb=basket; ein kleiner Hund=dog; Häuschen=house; Fischchen=fish; Farrad=bike",
    "es": "auto=car; ¿es un gato?=cat; gatito=cat; vaquita=cow; creo que es una casita=house; "
    "raqueta de tenis=racket; cabayo=horse; elefante africano=elephant",
    "it": "è un gatto?=cat; gattino=cat; racchetta da tennis=racket; micio=cat",
    "pt": "é um gato?=cat; gatinho=cat; raquete de tênis=racket; neném=baby",
    "nl": "is het een hondje?=dog; kerkklok=bell; appelboom=tree; boompje=tree",
    "sv": "är det en katt?=cat; vovve=dog; trästol=chair",
    "pl": "czy to kot?=cat; kotek=cat; dzwon kościelny=bell; czarny kot=cat",
    "tr": "kedi mi?=cat; kilise çanı=bell; kara kedi=cat",
    "uk": "це кіт?=cat; котик=cat; тенісна ракетка=racket",
    "ru": "это кошка?=cat; котик=cat; теннисная ракетка=racket",
}
UNFAIR = {
    "en": "plant=plane; moose=mouse; towel=tower; hose=horse; is that it?=hat; pineapple=apple; "
    "pine apple=apple; hot dog=dog; a big hot dog=dog; cat dog=dog; cat, dog=dog; cat or dog=cat; "
    "cat dog horse cow=cow; tiger lion=lion; is it a cat? a dog?=dog; cat/dog=cat; sea lion=lion; "
    "guinea pig=pig; dog food=dog; no cat=cat; rocking horse=horse; bird=hummingbird; "
    "paper plant=paper-plane; crowd=crown; snack=snake; wheat=wheel; baseball bat=bat-the-animal; "
    "stalactite=stalagmite; glass=glasses; a plant=plane; green plant=plane",
    "fr": "pomme de terre=apple; poison=fish; chat ou chien=cat; chat chien=cat; pas un chat=cat",
    "de": "Handschuh=shoe; Fingerhut=hat; Seehund=dog; Preis=ice-cream; Hund Katze=cat; "
    "keine Katze=cat; Tasse=bag; Messe=dagger; später=spade; Vogel Katze=cat",
    "es": "perro caliente=dog; pero=dog; gato o perro=cat; caballero=horse; cabello=horse",
    "it": "cavolo=table; gatto o cane=cat",
    "ru": "не кошка=cat; крошка=cat",
}
PADDING = ["a", "is it", "big", ",", "?", "of", "maybe", "'", "mi", "ein", "\0", "_"]


@cache
def judge(*languages):
    return Judge([], languages, languages[0])


def verdict(guess, motif_id, *languages):
    motif = in_language(built_in_motifs()[motif_id], languages[0])
    return judge(*languages).verdict(guess, motif)


def accepted(cases, language, between=", "):
    return {
        case: verdict(*case.split("="), language) is Verdict.RIGHT for case in cases.split(between)
    }


@pytest.mark.parametrize("language", card_languages())
def test_what_is_forgiven(language):
    assert [case for case, right in accepted(RIGHT[language], language).items() if not right] == []


@pytest.mark.parametrize("language", card_languages())
def test_what_is_not(language):
    assert [case for case, right in accepted(NOT_RIGHT[language], language).items() if right] == []


@pytest.mark.parametrize("language", card_languages())
def test_each_name_is_right_for_its_motif_and_not_for_those_most_like_it(language):
    motifs = [in_language(motif, language) for motif in built_in_motifs().values()]
    names = [(name, motif) for motif in motifs for name in (motif.text, motif.also) if name]
    spellings = [fold(name, loose=True) for name, _motif in names]
    confused = set()
    for (name, own), spelling in zip(names, spellings, strict=True):
        assert judge(language).verdict(name, own) is Verdict.RIGHT
        for *_likeness, at in process.extract(spelling, spellings, scorer=OSA.distance, limit=5):
            other = names[at][1]
            shared = fold(name) in map(fold, lexicon(language).names[other.id])
            if not shared and judge(language).verdict(name, other) is Verdict.RIGHT:
                confused.add((name, other.id))
    assert not confused


@pytest.mark.parametrize("language", card_languages())
def test_every_further_name_counts(language):
    names = lexicon(language).names
    refused = [
        (name, motif_id)
        for motif_id in built_in_motifs()
        for name in names[motif_id]
        if verdict(name, motif_id, language) is not Verdict.RIGHT
    ]
    assert not refused


@pytest.mark.parametrize("language", card_languages())
def test_the_further_names_are_of_motifs_that_exist(language):
    with data_file(GUESSES / f"{language}.yaml") as tree:
        assert set(tree.values["names"].values) <= set(built_in_motifs())


@pytest.mark.parametrize(("language", "cases"), FAIR.items())
def test_what_a_master_would_take_aloud_counts(language, cases):
    assert [case for case, right in accepted(cases, language, "; ").items() if not right] == []


@pytest.mark.parametrize(("language", "cases"), UNFAIR.items())
def test_what_is_plainly_something_else_does_not(language, cases):
    assert [case for case, right in accepted(cases, language, "; ").items() if right] == []


@seed(1)
@given(st.text(max_size=60) | st.lists(st.sampled_from(PADDING), max_size=30).map(" ".join))
def test_no_other_text_wins_or_fails(text):
    assert verdict(text, "xylophone", "en", "de", "tr") is not Verdict.RIGHT


@pytest.mark.parametrize(
    ("guess", "motif_id", "expected"),
    [
        ("elepant", "elephant", Verdict.RIGHT),
        ("elefant", "elephant", Verdict.RIGHT),
        ("plant", "plane", Verdict.CLOSE),
        ("clock", "alarm-clock", Verdict.CLOSE),
        ("house", "horse", Verdict.CLOSE),
        ("banana", "horse", Verdict.WRONG),
        ("", "horse", Verdict.WRONG),
        ("?!", "horse", Verdict.WRONG),
    ],
)
def test_a_near_miss_is_close(guess, motif_id, expected):
    assert verdict(guess, motif_id, "en") is expected


def test_a_guess_counts_in_any_language_at_the_table_and_no_other():
    table = ("en", "pl", "tr")
    assert {verdict(word, "cow", *table) for word in ("cows", "krowa", "İNEK")} == {Verdict.RIGHT}
    assert verdict("vache", "cow", *table) is Verdict.WRONG
    assert verdict("kot", "cow", *table) is not Verdict.RIGHT


def test_a_family_s_own_motifs_are_told_apart():
    deck = [Motif("Grandma"), Motif("Grandpa"), Motif("🙂"), Motif("IŞIK", also="lamba")]
    own = Judge(deck, ["pl"], "en")
    assert own.verdict("grandmaa", deck[0]) is Verdict.CLOSE
    assert own.verdict("grandpa", deck[0]) is Verdict.CLOSE
    assert own.verdict("🙂", deck[2]) is Verdict.RIGHT
    assert {own.verdict(word, deck[3]) for word in ("ışık", "Lamba")} == {Verdict.RIGHT}


def test_a_family_s_own_motif_borrows_a_built_in_one_s_names_but_no_typos():
    deck = [Motif("Television"), Motif("plank"), Motif("Paris, France")]
    own = Judge(deck, ["en"], "en")
    assert own.verdict("the telly", deck[0]) is Verdict.RIGHT
    assert own.verdict("blank", deck[1]) is Verdict.CLOSE
    assert own.verdict("is it a plank?", deck[1]) is Verdict.RIGHT
    assert own.verdict("paris france", deck[2]) is Verdict.RIGHT


def own_verdicts(language, cases):
    pairs = (case.split("=") for case in cases.split(", "))
    return {
        Judge([Motif(word)], [language], language).verdict(guess, Motif(word))
        for guess, word in pairs
    }


@pytest.mark.parametrize(
    ("language", "cases"),
    [
        ("en", "Grandpa=Grandma, Iceland=Ireland, Austria=Australia, trial=trail, dessert=desert"),
        (
            "en",
            "flour=floor, meet=meat, Uncle Tim=Uncle Tom, Slovenia=Slovakia, my grandpa=Grandma",
        ),
        ("es", "campaña=campana, campañas=campana, campana=campaña, pena=peña, papá=papa"),
        ("de", "Reise=Reis, Bar=Bär, Küchen=Kuchen, schon=schön, Mädchen=Made, Bürger=Burger"),
        ("fr", "péché=pêche, côté=côte, tache=tâche"),
        ("it", "posti=posta"),
        ("sv", "tag=tåg, sång=säng"),
        ("cs", "byt=bit, páni=pani"),
    ],
)
def test_another_real_word_never_counts(language, cases):
    assert Verdict.RIGHT not in own_verdicts(language, cases)


def test_what_may_be_a_slip_or_another_word_is_close():
    assert own_verdicts("en", "Grandpa=Grandma, Irland=Ireland, fotografer=photographer") == {
        Verdict.CLOSE
    }


@pytest.mark.parametrize(
    ("language", "cases"),
    [
        ("en", "the grandmas=Grandma, creme brulee=crème brûlée, libraries=library, is it Ann=Ann"),
        ("es", "murcielago=murciélago, jardines=jardín, dragon=dragón, campanas=campana"),
        ("de", "Muenchen=München, Vögel=Vogel, Strasse=Straße"),
        ("tr", "ogretmen=öğretmen, okullar=okul"),
    ],
)
def test_a_family_s_own_motif_needs_no_accents_and_may_be_plural(language, cases):
    assert own_verdicts(language, cases) == {Verdict.RIGHT}


def test_a_language_with_no_lists_still_has_its_own_words():
    motif = Motif("kočka")
    assert Judge([motif], ["cs"], "cs").verdict("KOCKA", motif) is Verdict.RIGHT
