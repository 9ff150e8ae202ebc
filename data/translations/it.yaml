# The built-in cards in Italian, model-translated by meaning.
#
# On the left is the English motif, with its hint in brackets if it has one. On the right is the
# translation: just the word, or {text: ..., hint: ..., also: ...}. A motif that is not listed
# stays in English.

format: 1

names:
  Standard cards: Carte classiche
  Easy cards: Carte facili

motifs:
  accordion: fisarmonica
  acorn: ghianda
  Africa: Africa
  alarm: allarme
  alarm clock: sveglia
  ambulance: ambulanza
  anchor: {text: ancora, hint: della nave}
  angel: angelo
  ant: formica
  antenna: antenna
  apple: mela
  apron: grembiule
  aquarium: acquario
  arm: braccio
  arrow: freccia
  astronaut: astronauta
  aubergine: melanzana
  Australia: Australia
  baby: {text: neonato, also: bebè}
  baby bottle: biberon
  backpack: zaino
  bag: borsa
  bald head: {text: testa pelata, also: calvo}
  ball: {text: palla, also: pallone}
  ballerina: ballerina
  balloon: palloncino
  banana: banana
  barrel: {text: botte, hint: di legno, also: barile}
  basket: {text: cestino, hint: di vimini, also: cesto}
  basketball hoop: canestro
  bat (the animal): pipistrello
  bath: {text: vasca da bagno, also: vasca}
  beak: becco
  bear: orso
  beard: barba
  beaver: castoro
  bed: letto
  bee: ape
  beehive: alveare
  bell: campana
  belt: cintura
  bench: panchina
  big wheel: ruota panoramica
  bike: {text: bicicletta, also: bici}
  bin: {text: bidone della spazzatura, also: pattumiera}
  binoculars: binocolo
  bird: {text: uccellino, also: uccello}
  birdhouse: casetta per uccelli
  bishop (fou, the chess piece): {text: alfiere, hint: negli scacchi}
  boat: {text: barca, also: nave}
  bone: osso
  book: libro
  boomerang: boomerang
  boot: stivale
  bottle: bottiglia
  bow tie: {text: papillon, also: farfallino}
  bowl: {text: ciotola, also: scodella}
  box: scatola
  bracelet: braccialetto
  brain: cervello
  brawl: rissa
  bread: pane
  brick: mattone
  bridge: ponte
  broccoli: broccolo
  broom: scopa
  bucket: {text: secchio, also: secchiello}
  bull: toro
  bunk bed: letto a castello
  bus: {text: autobus, also: pullman}
  bus stop: {text: fermata dell’autobus, also: fermata}
  butterfly: farfalla
  button: bottone
  buttonhole: {text: asola, also: occhiello}
  cable car: funivia
  cactus: cactus
  cake: torta
  calculator: calcolatrice
  camera: {text: macchina fotografica, also: fotocamera}
  campfire: falò
  candle: candela
  candyfloss: zucchero filato
  cannon: cannone
  canoe: canoa
  car: {text: macchina, also: auto}
  caravan: {text: roulotte, also: camper}
  carriage: carrozza
  carrot: carota
  castle: castello
  cat: gatto
  catalogue: catalogo
  caterpillar: bruco
  cave: {text: grotta, also: caverna}
  centipede: {text: centopiedi, also: millepiedi}
  chain: catena
  chair: sedia
  chameleon: camaleonte
  chandelier: lampadario
  cheese: formaggio
  cheese grater: grattugia
  cherry: ciliegia
  chessboard: scacchiera
  Christmas tree: albero di Natale
  church: chiesa
  church candle: cero
  circle: cerchio
  clock: orologio
  clothes peg: {text: molletta, hint: per il bucato}
  cloud: nuvola
  clown: {text: pagliaccio, also: clown}
  coat hanger: {text: gruccia, hint: per i vestiti, also: appendiabiti}
  coconut: {text: noce di cocco, also: cocco}
  comb: pettine
  comet: cometa
  compass: bussola
  computer: computer
  conductor: direttore d’orchestra
  corn on the cob: {text: pannocchia, also: mais}
  cow: mucca
  crab: granchio
  crane (on a building site): {text: gru, hint: del cantiere}
  crocodile: coccodrillo
  croissant: {text: cornetto, hint: da mangiare, also: croissant}
  crossroads: incrocio
  crow: {text: corvo, also: cornacchia}
  crown: corona
  cuckoo clock: orologio a cucù
  cup: tazza
  cupcake: {text: cupcake, also: muffin}
  dachshund: bassotto
  dagger: pugnale
  daisy: {text: margherita, hint: il fiore}
  dandelion: {text: soffione, hint: il fiore, also: dente di leone}
  deckchair: {text: sdraio, also: sedia a sdraio}
  devil: diavolo
  diamond: diamante
  digger: {text: ruspa, also: escavatore}
  dinosaur: dinosauro
  diver: {text: sub, also: sommozzatore}
  dog: cane
  doll: bambola
  dolphin: delfino
  domino: domino
  donkey: asino
  door: porta
  doughnut: {text: ciambella, hint: il dolce}
  dragon: drago
  dragonfly: libellula
  drawbridge: ponte levatoio
  drawer: cassetto
  dress: {text: vestito, hint: da donna}
  dromedary: {text: dromedario, also: cammello}
  drop: goccia
  drum: tamburo
  duck: {text: papera, also: anatra}
  dumbbell: {text: manubrio, hint: da palestra, also: peso}
  dummy (for a baby): ciuccio
  dustpan: {text: paletta, hint: per la polvere}
  eagle: aquila
  ear: orecchio
  egg: uovo
  Eiffel Tower: Torre Eiffel
  elastic band: elastico
  elephant: elefante
  envelope: {text: busta, hint: da lettera}
  escalator: scala mobile
  eye: occhio
  eyebrow: sopracciglio
  eyelash: ciglia
  face: {text: faccia, also: viso}
  fan (held in the hand): ventaglio
  feather: piuma
  fence: {text: staccionata, also: recinto}
  finger: dito
  fire: fuoco
  fire engine: {text: camion dei pompieri, also: autopompa}
  fire extinguisher: estintore
  firefly: lucciola
  fireplace: {text: camino, also: caminetto}
  fish: pesce
  fishing rod: canna da pesca
  flag: bandiera
  flamingo: fenicottero
  flip-flop: infradito
  flower: fiore
  flowerpot: {text: vaso per piante, also: vaso}
  flute: flauto
  flying saucer: {text: disco volante, also: ufo}
  foot: piede
  footprint: {text: impronta, hint: del piede, also: orma}
  forest: {text: bosco, also: foresta}
  fork: forchetta
  forklift: {text: muletto, also: carrello elevatore}
  fountain: fontana
  four-leaf clover: quadrifoglio
  fox: volpe
  fried egg: {text: uovo fritto, also: uovo al tegamino}
  frog: rana
  funnel: imbuto
  gallows: {text: forca, hint: il patibolo, also: patibolo}
  garden hose: {text: tubo dell’acqua, hint: in giardino, also: canna dell’acqua}
  ghost: fantasma
  giraffe: giraffa
  glasses: occhiali
  globe: mappamondo
  glove: guanto
  goal: porta da calcio
  goat: capra
  gorilla: gorilla
  grape: uva
  grass: erba
  grasshopper: cavalletta
  greenhouse: serra
  guitar: chitarra
  hair: capelli
  hairdryer: {text: phon, also: asciugacapelli}
  hamburger: hamburger
  hammer: martello
  hammock: amaca
  hamster: criceto
  hand: mano
  harmonica: armonica
  harp: arpa
  hat: cappello
  headphones: cuffie
  heart: cuore
  hedgehog: {text: riccio, hint: l’animale}
  helicopter: elicottero
  helmet: casco
  hen: gallina
  high heel: {text: scarpa col tacco, also: tacco}
  hinge: cardine
  hippopotamus: ippopotamo
  hook: {text: amo, hint: da pesca, also: gancio}
  hopscotch: gioco della campana
  horse: cavallo
  horseshoe: ferro di cavallo
  hot dog: hot dog
  hot-air balloon: mongolfiera
  hourglass: clessidra
  house: casa
  hummingbird: colibrì
  ice cream: gelato
  ice skate: pattino da ghiaccio
  iceberg: iceberg
  icicle: {text: ghiacciolo, hint: pende dal tetto}
  igloo: {text: igloo, also: iglù}
  intestine: intestino
  iron (for clothes): ferro da stiro
  island: isola
  Italy: Italia
  jellyfish: medusa
  jigsaw piece: {text: pezzo di puzzle, also: puzzle}
  jug: {text: brocca, also: caraffa}
  juggler: giocoliere
  juicer: spremiagrumi
  kangaroo: canguro
  kennel: cuccia
  kettle: bollitore
  key: chiave
  king: re
  kite: aquilone
  knight: cavaliere
  koala: koala
  labyrinth: labirinto
  ladder: scala a pioli
  ladle: mestolo
  ladybird: coccinella
  lamp: lampada
  lampshade: paralume
  lantern: lanterna
  lasso: {text: lazo, also: lasso}
  lawnmower: {text: tosaerba, also: tagliaerba}
  leaf: foglia
  leg: gamba
  lemon: limone
  lid: coperchio
  lifebuoy: salvagente
  light bulb: lampadina
  lighthouse: {text: faro, hint: sul mare}
  lightning: {text: fulmine, also: lampo}
  lion: leone
  lizard: lucertola
  llama: {text: lama, hint: l’animale}
  lobster: {text: aragosta, also: astice}
  locomotive: locomotiva
  lollipop: lecca-lecca
  loudspeaker: {text: altoparlante, also: cassa}
  magic wand: bacchetta magica
  magnet: {text: calamita, also: magnete}
  magnifying glass: {text: lente d’ingrandimento, also: lente}
  mammoth: mammut
  mandarin: mandarino
  meatball: polpetta
  medal: medaglia
  mermaid: {text: sirena, hint: del mare}
  merry-go-round: giostra
  microphone: microfono
  microscope: microscopio
  mirror: specchio
  mole (the animal): talpa
  monkey: scimmia
  monster: mostro
  moon: luna
  mosquito: zanzara
  motorbike: {text: moto, also: motocicletta}
  mountain: montagna
  mouse: {text: topo, also: topolino}
  moustache: baffi
  mouth: bocca
  mushroom: fungo
  mussel: cozza
  mustard: senape
  nail (for a hammer): chiodo
  necklace: collana
  needle: ago
  nest: nido
  nose: naso
  nutcracker: schiaccianoci
  oar: remo
  octopus: {text: polpo, also: piovra}
  onion: cipolla
  ostrich: struzzo
  owl: {text: gufo, also: civetta}
  padlock: lucchetto
  paint palette: tavolozza
  paintbrush: pennello
  painting: {text: quadro, also: dipinto}
  palm tree: palma
  pan: padella
  pancake: {text: pancake, also: frittella}
  panda: panda
  paper boat: barchetta di carta
  paper clip: graffetta
  paper plane: {text: aeroplanino di carta, also: aereo di carta}
  parachute: paracadute
  parcel: pacco
  parrot: pappagallo
  pea pod: {text: baccello di piselli, also: baccello}
  peacock: pavone
  peanut: {text: nocciolina, also: arachide}
  pear: pera
  pelican: pellicano
  pencil: matita
  penguin: pinguino
  percolator: {text: caffettiera, also: moka}
  pharaoh: faraone
  phone: telefono
  piano: {text: pianoforte, also: piano}
  pig: maiale
  piggy bank: salvadanaio
  pillow: cuscino
  pine cone: pigna
  pineapple: ananas
  Pinocchio: Pinocchio
  pipe: pipa
  pirate: pirata
  pistol: pistola
  pizza: pizza
  plait: treccia
  plane: {text: aereo, also: aeroplano}
  plate: piatto
  pliers: {text: pinza, also: tenaglia}
  plug (electric): {text: spina, hint: elettrica}
  pram: {text: carrozzina, also: passeggino}
  prawn: {text: gambero, also: gamberetto}
  present: regalo
  pretzel: {text: pretzel, also: brezel}
  puddle: pozzanghera
  pumpkin: zucca
  puppet: {text: marionetta, also: burattino}
  purée: {text: purè, also: purea}
  pyramid: piramide
  rabbit: coniglio
  racket: racchetta
  radio: radio
  raft: zattera
  rail: {text: binari, also: rotaia}
  rain: pioggia
  rainbow: arcobaleno
  rake: rastrello
  raspberry: lampone
  rat: ratto
  rhinoceros: rinoceronte
  ribs: costole
  rifle: fucile
  ring: anello
  river: fiume
  road: strada
  robot: robot
  rocket: razzo
  rocking horse: cavallo a dondolo
  roller coaster: montagne russe
  roller skate: pattino a rotelle
  rolling pin: mattarello
  roof: tetto
  rooster: gallo
  roundabout (on a road): {text: rotonda, hint: stradale, also: rotatoria}
  ruler (for measuring): righello
  safety pin: spilla da balia
  sailboat: barca a vela
  salt: sale
  sandcastle: castello di sabbia
  sandwich: {text: panino, also: tramezzino}
  satellite: satellite
  Saturn: Saturno
  sausage: salsiccia
  saw: {text: sega, hint: l’attrezzo}
  saxophone: sassofono
  scales: bilancia
  scarecrow: spaventapasseri
  scarf: sciarpa
  sceptre: scettro
  scissors: forbici
  scooter: monopattino
  scorpion: scorpione
  screwdriver: cacciavite
  scythe: falce
  seagull: gabbiano
  seahorse: cavalluccio marino
  seal (the animal): foca
  see-saw: {text: altalena a bilico, also: dondolo}
  sewer: fogna
  sewing machine: macchina da cucire
  shark: squalo
  sheep: pecora
  shelf: {text: mensola, also: scaffale}
  shell: conchiglia
  shield: scudo
  shoe: scarpa
  shopping trolley: {text: carrello della spesa, also: carrello}
  shower: doccia
  shutter: {text: persiana, hint: della finestra}
  signpost: {text: cartello stradale, also: cartello}
  skateboard: skateboard
  skeleton: scheletro
  ski: sci
  skipping rope: {text: corda per saltare, also: corda}
  skull: teschio
  skyscraper: grattacielo
  sledge: {text: slitta, also: slittino}
  slide: scivolo
  slipper: {text: pantofola, also: ciabatta}
  sloth: bradipo
  snail: {text: lumaca, also: chiocciola}
  snake: serpente
  snorkel: boccaglio
  snow: neve
  snowflake: fiocco di neve
  snowman: pupazzo di neve
  soap: {text: sapone, also: saponetta}
  sock: {text: calzino, also: calza}
  sofa: divano
  spade: {text: pala, also: vanga}
  spaghetti: spaghetti
  sphinx: sfinge
  spider: ragno
  spider's web: ragnatela
  spinning top: trottola
  sponge: spugna
  spoon: cucchiaio
  spring (water): {text: sorgente, hint: d’acqua}
  springboard: {text: trampolino, hint: per i tuffi}
  square: quadrato
  squirrel: scoiattolo
  stag: cervo
  stairs: {text: scale, hint: con i gradini, also: scala}
  stalagmite: stalagmite
  star: stella
  starfish: stella marina
  statue: statua
  Statue of Liberty: Statua della Libertà
  steering wheel: volante
  stethoscope: stetoscopio
  stool: sgabello
  stork: cicogna
  strawberry: fragola
  street lamp: lampione
  submarine: {text: sottomarino, also: sommergibile}
  sugar: zucchero
  suitcase: valigia
  sun: sole
  sundial: meridiana
  sunflower: girasole
  surfboard: tavola da surf
  swan: cigno
  sweet: caramella
  swimming pool: piscina
  swing: altalena
  swordfish: pesce spada
  T-shirt: maglietta
  table: tavolo
  tablet: tablet
  tadpole: girino
  tambourine: tamburello
  tap: rubinetto
  target: bersaglio
  teapot: teiera
  teddy bear: orsacchiotto
  telescope: {text: telescopio, also: cannocchiale}
  television: {text: televisione, also: tv}
  tent: {text: tenda, hint: da campeggio}
  test tube: provetta
  thermometer: termometro
  tie (to wear): cravatta
  toaster: tostapane
  tobacco: tabacco
  toe: {text: dito del piede, also: alluce}
  toilet: {text: gabinetto, also: water}
  tomato: pomodoro
  tongue: {text: lingua, hint: in bocca}
  tooth: dente
  toothbrush: {text: spazzolino, also: spazzolino da denti}
  top hat: {text: cilindro, hint: il cappello, also: cappello a cilindro}
  torch: {text: torcia, hint: elettrica}
  tornado: {text: tornado, also: tromba d’aria}
  totem: totem
  toucan: tucano
  tower: torre
  tractor: trattore
  traffic light: semaforo
  train: treno
  tram: tram
  trampoline: tappeto elastico
  treasure chest: {text: forziere, also: scrigno}
  treble clef: {text: chiave di violino, also: chiave di sol}
  tree: albero
  tree house: casa sull’albero
  treetop: {text: cima dell’albero, also: chioma}
  triangle: triangolo
  trophy: {text: coppa, hint: il premio, also: trofeo}
  trumpet: tromba
  trunk: tronco
  tulip: tulipano
  tunnel: {text: galleria, hint: sotto la montagna, also: tunnel}
  turban: turbante
  turtle: tartaruga
  umbrella: ombrello
  unicorn: unicorno
  unicycle: monociclo
  valley: valle
  veranda: veranda
  violin: violino
  volcano: vulcano
  waffle: {text: waffle, also: cialda}
  walking stick: {text: bastone, hint: da passeggio}
  wall: muro
  walrus: tricheco
  wardrobe: armadio
  washing line: {text: filo del bucato, also: stendino}
  washing machine: lavatrice
  watch: orologio da polso
  waterfall: cascata
  watering can: {text: annaffiatoio, also: innaffiatoio}
  watermelon: {text: anguria, also: cocomero}
  wave: onda
  well (for water): pozzo
  whale: balena
  wheel: ruota
  wheelbarrow: carriola
  wheelchair: sedia a rotelle
  whisk: {text: frusta, hint: da cucina}
  whistle: fischietto
  wind turbine: {text: pala eolica, also: turbina eolica}
  windmill: {text: mulino a vento, also: mulino}
  window: finestra
  wire fence: {text: rete metallica, also: recinzione}
  witch: strega
  woodpecker: picchio
  worm: {text: verme, also: lombrico}
  xylophone: xilofono
  yo-yo: yo-yo
  zebra crossing: {text: strisce pedonali, also: strisce}
  zip: {text: cerniera, hint: lampo, also: zip}
