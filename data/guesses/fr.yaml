# Typed guesses in French. Every list is model-written. docs/languages.md explains the keys.

format: 1

stemmer: french
plurals: s, x
irregular: {yeux: oeil, aux: al, ails: ail}
letters: {œ: oe}
sounds: {ph: f, eau: o, au: o, qu: k, y: i, th: t, ai: e, ei: e, en: an}
adjectives: after

openers: le, la, les, l', un, une, des, du, de, est-ce que, est-ce, c'est, ce sont, ça serait,
  ce serait, serait-ce, je pense que, je crois que, je pense à, je dirais, je vois, on dirait,
  ça ressemble à, peut-être, peut-être que, euh, ah, oh, alors, sorte de, espèce de, dessin de,
  paire de, tranche de, morceau de, part de, tête de, tête d', assiette de, bol de, brin d', pile de
closers: peut-être, non, je crois, je pense, c'est ça
qualifiers: petit, petite, petits, petites, grand, grande, gros, grosse, joli, jolie, beau, bel,
  belle, vieux, vieil, vieille, long, longue, bébé, deux, trois, mon, ma
links: de, d', du, des, à, au, aux, en, avec, sur, dans, pour, qui, sous
breaks: ou, et, pas, non, ni, mais, sans
others: pomme d'Adam, pomme de douche, chien chaud, souris d'ordinateur, cheval d'arçons,
  lion de mer, œil de bœuf, pied de biche, dent de scie, arbre généalogique, poisson d'avril,
  boîte aux lettres, boîte de nuit, sac de couchage, fer à friser, fer à souder, clé USB,
  clé à molette, clé anglaise, tour de magie, feu d'artifice, ver à soie, langue de chat,
  bouton d'or, queue de cheval, pain d'épices, feuille de papier, table de multiplication,
  chemin de table, bouche d'incendie, lunette des toilettes, ceinture de sécurité

categories:
  animal: un animal
  food: quelque chose qui se mange
  plant: quelque chose qui pousse
  body: une partie du corps
  clothing: quelque chose qu’on porte sur soi
  vehicle: un moyen de transport
  building: une construction
  nature: quelque chose dans la nature
  sky: quelque chose dans le ciel
  home: quelque chose dans la maison
  kitchen: quelque chose dans la cuisine
  tool: un outil
  play: un jeu ou un sport
  music: quelque chose en musique
  person: une personne
  tale: quelque chose dans les contes
  shape: une forme
  place: un lieu sur la carte
  device: une machine ou un appareil
  street: quelque chose en ville
  weapon: quelque chose pour se battre
  container: un contenant
  thing: un objet

kinds:
  animal: animal, bête
  food: nourriture, aliment
  plant: plante
  body: partie du corps
  clothes: vêtement, habit
  vehicle: véhicule
  building: bâtiment
  tool: outil
  toy: jouet
  instrument: instrument, instrument de musique
  person: personne, homme, femme, fille, bonhomme
  shape: forme
  place: carte, territoire
  device: machine
  arms: arme
  insect: insecte, bestiole
  fruit: fruit
  berry: baie
  vegetable: légume
  nut: noix
  furniture: meuble
  jewellery: bijou
  planet: planète
  truck: camion
  light: lumière

relatives:
  wolf: loup
  tiger: tigre, léopard, panthère, lynx
  zebra: zèbre
  moose: antilope, gazelle
  otter: loutre, blaireau, raton laveur, cochon d'Inde
  goose: oie, dindon
  pigeon: pigeon, colombe, héron, vautour
  fly: mouche, guêpe, scarabée
  slug: limace, anguille
  peach: pêche, prune, abricot
  potato: pomme de terre, patate, ail, chou-fleur, concombre, radis
  biscuit: biscuit, tarte
  rose: rose, coquelicot
  bush: buisson, haie
  sword: épée, lance, arc
  axe: hache, perceuse, vis
  knife: couteau
  glass: verre, vase
  pen: stylo, feutre
  skirt: jupe, pull, manteau, veste
  queen: reine, prince, princesse
  fairy: fée, sorcier, extraterrestre, vampire
  pawn: pion, pièce d'échecs
  cello: violoncelle, banjo, contrebasse
  trombone: clarinette, cor
  sea: mer, océan, lac, eau

