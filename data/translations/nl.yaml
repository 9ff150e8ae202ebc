# The built-in cards in Dutch, model-translated by meaning.
#
# On the left is the English motif, with its hint in brackets if it has one. On the right is the
# translation: just the word, or {text: ..., hint: ..., also: ...}. A motif that is not listed
# stays in English.

format: 1

names:
  Standard cards: Standaardkaarten
  Easy cards: Makkelijke kaarten

motifs:
  accordion: accordeon
  acorn: {text: eikel, hint: van de eik}
  Africa: Afrika
  alarm: {text: alarm, also: zwaailicht}
  alarm clock: wekker
  ambulance: {text: ambulance, also: ziekenwagen}
  anchor: anker
  angel: engel
  ant: mier
  antenna: antenne
  apple: appel
  apron: schort
  aquarium: aquarium
  arm: {text: arm, hint: lichaamsdeel}
  arrow: pijl
  astronaut: {text: astronaut, also: ruimtevaarder}
  aubergine: aubergine
  Australia: Australië
  baby: baby
  baby bottle: {text: babyfles, also: zuigfles}
  backpack: {text: rugzak, also: rugtas}
  bag: tas
  bald head: {text: kaal hoofd, also: kale kop}
  ball: {text: bal, also: voetbal}
  ballerina: {text: ballerina, also: balletdanseres}
  balloon: ballon
  banana: banaan
  barrel: {text: ton, hint: van hout, also: vat}
  basket: mand
  basketball hoop: {text: basketbalring, also: basket}
  bat (the animal): vleermuis
  bath: {text: bad, also: badkuip}
  beak: snavel
  bear: {text: beer, hint: het dier}
  beard: baard
  beaver: bever
  bed: bed
  bee: {text: bij, hint: het insect}
  beehive: bijenkorf
  bell: {text: bel, hint: die luidt}
  belt: riem
  bench: {text: bankje, hint: in het park}
  big wheel: reuzenrad
  bike: fiets
  bin: {text: prullenbak, also: vuilnisbak}
  binoculars: verrekijker
  bird: vogel
  birdhouse: vogelhuisje
  bishop (fou, the chess piece): {text: loper, hint: bij schaken}
  boat: {text: boot, also: schip}
  bone: {text: bot, hint: van een skelet, also: kluif}
  book: boek
  boomerang: boemerang
  boot: laars
  bottle: fles
  bow tie: {text: vlinderdas, also: strikje}
  bowl: {text: kom, hint: voor soep, also: schaal}
  box: doos
  bracelet: armband
  brain: {text: hersenen, also: brein}
  brawl: {text: vechtpartij, also: gevecht}
  bread: brood
  brick: baksteen
  bridge: brug
  broccoli: broccoli
  broom: bezem
  bucket: emmer
  bull: stier
  bunk bed: stapelbed
  bus: bus
  bus stop: bushalte
  butterfly: vlinder
  button: {text: knoop, hint: aan kleding}
  buttonhole: knoopsgat
  cable car: kabelbaan
  cactus: cactus
  cake: taart
  calculator: rekenmachine
  camera: {text: camera, also: fototoestel}
  campfire: kampvuur
  candle: kaars
  candyfloss: suikerspin
  cannon: kanon
  canoe: kano
  car: auto
  caravan: caravan
  carriage: koets
  carrot: {text: wortel, hint: de groente}
  castle: kasteel
  cat: {text: kat, also: poes}
  catalogue: catalogus
  caterpillar: rups
  cave: grot
  centipede: duizendpoot
  chain: {text: ketting, hint: met schakels}
  chair: stoel
  chameleon: kameleon
  chandelier: kroonluchter
  cheese: kaas
  cheese grater: {text: rasp, also: kaasrasp}
  cherry: kers
  chessboard: schaakbord
  Christmas tree: kerstboom
  church: kerk
  church candle: {text: kerkkaars, also: altaarkaars}
  circle: {text: cirkel, also: rondje}
  clock: klok
  clothes peg: {text: wasknijper, also: knijper}
  cloud: wolk
  clown: clown
  coat hanger: {text: kleerhanger, also: kledinghanger}
  coconut: kokosnoot
  comb: kam
  comet: komeet
  compass: kompas
  computer: computer
  conductor: dirigent
  corn on the cob: {text: maïskolf, also: maïs}
  cow: koe
  crab: krab
  crane (on a building site): hijskraan
  crocodile: krokodil
  croissant: croissant
  crossroads: kruispunt
  crow: kraai
  crown: kroon
  cuckoo clock: koekoeksklok
  cup: {text: kopje, also: kop}
  cupcake: {text: cupcake, also: muffin}
  dachshund: teckel
  dagger: dolk
  daisy: madeliefje
  dandelion: paardenbloem
  deckchair: {text: strandstoel, also: ligstoel}
  devil: duivel
  diamond: diamant
  digger: graafmachine
  dinosaur: {text: dinosaurus, also: dino}
  diver: duiker
  dog: hond
  doll: pop
  dolphin: dolfijn
  domino: {text: dominosteen, also: domino}
  donkey: {text: ezel, hint: het dier}
  door: deur
  doughnut: donut
  dragon: draak
  dragonfly: libel
  drawbridge: ophaalbrug
  drawer: {text: lade, also: la}
  dress: jurk
  dromedary: {text: dromedaris, also: kameel}
  drop: druppel
  drum: trommel
  duck: eend
  dumbbell: halter
  dummy (for a baby): {text: speen, also: fopspeen}
  dustpan: {text: stoffer en blik, also: blik}
  eagle: {text: adelaar, also: arend}
  ear: oor
  egg: ei
  Eiffel Tower: Eiffeltoren
  elastic band: {text: elastiekje, also: elastiek}
  elephant: olifant
  envelope: envelop
  escalator: roltrap
  eye: oog
  eyebrow: wenkbrauw
  eyelash: wimper
  face: gezicht
  fan (held in the hand): waaier
  feather: {text: veer, hint: van een vogel, also: veertje}
  fence: {text: hek, also: schutting}
  finger: vinger
  fire: vuur
  fire engine: {text: brandweerauto, also: brandweerwagen}
  fire extinguisher: brandblusser
  firefly: {text: vuurvliegje, also: glimworm}
  fireplace: {text: open haard, also: haard}
  fish: vis
  fishing rod: hengel
  flag: vlag
  flamingo: flamingo
  flip-flop: {text: teenslipper, also: slipper}
  flower: bloem
  flowerpot: bloempot
  flute: {text: fluit, also: blokfluit}
  flying saucer: {text: vliegende schotel, also: ufo}
  foot: voet
  footprint: voetafdruk
  forest: bos
  fork: vork
  forklift: {text: heftruck, also: vorkheftruck}
  fountain: fontein
  four-leaf clover: {text: klavertjevier, also: klavertje}
  fox: vos
  fried egg: {text: spiegelei, also: gebakken ei}
  frog: kikker
  funnel: trechter
  gallows: galg
  garden hose: tuinslang
  ghost: {text: spook, also: geest}
  giraffe: {text: giraf, also: giraffe}
  glasses: bril
  globe: {text: wereldbol, also: globe}
  glove: handschoen
  goal: {text: doel, hint: bij voetbal, also: goal}
  goat: geit
  gorilla: gorilla
  grape: {text: druif, also: druiventros}
  grass: gras
  grasshopper: sprinkhaan
  greenhouse: {text: kas, hint: voor planten, also: broeikas}
  guitar: gitaar
  hair: {text: haar, hint: op je hoofd}
  hairdryer: {text: föhn, also: haardroger}
  hamburger: hamburger
  hammer: hamer
  hammock: hangmat
  hamster: hamster
  hand: hand
  harmonica: mondharmonica
  harp: harp
  hat: hoed
  headphones: koptelefoon
  heart: {text: hart, also: hartje}
  hedgehog: egel
  helicopter: helikopter
  helmet: helm
  hen: kip
  high heel: {text: hoge hak, also: naaldhak}
  hinge: scharnier
  hippopotamus: nijlpaard
  hook: {text: haak, also: vishaak}
  hopscotch: {text: hinkelbaan, also: hinkelen}
  horse: paard
  horseshoe: hoefijzer
  hot dog: hotdog
  hot-air balloon: luchtballon
  hourglass: zandloper
  house: huis
  hummingbird: kolibrie
  ice cream: {text: ijsje, also: ijs}
  ice skate: schaats
  iceberg: ijsberg
  icicle: ijspegel
  igloo: iglo
  intestine: darm
  iron (for clothes): strijkijzer
  island: eiland
  Italy: Italië
  jellyfish: kwal
  jigsaw piece: {text: puzzelstukje, also: puzzelstuk}
  jug: {text: kan, hint: om te schenken, also: karaf}
  juggler: jongleur
  juicer: {text: citruspers, also: sinaasappelpers}
  kangaroo: kangoeroe
  kennel: hondenhok
  kettle: {text: fluitketel, also: waterkoker}
  key: sleutel
  king: koning
  kite: vlieger
  knight: ridder
  koala: koala
  labyrinth: {text: doolhof, also: labyrint}
  ladder: ladder
  ladle: {text: soeplepel, also: pollepel}
  ladybird: lieveheersbeestje
  lamp: lamp
  lampshade: lampenkap
  lantern: lantaarn
  lasso: lasso
  lawnmower: grasmaaier
  leaf: {text: blad, hint: van een boom, also: blaadje}
  leg: been
  lemon: citroen
  lid: deksel
  lifebuoy: reddingsboei
  light bulb: gloeilamp
  lighthouse: vuurtoren
  lightning: bliksem
  lion: leeuw
  lizard: hagedis
  llama: lama
  lobster: kreeft
  locomotive: locomotief
  lollipop: lolly
  loudspeaker: {text: luidspreker, also: speaker}
  magic wand: {text: toverstaf, also: toverstokje}
  magnet: magneet
  magnifying glass: {text: vergrootglas, also: loep}
  mammoth: mammoet
  mandarin: mandarijn
  meatball: gehaktbal
  medal: medaille
  mermaid: zeemeermin
  merry-go-round: {text: draaimolen, also: carrousel}
  microphone: microfoon
  microscope: microscoop
  mirror: spiegel
  mole (the animal): mol
  monkey: aap
  monster: monster
  moon: maan
  mosquito: mug
  motorbike: {text: motor, hint: om op te rijden, also: motorfiets}
  mountain: berg
  mouse: muis
  moustache: snor
  mouth: mond
  mushroom: paddenstoel
  mussel: mossel
  mustard: mosterd
  nail (for a hammer): spijker
  necklace: halsketting
  needle: naald
  nest: nest
  nose: neus
  nutcracker: notenkraker
  oar: {text: roeispaan, also: peddel}
  octopus: {text: octopus, also: inktvis}
  onion: ui
  ostrich: struisvogel
  owl: uil
  padlock: {text: hangslot, also: slot}
  paint palette: {text: schilderspalet, also: palet}
  paintbrush: {text: kwast, also: penseel}
  painting: schilderij
  palm tree: {text: palmboom, also: palm}
  pan: {text: koekenpan, also: pan}
  pancake: pannenkoek
  panda: panda
  paper boat: papieren bootje
  paper clip: paperclip
  paper plane: papieren vliegtuigje
  parachute: parachute
  parcel: {text: pakket, also: pakketje}
  parrot: papegaai
  pea pod: {text: erwtenpeul, also: peul}
  peacock: pauw
  peanut: pinda
  pear: peer
  pelican: pelikaan
  pencil: potlood
  penguin: pinguïn
  percolator: {text: koffiepot, also: percolator}
  pharaoh: farao
  phone: telefoon
  piano: piano
  pig: varken
  piggy bank: {text: spaarvarken, also: spaarpot}
  pillow: {text: kussen, hint: op bed}
  pine cone: dennenappel
  pineapple: ananas
  Pinocchio: Pinokkio
  pipe: {text: tabakspijp, also: pijp}
  pirate: {text: piraat, also: zeerover}
  pistol: pistool
  pizza: pizza
  plait: vlecht
  plane: vliegtuig
  plate: {text: bord, hint: om van te eten}
  pliers: tang
  plug (electric): stekker
  pram: kinderwagen
  prawn: garnaal
  present: {text: cadeau, also: cadeautje}
  pretzel: {text: krakeling, also: pretzel}
  puddle: {text: plas, hint: regenwater, also: regenplas}
  pumpkin: pompoen
  puppet: marionet
  purée: puree
  pyramid: piramide
  rabbit: konijn
  racket: {text: tennisracket, also: racket}
  radio: radio
  raft: {text: vlot, hint: van boomstammen}
  rail: {text: rails, also: spoor}
  rain: regen
  rainbow: regenboog
  rake: hark
  raspberry: framboos
  rat: rat
  rhinoceros: neushoorn
  ribs: ribben
  rifle: geweer
  ring: ring
  river: rivier
  road: {text: weg, hint: voor auto’s, also: straat}
  robot: robot
  rocket: raket
  rocking horse: hobbelpaard
  roller coaster: achtbaan
  roller skate: rolschaats
  rolling pin: deegroller
  roof: dak
  rooster: haan
  roundabout (on a road): rotonde
  ruler (for measuring): liniaal
  safety pin: veiligheidsspeld
  sailboat: zeilboot
  salt: zout
  sandcastle: zandkasteel
  sandwich: {text: boterham, also: sandwich}
  satellite: satelliet
  Saturn: Saturnus
  sausage: worst
  saw: zaag
  saxophone: saxofoon
  scales: weegschaal
  scarecrow: vogelverschrikker
  scarf: sjaal
  sceptre: scepter
  scissors: schaar
  scooter: step
  scorpion: schorpioen
  screwdriver: schroevendraaier
  scythe: zeis
  seagull: meeuw
  seahorse: zeepaardje
  seal (the animal): zeehond
  see-saw: wip
  sewer: riool
  sewing machine: naaimachine
  shark: haai
  sheep: schaap
  shelf: {text: boekenplank, also: plank}
  shell: schelp
  shield: schild
  shoe: schoen
  shopping trolley: {text: winkelwagen, also: winkelkar}
  shower: douche
  shutter: {text: luik, hint: voor een raam}
  signpost: wegwijzer
  skateboard: skateboard
  skeleton: {text: skelet, also: geraamte}
  ski: ski
  skipping rope: springtouw
  skull: {text: doodshoofd, also: schedel}
  skyscraper: wolkenkrabber
  sledge: slee
  slide: glijbaan
  slipper: {text: pantoffel, also: slof}
  sloth: luiaard
  snail: slak
  snake: {text: slang, hint: het dier}
  snorkel: snorkel
  snow: sneeuw
  snowflake: sneeuwvlok
  snowman: {text: sneeuwpop, also: sneeuwman}
  soap: zeep
  sock: sok
  sofa: {text: bank, hint: in de woonkamer, also: sofa}
  spade: {text: schep, also: schop}
  spaghetti: spaghetti
  sphinx: sfinx
  spider: spin
  spider's web: {text: spinnenweb, also: web}
  spinning top: {text: tol, hint: speelgoed}
  sponge: spons
  spoon: lepel
  spring (water): {text: bron, hint: water}
  springboard: {text: duikplank, also: springplank}
  square: vierkant
  squirrel: eekhoorn
  stag: hert
  stairs: {text: trap, hint: met treden}
  stalagmite: stalagmiet
  star: ster
  starfish: zeester
  statue: {text: standbeeld, also: beeld}
  Statue of Liberty: Vrijheidsbeeld
  steering wheel: stuur
  stethoscope: stethoscoop
  stool: {text: kruk, hint: om op te zitten, also: krukje}
  stork: ooievaar
  strawberry: aardbei
  street lamp: {text: lantaarnpaal, also: straatlantaarn}
  submarine: {text: onderzeeër, also: duikboot}
  sugar: suiker
  suitcase: koffer
  sun: zon
  sundial: zonnewijzer
  sunflower: zonnebloem
  surfboard: surfplank
  swan: zwaan
  sweet: {text: snoepje, also: snoep}
  swimming pool: zwembad
  swing: schommel
  swordfish: zwaardvis
  T-shirt: T-shirt
  table: tafel
  tablet: {text: tablet, hint: met een scherm}
  tadpole: {text: kikkervisje, also: dikkopje}
  tambourine: tamboerijn
  tap: {text: kraan, hint: voor water}
  target: {text: schietschijf, also: doelwit}
  teapot: theepot
  teddy bear: {text: teddybeer, also: knuffelbeer}
  telescope: telescoop
  television: {text: televisie, also: tv}
  tent: tent
  test tube: reageerbuis
  thermometer: thermometer
  tie (to wear): {text: stropdas, also: das}
  toaster: broodrooster
  tobacco: tabak
  toe: teen
  toilet: {text: wc, also: toilet}
  tomato: tomaat
  tongue: tong
  tooth: {text: tand, also: kies}
  toothbrush: tandenborstel
  top hat: hoge hoed
  torch: zaklamp
  tornado: {text: tornado, also: wervelwind}
  totem: totempaal
  toucan: toekan
  tower: toren
  tractor: {text: tractor, also: trekker}
  traffic light: {text: stoplicht, also: verkeerslicht}
  train: trein
  tram: tram
  trampoline: trampoline
  treasure chest: schatkist
  treble clef: {text: vioolsleutel, also: solsleutel}
  tree: boom
  tree house: boomhut
  treetop: {text: boomtop, also: kruin}
  triangle: driehoek
  trophy: {text: beker, hint: de prijs, also: trofee}
  trumpet: trompet
  trunk: {text: boomstam, also: stam}
  tulip: tulp
  tunnel: tunnel
  turban: tulband
  turtle: schildpad
  umbrella: paraplu
  unicorn: eenhoorn
  unicycle: eenwieler
  valley: {text: dal, also: vallei}
  veranda: veranda
  violin: viool
  volcano: vulkaan
  waffle: wafel
  walking stick: wandelstok
  wall: muur
  walrus: walrus
  wardrobe: {text: kledingkast, also: kast}
  washing line: waslijn
  washing machine: wasmachine
  watch: horloge
  waterfall: waterval
  watering can: gieter
  watermelon: watermeloen
  wave: {text: golf, hint: op zee}
  well (for water): {text: waterput, also: put}
  whale: walvis
  wheel: wiel
  wheelbarrow: kruiwagen
  wheelchair: rolstoel
  whisk: {text: garde, hint: om te kloppen, also: klopper}
  whistle: {text: fluitje, hint: van de scheidsrechter}
  wind turbine: windturbine
  windmill: {text: molen, also: windmolen}
  window: raam
  wire fence: {text: gaashek, also: gaas}
  witch: heks
  woodpecker: specht
  worm: {text: worm, also: regenworm}
  xylophone: xylofoon
  yo-yo: jojo
  zebra crossing: zebrapad
  zip: {text: rits, also: ritssluiting}
