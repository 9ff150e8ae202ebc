# The built-in cards in Swedish, model-translated by meaning.
#
# On the left is the English motif, with its hint in brackets if it has one. On the right is the
# translation: just the word, or {text: ..., hint: ..., also: ...}. A motif that is not listed
# stays in English.

format: 1

names:
  Standard cards: Standardkort
  Easy cards: Lätta kort

motifs:
  accordion: dragspel
  acorn: ekollon
  Africa: Afrika
  alarm: {text: larm, also: alarm}
  alarm clock: väckarklocka
  ambulance: ambulans
  anchor: ankare
  angel: ängel
  ant: myra
  antenna: antenn
  apple: äpple
  apron: förkläde
  aquarium: akvarium
  arm: arm
  arrow: {text: pil, hint: till pilbåge}
  astronaut: astronaut
  aubergine: {text: aubergine, also: äggplanta}
  Australia: Australien
  baby: {text: bebis, also: baby}
  baby bottle: nappflaska
  backpack: ryggsäck
  bag: {text: väska, also: kasse}
  bald head: {text: flintskalle, also: flint}
  ball: {text: boll, also: fotboll}
  ballerina: {text: ballerina, also: balettdansös}
  balloon: ballong
  banana: banan
  barrel: tunna
  basket: korg
  basketball hoop: basketkorg
  bat (the animal): fladdermus
  bath: badkar
  beak: näbb
  bear: björn
  beard: skägg
  beaver: bäver
  bed: säng
  bee: bi
  beehive: bikupa
  bell: {text: kyrkklocka, also: ringklocka}
  belt: {text: bälte, also: skärp}
  bench: bänk
  big wheel: pariserhjul
  bike: cykel
  bin: {text: soptunna, also: papperskorg}
  binoculars: kikare
  bird: fågel
  birdhouse: {text: fågelholk, also: holk}
  bishop (fou, the chess piece): {text: löpare, hint: i schack}
  boat: båt
  bone: {text: hundben, also: benknota}
  book: {text: bok, hint: att läsa}
  boomerang: bumerang
  boot: stövel
  bottle: flaska
  bow tie: {text: fluga, hint: till kostym}
  bowl: {text: skål, hint: att äta ur}
  box: {text: låda, also: kartong}
  bracelet: armband
  brain: hjärna
  brawl: slagsmål
  bread: {text: bröd, also: limpa}
  brick: tegelsten
  bridge: bro
  broccoli: broccoli
  broom: {text: kvast, also: sopborste}
  bucket: hink
  bull: tjur
  bunk bed: våningssäng
  bus: buss
  bus stop: busshållplats
  butterfly: fjäril
  button: {text: knapp, hint: på kläder}
  buttonhole: knapphål
  cable car: linbana
  cactus: kaktus
  cake: tårta
  calculator: miniräknare
  camera: kamera
  campfire: {text: lägereld, also: brasa}
  candle: {text: stearinljus, also: ljus}
  candyfloss: sockervadd
  cannon: kanon
  canoe: kanot
  car: bil
  caravan: husvagn
  carriage: {text: hästvagn, also: droska}
  carrot: morot
  castle: {text: slott, also: borg}
  cat: katt
  catalogue: katalog
  caterpillar: {text: larv, also: fjärilslarv}
  cave: grotta
  centipede: tusenfoting
  chain: kedja
  chair: stol
  chameleon: kameleont
  chandelier: {text: ljuskrona, also: kristallkrona}
  cheese: ost
  cheese grater: rivjärn
  cherry: körsbär
  chessboard: schackbräde
  Christmas tree: julgran
  church: kyrka
  church candle: {text: kyrkljus, also: altarljus}
  circle: cirkel
  clock: {text: klocka, hint: visar tiden}
  clothes peg: klädnypa
  cloud: moln
  clown: clown
  coat hanger: {text: klädhängare, also: klädgalge}
  coconut: kokosnöt
  comb: kam
  comet: komet
  compass: kompass
  computer: dator
  conductor: dirigent
  corn on the cob: {text: majskolv, also: majs}
  cow: ko
  crab: krabba
  crane (on a building site): lyftkran
  crocodile: krokodil
  croissant: {text: croissant, also: giffel}
  crossroads: {text: korsning, also: vägkorsning}
  crow: kråka
  crown: {text: krona, hint: på huvudet}
  cuckoo clock: gökur
  cup: kopp
  cupcake: {text: muffins, also: cupcake}
  dachshund: {text: tax, hint: hunden}
  dagger: dolk
  daisy: {text: prästkrage, also: tusensköna}
  dandelion: maskros
  deckchair: solstol
  devil: djävul
  diamond: diamant
  digger: {text: grävmaskin, also: grävskopa}
  dinosaur: dinosaurie
  diver: dykare
  dog: hund
  doll: docka
  dolphin: delfin
  domino: {text: dominobricka, also: domino}
  donkey: åsna
  door: dörr
  doughnut: {text: munk, hint: att äta, also: donut}
  dragon: {text: drake, hint: sagodjuret}
  dragonfly: trollslända
  drawbridge: vindbrygga
  drawer: byrålåda
  dress: klänning
  dromedary: {text: dromedar, also: kamel}
  drop: droppe
  drum: trumma
  duck: {text: anka, also: and}
  dumbbell: hantel
  dummy (for a baby): {text: napp, hint: för bebisar}
  dustpan: sopskyffel
  eagle: örn
  ear: öra
  egg: ägg
  Eiffel Tower: Eiffeltornet
  elastic band: {text: gummiband, also: gummisnodd}
  elephant: elefant
  envelope: kuvert
  escalator: rulltrappa
  eye: öga
  eyebrow: ögonbryn
  eyelash: ögonfrans
  face: ansikte
  fan (held in the hand): solfjäder
  feather: {text: fjäder, hint: från en fågel}
  fence: staket
  finger: finger
  fire: eld
  fire engine: brandbil
  fire extinguisher: brandsläckare
  firefly: {text: eldfluga, also: lysmask}
  fireplace: {text: öppen spis, also: eldstad}
  fish: fisk
  fishing rod: {text: metspö, also: fiskespö}
  flag: flagga
  flamingo: flamingo
  flip-flop: {text: flipflop, also: badtoffla}
  flower: blomma
  flowerpot: {text: blomkruka, also: kruka}
  flute: flöjt
  flying saucer: {text: flygande tefat, also: ufo}
  foot: fot
  footprint: {text: fotspår, also: fotavtryck}
  forest: skog
  fork: gaffel
  forklift: {text: gaffeltruck, also: truck}
  fountain: fontän
  four-leaf clover: fyrklöver
  fox: räv
  fried egg: stekt ägg
  frog: groda
  funnel: tratt
  gallows: {text: galge, hint: för hängning}
  garden hose: {text: vattenslang, also: trädgårdsslang}
  ghost: spöke
  giraffe: giraff
  glasses: glasögon
  globe: jordglob
  glove: {text: handske, also: vante}
  goal: {text: fotbollsmål, also: mål}
  goat: get
  gorilla: gorilla
  grape: vindruva
  grass: gräs
  grasshopper: gräshoppa
  greenhouse: växthus
  guitar: gitarr
  hair: hår
  hairdryer: {text: hårtork, also: hårfön}
  hamburger: hamburgare
  hammer: hammare
  hammock: hängmatta
  hamster: hamster
  hand: hand
  harmonica: munspel
  harp: harpa
  hat: hatt
  headphones: hörlurar
  heart: hjärta
  hedgehog: igelkott
  helicopter: helikopter
  helmet: hjälm
  hen: höna
  high heel: {text: högklackad sko, also: klacksko}
  hinge: gångjärn
  hippopotamus: flodhäst
  hook: krok
  hopscotch: {text: hoppa hage, also: hage}
  horse: häst
  horseshoe: hästsko
  hot dog: {text: varmkorv, also: korv med bröd}
  hot-air balloon: luftballong
  hourglass: timglas
  house: hus
  hummingbird: kolibri
  ice cream: glass
  ice skate: skridsko
  iceberg: isberg
  icicle: istapp
  igloo: igloo
  intestine: tarm
  iron (for clothes): strykjärn
  island: ö
  Italy: Italien
  jellyfish: manet
  jigsaw piece: pusselbit
  jug: {text: kanna, also: tillbringare}
  juggler: jonglör
  juicer: {text: citruspress, also: juicepress}
  kangaroo: känguru
  kennel: hundkoja
  kettle: {text: tekittel, also: vattenkokare}
  key: nyckel
  king: kung
  kite: {text: pappersdrake, also: flygdrake}
  knight: riddare
  koala: koala
  labyrinth: labyrint
  ladder: stege
  ladle: {text: soppslev, also: slev}
  ladybird: nyckelpiga
  lamp: lampa
  lampshade: lampskärm
  lantern: lykta
  lasso: lasso
  lawnmower: gräsklippare
  leaf: {text: löv, also: blad}
  leg: {text: ben, hint: att gå med}
  lemon: citron
  lid: {text: lock, hint: på en kastrull}
  lifebuoy: livboj
  light bulb: glödlampa
  lighthouse: {text: fyr, also: fyrtorn}
  lightning: blixt
  lion: lejon
  lizard: ödla
  llama: lama
  lobster: hummer
  locomotive: {text: lok, also: ånglok}
  lollipop: {text: klubba, hint: godis, also: slickepinne}
  loudspeaker: högtalare
  magic wand: {text: trollstav, also: trollspö}
  magnet: magnet
  magnifying glass: förstoringsglas
  mammoth: mammut
  mandarin: {text: mandarin, also: clementin}
  meatball: köttbulle
  medal: medalj
  mermaid: sjöjungfru
  merry-go-round: karusell
  microphone: mikrofon
  microscope: mikroskop
  mirror: spegel
  mole (the animal): mullvad
  monkey: apa
  monster: monster
  moon: måne
  mosquito: mygga
  motorbike: motorcykel
  mountain: berg
  mouse: mus
  moustache: mustasch
  mouth: mun
  mushroom: {text: svamp, hint: i skogen}
  mussel: {text: mussla, also: blåmussla}
  mustard: senap
  nail (for a hammer): spik
  necklace: halsband
  needle: {text: nål, also: synål}
  nest: {text: fågelbo, also: bo}
  nose: näsa
  nutcracker: nötknäppare
  oar: åra
  octopus: bläckfisk
  onion: lök
  ostrich: struts
  owl: uggla
  padlock: {text: hänglås, also: lås}
  paint palette: palett
  paintbrush: pensel
  painting: {text: tavla, also: målning}
  palm tree: palm
  pan: stekpanna
  pancake: pannkaka
  panda: panda
  paper boat: pappersbåt
  paper clip: gem
  paper plane: pappersflygplan
  parachute: fallskärm
  parcel: {text: paket, hint: med posten}
  parrot: papegoja
  pea pod: {text: ärtskida, also: ärtbalja}
  peacock: påfågel
  peanut: jordnöt
  pear: päron
  pelican: pelikan
  pencil: {text: blyertspenna, also: penna}
  penguin: pingvin
  percolator: {text: kaffebryggare, also: mokabryggare}
  pharaoh: farao
  phone: telefon
  piano: piano
  pig: gris
  piggy bank: spargris
  pillow: kudde
  pine cone: kotte
  pineapple: ananas
  Pinocchio: Pinocchio
  pipe: {text: tobakspipa, also: pipa}
  pirate: {text: pirat, also: sjörövare}
  pistol: pistol
  pizza: pizza
  plait: fläta
  plane: flygplan
  plate: tallrik
  pliers: {text: tång, hint: verktyget}
  plug (electric): {text: stickkontakt, also: stickpropp}
  pram: barnvagn
  prawn: räka
  present: {text: present, also: julklapp}
  pretzel: kringla
  puddle: {text: vattenpöl, also: pöl}
  pumpkin: pumpa
  puppet: {text: marionett, also: marionettdocka}
  purée: {text: potatismos, also: mos}
  pyramid: pyramid
  rabbit: {text: kanin, also: hare}
  racket: {text: tennisracket, also: racket}
  radio: radio
  raft: flotte
  rail: {text: räls, also: järnväg}
  rain: regn
  rainbow: regnbåge
  rake: {text: kratta, also: räfsa}
  raspberry: hallon
  rat: råtta
  rhinoceros: noshörning
  ribs: revben
  rifle: gevär
  ring: ring
  river: {text: flod, also: älv}
  road: väg
  robot: robot
  rocket: raket
  rocking horse: gunghäst
  roller coaster: berg-och-dalbana
  roller skate: rullskridsko
  rolling pin: {text: kavel, also: brödkavel}
  roof: {text: tak, hint: på ett hus}
  rooster: tupp
  roundabout (on a road): rondell
  ruler (for measuring): linjal
  safety pin: säkerhetsnål
  sailboat: segelbåt
  salt: salt
  sandcastle: sandslott
  sandwich: {text: smörgås, also: macka}
  satellite: satellit
  Saturn: Saturnus
  sausage: korv
  saw: {text: såg, hint: verktyget}
  saxophone: saxofon
  scales: balansvåg
  scarecrow: fågelskrämma
  scarf: halsduk
  sceptre: {text: spira, hint: kungens}
  scissors: sax
  scooter: sparkcykel
  scorpion: skorpion
  screwdriver: skruvmejsel
  scythe: lie
  seagull: {text: fiskmås, also: mås}
  seahorse: sjöhäst
  seal (the animal): säl
  see-saw: gungbräda
  sewer: {text: kloak, also: avlopp}
  sewing machine: symaskin
  shark: haj
  sheep: {text: får, hint: djuret}
  shelf: hylla
  shell: {text: snäcka, also: snäckskal}
  shield: sköld
  shoe: sko
  shopping trolley: kundvagn
  shower: dusch
  shutter: fönsterlucka
  signpost: {text: vägvisare, also: vägskylt}
  skateboard: skateboard
  skeleton: skelett
  ski: skidor
  skipping rope: hopprep
  skull: {text: dödskalle, also: skalle}
  skyscraper: skyskrapa
  sledge: {text: kälke, also: pulka}
  slide: rutschkana
  slipper: toffel
  sloth: sengångare
  snail: snigel
  snake: orm
  snorkel: snorkel
  snow: snö
  snowflake: snöflinga
  snowman: snögubbe
  soap: tvål
  sock: {text: strumpa, also: socka}
  sofa: soffa
  spade: spade
  spaghetti: spagetti
  sphinx: sfinx
  spider: spindel
  spider's web: {text: spindelnät, also: spindelväv}
  spinning top: snurra
  sponge: tvättsvamp
  spoon: sked
  spring (water): {text: källa, hint: med vatten}
  springboard: {text: trampolin, hint: vid bassängen, also: svikt}
  square: {text: fyrkant, also: kvadrat}
  squirrel: ekorre
  stag: hjort
  stairs: trappa
  stalagmite: stalagmit
  star: stjärna
  starfish: sjöstjärna
  statue: staty
  Statue of Liberty: Frihetsgudinnan
  steering wheel: ratt
  stethoscope: stetoskop
  stool: {text: pall, hint: att sitta på}
  stork: stork
  strawberry: jordgubbe
  street lamp: {text: gatlykta, also: lyktstolpe}
  submarine: ubåt
  sugar: socker
  suitcase: resväska
  sun: sol
  sundial: solur
  sunflower: solros
  surfboard: surfbräda
  swan: svan
  sweet: {text: karamell, also: godis}
  swimming pool: {text: simbassäng, also: pool}
  swing: gunga
  swordfish: svärdfisk
  T-shirt: {text: t-shirt, also: tröja}
  table: bord
  tablet: {text: surfplatta, also: platta}
  tadpole: grodyngel
  tambourine: tamburin
  tap: {text: kran, hint: för vatten, also: vattenkran}
  target: {text: måltavla, also: piltavla}
  teapot: tekanna
  teddy bear: {text: nalle, also: nallebjörn}
  telescope: teleskop
  television: {text: tv, also: teve}
  tent: tält
  test tube: provrör
  thermometer: termometer
  tie (to wear): slips
  toaster: brödrost
  tobacco: tobak
  toe: tå
  toilet: {text: toalett, also: toa}
  tomato: tomat
  tongue: tunga
  tooth: tand
  toothbrush: tandborste
  top hat: {text: hög hatt, also: cylinderhatt}
  torch: ficklampa
  tornado: {text: tornado, also: tromb}
  totem: totempåle
  toucan: tukan
  tower: torn
  tractor: traktor
  traffic light: trafikljus
  train: tåg
  tram: spårvagn
  trampoline: studsmatta
  treasure chest: skattkista
  treble clef: {text: g-klav, also: diskantklav}
  tree: träd
  tree house: trädkoja
  treetop: {text: trädtopp, also: trädkrona}
  triangle: {text: triangel, also: trekant}
  trophy: pokal
  trumpet: trumpet
  trunk: {text: trädstam, also: stam}
  tulip: tulpan
  tunnel: tunnel
  turban: turban
  turtle: sköldpadda
  umbrella: paraply
  unicorn: enhörning
  unicycle: enhjuling
  valley: dal
  veranda: {text: veranda, also: altan}
  violin: {text: fiol, also: violin}
  volcano: vulkan
  waffle: våffla
  walking stick: käpp
  wall: {text: mur, also: vägg}
  walrus: valross
  wardrobe: {text: garderob, also: klädskåp}
  washing line: {text: tvättlina, also: klädstreck}
  washing machine: tvättmaskin
  watch: {text: armbandsur, also: armbandsklocka}
  waterfall: vattenfall
  watering can: vattenkanna
  watermelon: vattenmelon
  wave: {text: våg, hint: på havet}
  well (for water): brunn
  whale: {text: val, hint: djuret}
  wheel: hjul
  wheelbarrow: skottkärra
  wheelchair: rullstol
  whisk: visp
  whistle: visselpipa
  wind turbine: vindkraftverk
  windmill: väderkvarn
  window: fönster
  wire fence: {text: nätstängsel, also: stängsel}
  witch: häxa
  woodpecker: hackspett
  worm: {text: mask, hint: i jorden, also: daggmask}
  xylophone: xylofon
  yo-yo: jojo
  zebra crossing: övergångsställe
  zip: {text: dragkedja, also: blixtlås}