names:
  accordion: bandonéon, piano à bretelles
  acorn: gland de chêne
  africa: continent africain, carte de l'Afrique
  alarm: sirène, gyrophare, alerte, signal d'alarme
  alarm-clock: réveille-matin, réveil-matin, cadran
  ambulance: samu, camion du samu
  anchor: ancre marine
  angel: angelot, chérubin
  ant: fourmi ouvrière
  antenna: antenne télé, antenne râteau
  apple: pomme rouge
  apron: tablier de cuisine
  aquarium: bocal, bocal à poisson
  arm: avant-bras
  arrow: fléchette
  astronaut: cosmonaute, spationaute
  australia: carte de l'Australie
  baby: nourrisson, nouveau-né, poupon, bambin
  baby-bottle: bibi, bib
  backpack: cartable, sac d'école, sac de randonnée
  bag: sac à main, cabas, sacoche, sachet
  bald-head: chauve, calvitie, homme chauve, tête chauve, crâne rasé
  ball: ballon, ballon de foot, baballe, boule
  ballerina: danseuse étoile, danseuse classique, ballet, danseur
  balloon: ballon de baudruche, baudruche, balloune
  barrel: baril, fût, barrique, tonnelet
  basket: corbeille
  basketball-hoop: panier, panier de basketball, basket, basketball
  bat-the-animal: pipistrelle, roussette
  bath: bain
  beak: bec d'oiseau
  bear: ourson, ourse, grizzly, nounours
  beard: barbu, barbiche, homme barbu
  bed: plumard, pieu
  bee: bourdon
  beehive: nid d'abeilles, rucher
  bell: clochette, sonnette
  belt: ceinturon
  bench: banquette
  big-wheel: roue panoramique
  bike: bicyclette, VTT, bécane, biclou, bicycle
  bin: corbeille, corbeille à papier, boîte à ordures
  binoculars: paire de jumelles
  bird: oisillon, moineau, piaf, rouge-gorge, poussin, mésange
  birdhouse: cabane à oiseaux, maison à oiseaux, maison d'oiseau
  bishop-fou-the-chess-piece: fou d'échecs
  boat: barque, navire, canot, chaloupe, embarcation
  bone: nonos
  book: bouquin, roman
  boot: bottine, bottillon
  bottle: flacon
  bow-tie: nœud pap, nœud
  bowl: saladier, écuelle, coupelle, jatte
  box: carton, caisse
  bracelet: gourmette
  brain: cervelle
  brawl: combat, baston, bataille, rixe, dispute, boxe
  bread: miche, baguette
  brick: parpaing, Lego
  bridge: viaduc, passerelle
  broccoli: brocolis
  broom: balayette
  bucket: chaudière
  bull: bœuf, buffle
  bunk-bed: lit à étage, lit mezzanine
  bus: autobus, car, autocar
  bus-stop: abribus, arrêt, arrêt d'autobus, station de bus
  buttonhole: trou de bouton
  cable-car: télécabine, œufs, remontée mécanique
  cactus: cactée
  cake: pièce montée
  calculator: calculette
  camera: caméra, appareil photographique, appareil
  campfire: feu, feu de bois, feu de joie, bûcher
  candle: chandelle, cierge, bougeoir
  candyfloss: barbapapa
  cannon: bombarde
  canoe: kayak, canot, pirogue, canoë-kayak
  car: auto, automobile, bagnole, char, tuture, caisse
  caravan: roulotte, camping-car
  carriage: calèche, diligence, fiacre
  castle: château fort, forteresse, palais, fort
  cat: chaton, chatte, minou, matou, minet
  catalogue: brochure, magazine, prospectus
  cave: caverne, antre
  centipede: scolopendre
  chain: chaînette, maillons
  chair: siège, fauteuil
  chandelier: chandelier, suspension
  cheese: gruyère, emmental, frometon
  cheese-grater: râpe, râpe à gruyère
  cherry: griotte, bigarreau
  chessboard: échecs, jeu d'échecs, damier, plateau d'échecs
  christmas-tree: sapin, arbre de Noël
  church: chapelle, cathédrale
  church-candle: bougie, bougie d'église, chandelle
  circle: disque, anneau
  clock: pendule, cadran
  clothes-peg: épingle à linge, pince, pincette
  cloud: cumulus, nuée
  clown: bouffon, auguste
  coat-hanger: portemanteau
  coconut: coco
  comet: étoile filante, météore, météorite, astéroïde
  computer: ordi, PC, portable
  conductor: maestro, chef de chœur
  corn-on-the-cob: maïs, épi, blé d'Inde
  cow: veau, génisse, meuh-meuh
  crab: tourteau
  crocodile: croco, alligator, caïman
  crossroads: croisement, intersection
  crow: corneille
  crown: diadème
  cuckoo-clock: coucou, horloge à coucou, horloge coucou
  cup: mug, gobelet
  cupcake: muffin, petit gâteau
  dachshund: chien saucisse, basset
  dagger: dague, couteau
  daisy: pâquerette
  dandelion: dent-de-lion
  deckchair: chaise de plage, chilienne, bain de soleil
  devil: démon, Satan, diablotin, Lucifer
  diamond: pierre précieuse, joyau, gemme, brillant
  digger: excavatrice, tractopelle, pelle mécanique, excavateur, pelle
  dinosaur: dino, diplodocus, brontosaure, brachiosaure
  diver: plongeuse, plongée, homme-grenouille, scaphandrier
  dog: chiot, toutou, chienne, clébard, cabot
  doll: poupon, Barbie
  dolphin: marsouin
  donkey: ânon, baudet, bourricot, mulet, mule, ânesse, bourrique
  door: portière
  doughnut: doughnut, beigne
  dragonfly: demoiselle
  drawbridge: pont basculant
  drawer: commode
  dromedary: chameau
  drop: gouttelette, larme
  drum: caisse claire, tam-tam, batterie
  duck: caneton, cane, coin-coin
  dumbbell: poids
  dummy-for-a-baby: sucette, tototte, suce, totote, lolette
  dustpan: pelle, pelle et balayette, ramasse-poussière, pelle à ordures, porte-poussière
  eagle: pygargue, faucon, aiglon
  egg: coco
  eiffel-tower: Eiffel, dame de fer
  elastic-band: caoutchouc, chouchou
  elephant: éléphanteau, éléphante
  envelope: lettre, courrier
  escalator: escalier mécanique, escalateur
  eyelash: faux cils
  face: tête, figure, frimousse, face
  fence: palissade
  finger: index
  fire: flamme, incendie
  fire-engine: voiture de pompiers, pompiers, camion d'incendie
  firefly: ver luisant, mouche à feu
  fireplace: foyer, âtre, feu de cheminée
  fish: poisson rouge, poiscaille
  fishing-rod: canne, pêche, ligne
  flag: fanion, étendard, bannière, pavillon
  flamingo: flamant, flamand rose
  flip-flop: claquette, sandale, gougoune, nu-pieds, savate
  flower: fleurette, marguerite, pâquerette
  flowerpot: pot, plante en pot, jardinière, pot à fleurs
  flute: pipeau, fifre, flûtiau
  flying-saucer: ovni, soucoupe, vaisseau spatial
  foot: peton
  footprint: empreinte, trace de pas, trace de pied, pas
  forest: bois, sapins, arbres
  forklift: fenwick, élévateur, transpalette, monte-charge
  fountain: jet d'eau
  four-leaf-clover: trèfle, trèfle à 4 feuilles
  fox: renarde, renardeau, goupil
  fried-egg: œuf sur le plat, œuf frit, œuf miroir
  frog: crapaud, rainette
  gallows: gibet, pendu, échafaud
  garden-hose: tuyau, boyau, boyau d'arrosage
  ghost: spectre, revenant, esprit
  giraffe: girafon
  glasses: binocles, bésicles, lorgnon
  globe: Terre, mappemonde, monde, planète Terre
  glove: moufle, mitaine
  goal: cage, cage de foot, filet, goal
  goat: bouc, biquette, chevreau, bique
  gorilla: King Kong
  grape: grappe, grappe de raisin
  grass: gazon, pelouse, brins d'herbe
  grasshopper: criquet, grillon
  guitar: gratte, ukulélé
  hair: chevelure, coiffure, perruque
  hairdryer: séchoir, séchoir à cheveux, fœhn
  hamburger: burger, cheeseburger
  hammer: maillet, masse
  hamster: roue de hamster
  hand: paume, menotte
  harp: lyre
  hat: galurin, borsalino, panama
  headphones: casque, écouteurs
  hedgehog: porc-épic
  helicopter: hélico
  hen: poulet, poulette, cocotte
  high-heel: escarpin, chaussure à talon, talon, talon haut
  hinge: gond, paumelle, penture
  hippopotamus: hippo
  hook: hameçon
  horse: poney, jument, dada, poulain, étalon, canasson
  hot-air-balloon: ballon, aérostat, ballon à air chaud
  house: maisonnette, chaumière, pavillon, baraque
  hummingbird: oiseau-mouche
  ice-cream: cornet, cornet de glace, crème glacée
  ice-skate: patin
  icicle: stalactite, glaçon
  igloo: iglou
  intestine: boyaux, tripes, côlon, entrailles
  iron-for-clothes: fer
  island: îlot
  italy: carte de l'Italie
  jigsaw-piece: puzzle, morceau de puzzle, casse-tête
  jug: pichet, carafe, broc, pot à eau
  juggler: jongleuse, jonglage, jongler
  juicer: presse-citron, presse-orange, presse-fruits
  kangaroo: wallaby
  kennel: cabane à chien, maison du chien
  key: clef
  king: monarque, souverain, empereur
  knight: paladin
  labyrinth: dédale
  ladder: escabeau
  ladybird: bête à bon Dieu
  lamp: lampadaire, luminaire
  lantern: lampion, fanal, lampe tempête
  leg: guibole, gambette
  lemon: lime
  lifebuoy: bouée
  lightning: foudre
  lion: lionne, lionceau
  lizard: gecko, salamandre, iguane
  llama: alpaga
  lobster: langouste, écrevisse, langoustine
  locomotive: loco, train, train à vapeur
  lollipop: suçon, chupa chups
  loudspeaker: enceinte, baffle
  magic-wand: baguette, baguette de fée
  magnifying-glass: verre grossissant
  mammoth: mastodonte
  mandarin: clémentine, orange
  meatball: boulette de viande
  mermaid: Ariel
  merry-go-round: carrousel, chevaux de bois
  mirror: glace
  monkey: chimpanzé, macaque, guenon, ouistiti
  monster: cyclope, ogre
  moon: croissant de lune, demi-lune
  mosquito: maringouin, moucheron
  motorbike: motocyclette, mobylette, bécane
  mountain: mont, sommet, pic, chaîne de montagnes
  mouse: souriceau, mulot
  moustache: bacchantes
  mouth: lèvres, sourire
  mushroom: amanite, cèpe
  mussel: coquille de moule
  nail-for-a-hammer: pointe
  necklace: pendentif, chaîne
  needle: fil et aiguille
  nose: pif, tarin
  nutcracker: casse-noisettes
  oar: pagaie, aviron
  onion: ognon, échalote
  ostrich: émeu
  paint-palette: palette, palette de peinture
  paintbrush: brosse
  painting: peinture, toile, cadre
  palm-tree: cocotier
  pan: poêlon, casserole
  pancake: pancake, galette
  paper-boat: bateau de papier, bateau origami
  paper-clip: attache-trombone
  paper-plane: avion de papier
  parachute: parachutiste, parachutisme
  parcel: paquet, carton
  parrot: ara, perruche, cacatoès
  pea-pod: petits pois, cosse, gousse, pois
  peanut: arachide, cacahouète, pinotte
  pencil: crayon à papier
  percolator: cafetière, cafetière italienne, moka
  pharaoh: Toutânkhamon, Ramsès
  phone: portable, tél, bigophone, smartphone
  piano: clavier, touches de piano, synthé
  pig: porc, truie, porcelet, goret, cochonnet
  piggy-bank: cochon tirelire
  pillow: coussin
  pine-cone: pigne, cône de pin, cocotte, pive
  pipe: bouffarde
  pirate: corsaire, flibustier
  pistol: revolver, flingue, arme à feu
  plane: aéroplane, jet
  plate: plat, couvert
  pliers: tenaille
  plug-electric: prise, fiche, fiche électrique, prise de courant
  pram: poussette, carrosse
  prawn: gambas
  present: paquet cadeau, présent
  pretzel: pretzel
  puddle: mare
  pumpkin: potiron, courge, potimarron
  puppet: pantin
  puree: compote, bouillie
  rabbit: lièvre, lapereau, lapine, lapinou
  radio: poste de radio, transistor, poste
  rail: voie ferrée, chemin de fer, voie
  rain: averse, nuage de pluie, il pleut
  raspberry: mûre
  rat: surmulot
  rhinoceros: rhino
  ribs: cage thoracique, thorax
  rifle: carabine
  ring: alliance, solitaire
  river: fleuve, ruisseau, cours d'eau
  road: rue, autoroute, chemin, chaussée
  robot: androïde, automate
  rocket: vaisseau spatial, navette spatiale, missile
  rocking-horse: cheval de bois
  roller-coaster: grand huit, grand 8
  roller-skate: roller, patin
  rolling-pin: rouleau, rouleau à pâte
  roof: toiture
  rooster: cocorico
  roundabout-on-a-road: giratoire, carrefour giratoire
  ruler-for-measuring: double décimètre, réglette, latte
  safety-pin: épingle de sûreté, épingle, épingle de nourrice
  sailboat: bateau à voile
  salt: salière
  sandwich: casse-croûte, croque-monsieur
  satellite: spoutnik, station spatiale
  saturn: planète Saturne, planète à anneaux
  sausage: saucisson, merguez, boudin, chipolata, knacki
  saw: égoïne
  saxophone: saxo, sax
  scarf: foulard, cache-nez, cache-col
  sceptre: bâton royal
  scissors: paire de ciseaux
  scooter: patinette, trott
  scythe: faucille
  seagull: goéland
  seahorse: cheval de mer
  seal-the-animal: otarie
  see-saw: bascule, tape-cul, trébuchet
  sewer: bouche d'égout, canalisation
  shark: squale
  sheep: brebis, agneau, bélier
  shelf: bibliothèque, rayonnage, tablette
  shell: coquille, coquille Saint-Jacques, coque
  shield: écu, blason, écusson
  shoe: basket, soulier, tennis, godasse
  shopping-trolley: chariot, caddy, panier d'épicerie
  shower: pommeau de douche, douchette
  shutter: persienne, contrevent
  signpost: panneau, poteau indicateur, pancarte, panneau de direction
  skateboard: skate, planche de skate
  skeleton: ossature
  skipping-rope: corde, saut à la corde, corde à danser
  skyscraper: building, immeuble, tour
  sledge: traîneau
  slide: glissoire, glissade
  slipper: chausson, charentaise, mule, savate
  sloth: aï
  snail: colimaçon, limaçon
  snake: vipère, couleuvre, cobra, python, boa
  snorkel: masque et tuba, masque de plongée
  snow: il neige, chute de neige, flocons
  snowflake: flocon, cristal de neige
  snowman: Olaf
  soap: savonnette
  sock: socquette, bas
  sofa: sofa, divan, banquette, canap
  spaghetti: pâtes, nouilles
  sphinx: sphynx
  spider: mygale, tarentule
  spider-s-web: toile
  spoon: cuiller
  square: quadrilatère, rectangle
  stag: renne, daim, chevreuil, élan
  stairs: marches
  starfish: astérie
  statue: sculpture, monument, statuette
  statue-of-liberty: Liberté
  street-lamp: lampe de rue, bec de gaz
  submarine: submersible
  sugar: morceau de sucre
  suitcase: bagage, mallette, valoche
  sundial: horloge solaire
  surfboard: surf, planche
  sweet: friandise, sucrerie, papillote, confiserie, caramel
  swimming-pool: bassin
  swing: escarpolette, portique
  swordfish: marlin, poisson-épée
  t-shirt: t-shirt, maillot, chandail
  table: bureau
  tablet: iPad
  tadpole: bébé grenouille
  tambourine: tambour de basque
  teddy-bear: ourson, doudou, peluche, ours
  telescope: longue-vue, lunette astronomique, lunette
  television: télé, TV, téléviseur, téloche
  tent: tipi, canadienne
  test-tube: tube à essai, fiole
  toaster: toaster, toasteur
  tobacco: cigarette, feuille de tabac
  toe: doigt de pied
  toilet: WC, cuvette, cabinets, chiottes, vécés
  tooth: molaire, quenotte
  top-hat: chapeau haut-de-forme, chapeau de magicien, chapeau claque
  torch: torche, lampe torche
  tornado: cyclone, tourbillon, ouragan, trombe
  totem: mât totémique
  tower: donjon, tourelle
  traffic-light: feu, feu de circulation, feu de signalisation, feu vert
  train: tchou-tchou, locomotive
  tram: tram
  trampoline: trampo
  treasure-chest: coffre, trésor, malle
  treble-clef: clef de sol, clé de musique
  tree: chêne, pommier
  tree-house: cabane, cabane perchée, cabane dans les arbres, maison dans l'arbre
  treetop: houppier, feuillage, canopée, sommet de l'arbre
  trumpet: clairon, cornet
  trunk: souche
  tunnel: souterrain
  umbrella: ombrelle, parasol, pébroque
  unicycle: unicycle
  valley: val, vallon
  veranda: terrasse, porche
  violin: crincrin, alto
  volcano: éruption
  waffle: gaufrette
  walking-stick: bâton, bâton de marche
  wall: muraille, muret
  wardrobe: placard, penderie, garde-robe
  washing-line: fil à linge, étendoir, linge, étendage
  washing-machine: lave-linge, laveuse
  watch: montre-bracelet
  waterfall: chute d'eau, chute, cataracte
  watermelon: melon d'eau, melon
  wave: tsunami, déferlante, houle
  whale: cachalot, baleineau
  wheel: pneu
  wheelchair: chaise roulante
  whisk: batteur
  wind-turbine: turbine
  windmill: moulin
  window: vitre, carreau
  wire-fence: barbelé, fil barbelé, fil de fer barbelé, clôture
  woodpecker: pic-vert, pic épeiche, pic-bois
  worm: ver, lombric, asticot, vermisseau
  xylophone: métallophone, marimba
  zebra-crossing: passage clouté, passage pour piétons, passage protégé
  zip: zip, fermeture, fermeture à glissière, braguette, tirette
