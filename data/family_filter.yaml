# The family filter. These lists are model-written; change them to suit your family.
#
# avoid    A motif with one of these words in it is swapped out, in any deck. Capitals, accents
#          and a final s make no difference. All languages share the list, so leave out a word
#          that is harmless in another one (German "Gift" is an English present).
# allow    Harmless phrases that contain such a word.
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
]

allow: [
  water pistol, glue gun, bullet train, bath bomb, pipe cleaner, pipe organ, organ pipe, drain pipe,
  water pipe, half-pipe, pan pipe, root beer, poison ivy,
  pistolet à eau, pistolet à colle, canon à neige,
  pez espada, pistola de agua, bomba de agua, bomba de aire, pelea de almohadas,
]

spares: [
  daisy, birdhouse, raspberry, roller skate, tree house, paper boat, harmonica, bracelet, hamster,
  greenhouse, pancake, donkey, lantern, calculator, sponge, goat, helmet, drawer,
]
