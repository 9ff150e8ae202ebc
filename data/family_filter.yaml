# The family filter. These lists are model-written; change them to suit your family.
#
# avoid    A motif with one of these words in it is swapped out, in any deck. Capitals, accents
#          and a final s make no difference. All languages share the list, so a word that is
#          harmless in another one belongs under "only in".
# allow    Harmless phrases that contain such a word.
# only in  More of both, for when the game's cards are in that language: a Dutch "beer" is a bear.
# spares   What is put in its place. The files in translations/ translate these too.

format: 1

avoid: [
  # English
  gallows, noose, guillotine, electric chair, torture, murder, corpse, coffin, brawl, poison,
  weapon, gun, handgun, shotgun, rifle, pistol, revolver, bullet, cannon, cannonball, bomb,
  grenade launcher, hand grenade, missile, torpedo, bazooka, dynamite, dagger, sword, sabre, spear,
  bayonet, crossbow, machete,
  tobacco, cigarette, cigar, pipe, ashtray, vape, cannabis, cocaine,
  alcohol, beer, wine, whisky, whiskey, vodka,
  # French
  potence, gibet, pendu, chaise électrique, meurtre, cadavre, cercueil, bagarre,
  arme à feu, fusil, carabine, pistolet, mitraillette, mitrailleuse, canon, bombe, torpille,
  poignard, dague, épée, baïonnette, arbalète,
  tabac, cigare, cendrier, alcool, bière, vin,
  # German
  Galgen, Folter, Mord, Leiche, Sarg, Schlägerei,
  Waffe, Waffen, Gewehr, Maschinengewehr, Pistole, Pistolen, Kanone, Kanonen, Bomben, Handgranate,
  Panzer, Dynamit, Dolch, Schwert, Säbel, Speer, Armbrust,
  Tabak, Tabakpfeife, Zigarette, Zigaretten, Zigarre, Aschenbecher,
  Alkohol, Bier, Wein, Schnaps, Wodka,
  # Spanish
  horca, guillotina, tortura, asesinato, cadáver, ataúd, pelea, veneno,
  arma, escopeta, pistola, ametralladora, bomba, misil, dinamita, puñal, daga, espada, ballesta,
  tabaco, cigarrillo, cigarro, pipa, cenicero, cerveza, vino,
  # Italian
  patibolo, ghigliottina, sedia elettrica, omicidio, cadavere, rissa, veleno,
  armi, fucile, fucili, mitragliatrice, proiettile, cannone, pugnale, sciabola, balestra,
  tabacco, sigaretta, sigarette, sigaro, posacenere, alcol, birra,
  # Portuguese
  guilhotina, cadeira elétrica, assassinato, caixão, briga,
  espingarda, fuzil, metralhadora, canhão, míssil, dinamite, punhal, adaga,
  cachimbo, charuto, cinzeiro, cerveja, vinho, cachaça,
  # Dutch
  galg, marteling, moord, lijk, doodskist, vechtpartij, vergif,
  wapen, geweer, pistool, kanon, handgranaat, dynamiet, dolk, zwaard, kruisboog,
  tabakspijp, sigaret, sigaretten, sigaar, asbak, wijn, jenever,
  # Polish
  szubienica, gilotyna, tortury, morderstwo, zwłoki, trumna, bójka, trucizna,
  karabin, strzelba, rewolwer, sztylet, miecz, szabla, włócznia, kusza,
  tytoń, fajka, papieros, papierosy, cygaro, popielniczka, piwo, wino,
  # Swedish
  giljotin, tortyr, likkista, slagsmål,
  vapen, gevär, kulspruta, handgranat, svärd, spjut, armborst,
  tobak, tobakspipa, cigarett, cigaretter, cigarr, askkopp, snus, brännvin,
  # Turkish
  darağacı, giyotin, işkence, cinayet, ceset, tabut, kavga, zehir,
  silah, tüfek, tabanca, mermi, savaş topu, el bombası, dinamit, hançer, kılıç, mızrak,
  tütün, pipo, sigara, nargile, küllük, alkol, içki, bira, şarap,
  # Ukrainian
  шибениця, гільйотина, тортури, вбивство, труна, бійка, отрута,
  зброя, рушниця, гвинтівка, пістолет, кулемет, гармата, динаміт, кинджал, шабля,
  тютюн, цигарка, цигарки, попільничка, горілка,
  # Russian
  виселица, гильотина, пытка, убийство, труп, гроб, драка, яд,
  оружие, ружьё, винтовка, пистолет, револьвер, пулемёт, пуля, пушка, бомба, граната, динамит,
  кинжал, меч, сабля, копьё, арбалет,
  табак, курительная трубка, сигарета, сигареты, сигара, пепельница, алкоголь, пиво, вино, водка,
]

allow: [
  water pistol, glue gun, bullet train, bath bomb, pipe cleaner, pipe organ, organ pipe, drain pipe,
  water pipe, half-pipe, pan pipe, root beer, poison ivy,
  pistolet à eau, pistolet à colle, canon à neige,
  pez espada, pistola de agua, bomba de agua, bomba de aire, pelea de almohadas,
  pesce spada, pistola ad acqua, peixe-espada, pistola de água, pistola d'água, bomba de ar,
  ryba miecz, pistolet na wodę, kılıç balığı, su tabancası, риба-меч, меч-риба, водяний пістолет,
  рыба-меч, меч-рыба, водяной пистолет,
]

only in:
  it: {avoid: [forca, spada, bara]}
  pt: {avoid: [forca], allow: [pipa]}
  nl: {avoid: [bom, pijp, kogel], allow: [beer]}
  pl: {avoid: [broń, armata]}
  sv: {avoid: [galge, öl, sprit]}
  tr: {avoid: [rakı, füze], allow: [tabak, gün, arma]}
  uk: {avoid: [люлька, спис]}

spares: [
  daisy, birdhouse, raspberry, roller skate, tree house, paper boat, harmonica, bracelet, hamster,
  greenhouse, pancake, donkey, lantern, calculator, sponge, goat, helmet, drawer,
]
