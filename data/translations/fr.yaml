# The built-in cards in French, model-translated by meaning.
#
# On the left is the English motif, with its hint in brackets if it has one. On the right is the
# translation: just the word, or {text: ..., hint: ..., also: ...}. A motif that is not listed
# stays in English.

format: 1

names:
  Standard cards: Cartes classiques
  Easy cards: Cartes faciles

motifs:
  accordion: accordéon
  acorn: gland
  Africa: Afrique
  alarm: alarme
  alarm clock: réveil
  ambulance: ambulance
  anchor: ancre
  angel: ange
  ant: fourmi
  antenna: antenne
  apple: pomme
  apron: tablier
  aquarium: aquarium
  arm: bras
  arrow: flèche
  astronaut: astronaute
  aubergine: aubergine
  Australia: Australie
  baby: bébé
  baby bottle: biberon
  backpack: sac à dos
  bag: sac
  bald head: crâne chauve
  ball: balle
  ballerina: {text: danseuse, also: ballerine}
  balloon: ballon
  banana: banane
  barrel: tonneau
  basket: panier
  basketball hoop: panier de basket
  bat (the animal): chauve-souris
  bath: baignoire
  beak: bec
  bear: ours
  beard: barbe
  beaver: castor
  bed: lit
  bee: abeille
  beehive: ruche
  bell: cloche
  belt: ceinture
  bench: banc
  big wheel: grande roue
  bike: vélo
  bin: poubelle
  binoculars: {text: jumelles, hint: pour voir loin}
  bird: oiseau
  birdhouse: nichoir
  bishop (fou, the chess piece): {text: fou, hint: aux échecs}
  boat: bateau
  bone: os
  book: livre
  boomerang: boomerang
  boot: botte
  bottle: bouteille
  bow tie: nœud papillon
  bowl: bol
  box: boîte
  bracelet: bracelet
  brain: cerveau
  brawl: bagarre
  bread: pain
  brick: brique
  bridge: pont
  broccoli: brocoli
  broom: balai
  bucket: seau
  bull: taureau
  bunk bed: lits superposés
  bus: bus
  bus stop: arrêt de bus
  butterfly: papillon
  button: bouton
  buttonhole: boutonnière
  cable car: téléphérique
  cactus: cactus
  cake: gâteau
  calculator: calculatrice
  camera: appareil photo
  campfire: feu de camp
  candle: bougie
  candyfloss: barbe à papa
  cannon: canon
  canoe: canoë
  car: voiture
  caravan: caravane
  carriage: carrosse
  carrot: carotte
  castle: château
  cat: chat
  catalogue: catalogue
  caterpillar: chenille
  cave: grotte
  centipede: mille-pattes
  chain: chaîne
  chair: chaise
  chameleon: caméléon
  chandelier: lustre
  cheese: fromage
  cheese grater: râpe à fromage
  cherry: cerise
  chessboard: échiquier
  Christmas tree: sapin de Noël
  church: église
  church candle: cierge
  circle: {text: rond, also: cercle}
  clock: horloge
  clothes peg: pince à linge
  cloud: nuage
  clown: clown
  coat hanger: cintre
  coconut: noix de coco
  comb: peigne
  comet: comète
  compass: {text: boussole, also: compas}
  computer: ordinateur
  conductor: chef d’orchestre
  corn on the cob: épi de maïs
  cow: vache
  crab: crabe
  crane (on a building site): {text: grue, hint: de chantier}
  crocodile: crocodile
  croissant: {text: croissant, hint: à manger}
  crossroads: carrefour
  crow: corbeau
  crown: couronne
  cuckoo clock: pendule à coucou
  cup: tasse
  cupcake: cupcake
  dachshund: teckel
  dagger: poignard
  daisy: marguerite
  dandelion: pissenlit
  deckchair: {text: chaise longue, also: transat}
  devil: diable
  diamond: diamant
  digger: pelleteuse
  dinosaur: dinosaure
  diver: plongeur
  dog: chien
  doll: poupée
  dolphin: dauphin
  domino: domino
  donkey: âne
  door: porte
  doughnut: {text: donut, also: beignet}
  dragon: dragon
  dragonfly: libellule
  drawbridge: pont-levis
  drawer: tiroir
  dress: robe
  dromedary: dromadaire
  drop: goutte
  drum: tambour
  duck: canard
  dumbbell: haltère
  dummy (for a baby): tétine
  dustpan: pelle à poussière
  eagle: aigle
  ear: oreille
  egg: œuf
  Eiffel Tower: tour Eiffel
  elastic band: élastique
  elephant: éléphant
  envelope: enveloppe
  escalator: {text: escalator, also: escalier roulant}
  eye: œil
  eyebrow: sourcil
  eyelash: cil
  face: visage
  fan (held in the hand): éventail
  feather: plume
  fence: {text: barrière, also: clôture}
  finger: doigt
  fire: feu
  fire engine: camion de pompiers
  fire extinguisher: extincteur
  firefly: luciole
  fireplace: cheminée
  fish: poisson
  fishing rod: canne à pêche
  flag: drapeau
  flamingo: flamant rose
  flip-flop: tong
  flower: fleur
  flowerpot: pot de fleurs
  flute: flûte
  flying saucer: soucoupe volante
  foot: pied
  footprint: empreinte de pas
  forest: forêt
  fork: fourchette
  forklift: chariot élévateur
  fountain: fontaine
  four-leaf clover: trèfle à quatre feuilles
  fox: renard
  fried egg: œuf au plat
  frog: grenouille
  funnel: entonnoir
  gallows: potence
  garden hose: tuyau d’arrosage
  ghost: fantôme
  giraffe: girafe
  glasses: lunettes
  globe: globe
  glove: gant
  goal: {text: but, hint: au football}
  goat: chèvre
  gorilla: gorille
  grape: raisin
  grass: herbe
  grasshopper: sauterelle
  greenhouse: serre
  guitar: guitare
  hair: cheveux
  hairdryer: sèche-cheveux
  hamburger: hamburger
  hammer: marteau
  hammock: hamac
  hamster: hamster
  hand: main
  harmonica: harmonica
  harp: harpe
  hat: chapeau
  headphones: casque audio
  heart: cœur
  hedgehog: hérisson
  helicopter: hélicoptère
  helmet: casque
  hen: poule
  high heel: talon aiguille
  hinge: charnière
  hippopotamus: hippopotame
  hook: crochet
  hopscotch: marelle
  horse: cheval
  horseshoe: fer à cheval
  hot dog: hot-dog
  hot-air balloon: montgolfière
  hourglass: sablier
  house: maison
  hummingbird: colibri
  ice cream: {text: glace, hint: à manger}
  ice skate: patin à glace
  iceberg: iceberg
  icicle: stalactite de glace
  igloo: igloo
  intestine: intestin
  iron (for clothes): fer à repasser
  island: île
  Italy: Italie
  jellyfish: méduse
  jigsaw piece: pièce de puzzle
  jug: cruche
  juggler: jongleur
  juicer: presse-agrumes
  kangaroo: kangourou
  kennel: niche
  kettle: bouilloire
  key: clé
  king: roi
  kite: cerf-volant
  knight: chevalier
  koala: koala
  labyrinth: labyrinthe
  ladder: échelle
  ladle: louche
  ladybird: coccinelle
  lamp: lampe
  lampshade: abat-jour
  lantern: lanterne
  lasso: lasso
  lawnmower: tondeuse
  leaf: feuille
  leg: jambe
  lemon: citron
  lid: couvercle
  lifebuoy: bouée de sauvetage
  light bulb: ampoule
  lighthouse: phare
  lightning: {text: éclair, hint: dans le ciel}
  lion: lion
  lizard: lézard
  llama: lama
  lobster: homard
  locomotive: locomotive
  lollipop: sucette
  loudspeaker: haut-parleur
  magic wand: baguette magique
  magnet: aimant
  magnifying glass: loupe
  mammoth: mammouth
  mandarin: mandarine
  meatball: boulette
  medal: médaille
  mermaid: {text: sirène, hint: de la mer}
  merry-go-round: manège
  microphone: {text: micro, also: microphone}
  microscope: microscope
  mirror: miroir
  mole (the animal): taupe
  monkey: singe
  monster: monstre
  moon: lune
  mosquito: moustique
  motorbike: moto
  mountain: montagne
  mouse: souris
  moustache: moustache
  mouth: bouche
  mushroom: champignon
  mussel: {text: moule, hint: le coquillage}
  mustard: moutarde
  nail (for a hammer): clou
  necklace: collier
  needle: aiguille
  nest: nid
  nose: nez
  nutcracker: {text: casse-noix, also: casse-noisette}
  oar: rame
  octopus: {text: pieuvre, also: poulpe}
  onion: oignon
  ostrich: autruche
  owl: {text: hibou, also: chouette}
  padlock: cadenas
  paint palette: palette de peintre
  paintbrush: pinceau
  painting: {text: tableau, hint: une peinture}
  palm tree: palmier
  pan: poêle
  pancake: crêpe
  panda: panda
  paper boat: bateau en papier
  paper clip: {text: trombone, hint: pour le papier}
  paper plane: avion en papier
  parachute: parachute
  parcel: colis
  parrot: perroquet
  pea pod: cosse de petits pois
  peacock: paon
  peanut: cacahuète
  pear: poire
  pelican: pélican
  pencil: crayon
  penguin: {text: pingouin, also: manchot}
  percolator: percolateur
  pharaoh: pharaon
  phone: téléphone
  piano: piano
  pig: cochon
  piggy bank: tirelire
  pillow: oreiller
  pine cone: pomme de pin
  pineapple: ananas
  Pinocchio: Pinocchio
  pipe: pipe
  pirate: pirate
  pistol: pistolet
  pizza: pizza
  plait: {text: tresse, also: natte}
  plane: avion
  plate: assiette
  pliers: {text: pince, hint: l’outil}
  plug (electric): prise électrique
  pram: landau
  prawn: crevette
  present: cadeau
  pretzel: bretzel
  puddle: flaque
  pumpkin: citrouille
  puppet: marionnette
  purée: purée
  pyramid: pyramide
  rabbit: lapin
  racket: raquette
  radio: radio
  raft: radeau
  rail: rail
  rain: pluie
  rainbow: arc-en-ciel
  rake: râteau
  raspberry: framboise
  rat: rat
  rhinoceros: rhinocéros
  ribs: {text: côtes, hint: les os}
  rifle: fusil
  ring: {text: bague, also: anneau}
  river: rivière
  road: route
  robot: robot
  rocket: fusée
  rocking horse: cheval à bascule
  roller coaster: montagnes russes
  roller skate: patin à roulettes
  rolling pin: rouleau à pâtisserie
  roof: toit
  rooster: coq
  roundabout (on a road): rond-point
  ruler (for measuring): {text: règle, hint: pour mesurer}
  safety pin: épingle à nourrice
  sailboat: voilier
  salt: sel
  sandcastle: château de sable
  sandwich: sandwich
  satellite: satellite
  Saturn: Saturne
  sausage: saucisse
  saw: scie
  saxophone: saxophone
  scales: balance
  scarecrow: épouvantail
  scarf: écharpe
  sceptre: sceptre
  scissors: ciseaux
  scooter: trottinette
  scorpion: scorpion
  screwdriver: tournevis
  scythe: {text: faux, hint: l’outil}
  seagull: mouette
  seahorse: hippocampe
  seal (the animal): phoque
  see-saw: balançoire à bascule
  sewer: égout
  sewing machine: machine à coudre
  shark: requin
  sheep: mouton
  shelf: étagère
  shell: coquillage
  shield: bouclier
  shoe: chaussure
  shopping trolley: {text: chariot de supermarché, also: caddie}
  shower: douche
  shutter: volet
  signpost: panneau indicateur
  skateboard: {text: skateboard, also: planche à roulettes}
  skeleton: squelette
  ski: ski
  skipping rope: corde à sauter
  skull: {text: tête de mort, also: crâne}
  skyscraper: gratte-ciel
  sledge: luge
  slide: toboggan
  slipper: pantoufle
  sloth: {text: paresseux, hint: l’animal}
  snail: escargot
  snake: serpent
  snorkel: {text: tuba, hint: de plongée}
  snow: neige
  snowflake: flocon de neige
  snowman: bonhomme de neige
  soap: savon
  sock: chaussette
  sofa: canapé
  spade: {text: pelle, also: bêche}
  spaghetti: spaghettis
  sphinx: sphinx
  spider: araignée
  spider's web: toile d’araignée
  spinning top: toupie
  sponge: éponge
  spoon: cuillère
  spring (water): {text: source, hint: d’eau}
  springboard: {text: tremplin, also: plongeoir}
  square: carré
  squirrel: écureuil
  stag: cerf
  stairs: escalier
  stalagmite: stalagmite
  star: étoile
  starfish: étoile de mer
  statue: statue
  Statue of Liberty: statue de la Liberté
  steering wheel: volant
  stethoscope: stéthoscope
  stool: tabouret
  stork: cigogne
  strawberry: fraise
  street lamp: {text: lampadaire, also: réverbère}
  submarine: sous-marin
  sugar: sucre
  suitcase: valise
  sun: soleil
  sundial: cadran solaire
  sunflower: tournesol
  surfboard: planche de surf
  swan: cygne
  sweet: bonbon
  swimming pool: piscine
  swing: balançoire
  swordfish: espadon
  T-shirt: tee-shirt
  table: table
  tablet: tablette
  tadpole: têtard
  tambourine: tambourin
  tap: robinet
  target: cible
  teapot: théière
  teddy bear: {text: ours en peluche, also: nounours}
  telescope: télescope
  television: télévision
  tent: tente
  test tube: éprouvette
  thermometer: thermomètre
  tie (to wear): cravate
  toaster: grille-pain
  tobacco: tabac
  toe: orteil
  toilet: toilettes
  tomato: tomate
  tongue: langue
  tooth: dent
  toothbrush: brosse à dents
  top hat: haut-de-forme
  torch: lampe de poche
  tornado: tornade
  totem: totem
  toucan: toucan
  tower: {text: tour, hint: le bâtiment}
  tractor: tracteur
  traffic light: {text: feu tricolore, also: feu rouge}
  train: train
  tram: tramway
  trampoline: trampoline
  treasure chest: coffre au trésor
  treble clef: clé de sol
  tree: arbre
  tree house: cabane dans un arbre
  treetop: {text: cime, hint: d’un arbre}
  triangle: triangle
  trophy: {text: trophée, also: coupe}
  trumpet: trompette
  trunk: tronc
  tulip: tulipe
  tunnel: tunnel
  turban: turban
  turtle: tortue
  umbrella: parapluie
  unicorn: licorne
  unicycle: monocycle
  valley: vallée
  veranda: véranda
  violin: violon
  volcano: volcan
  waffle: gaufre
  walking stick: canne
  wall: mur
  walrus: {text: morse, hint: l’animal}
  wardrobe: armoire
  washing line: corde à linge
  washing machine: machine à laver
  watch: montre
  waterfall: cascade
  watering can: arrosoir
  watermelon: pastèque
  wave: vague
  well (for water): puits
  whale: baleine
  wheel: roue
  wheelbarrow: brouette
  wheelchair: fauteuil roulant
  whisk: {text: fouet, hint: de cuisine}
  whistle: sifflet
  wind turbine: éolienne
  windmill: moulin à vent
  window: fenêtre
  wire fence: grillage
  witch: sorcière
  woodpecker: {text: pivert, also: pic}
  worm: ver de terre
  xylophone: xylophone
  yo-yo: yo-yo
  zebra crossing: passage piéton
  zip: fermeture éclair
