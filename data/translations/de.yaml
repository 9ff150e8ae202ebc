# The built-in cards in German, model-translated by meaning.
#
# On the left is the English motif, with its hint in brackets if it has one. On the right is the
# translation: just the word, or {text: ..., hint: ..., also: ...}. A motif that is not listed
# stays in English.

format: 1

names:
  Standard cards: Standardkarten
  Easy cards: Leichte Karten

motifs:
  accordion: Akkordeon
  acorn: Eichel
  Africa: Afrika
  alarm: Alarm
  alarm clock: Wecker
  ambulance: Krankenwagen
  anchor: Anker
  angel: Engel
  ant: Ameise
  antenna: Antenne
  apple: Apfel
  apron: Schürze
  aquarium: Aquarium
  arm: Arm
  arrow: Pfeil
  astronaut: Astronaut
  aubergine: Aubergine
  Australia: Australien
  baby: Baby
  baby bottle: Babyflasche
  backpack: Rucksack
  bag: Tasche
  bald head: Glatze
  ball: Ball
  ballerina: Ballerina
  balloon: Luftballon
  banana: Banane
  barrel: Fass
  basket: Korb
  basketball hoop: Basketballkorb
  bat (the animal): Fledermaus
  bath: Badewanne
  beak: Schnabel
  bear: Bär
  beard: Bart
  beaver: Biber
  bed: Bett
  bee: Biene
  beehive: Bienenstock
  bell: Glocke
  belt: Gürtel
  bench: {text: Bank, hint: zum Sitzen}
  big wheel: Riesenrad
  bike: Fahrrad
  bin: Mülleimer
  binoculars: Fernglas
  bird: Vogel
  birdhouse: Vogelhaus
  bishop (fou, the chess piece): {text: Läufer, hint: beim Schach}
  boat: Boot
  bone: Knochen
  book: Buch
  boomerang: Bumerang
  boot: Stiefel
  bottle: Flasche
  bow tie: {text: Fliege, hint: zum Anzug}
  bowl: Schüssel
  box: Kiste
  bracelet: Armband
  brain: Gehirn
  brawl: Schlägerei
  bread: Brot
  brick: Ziegelstein
  bridge: Brücke
  broccoli: Brokkoli
  broom: Besen
  bucket: Eimer
  bull: Stier
  bunk bed: {text: Etagenbett, also: Stockbett}
  bus: Bus
  bus stop: Bushaltestelle
  butterfly: Schmetterling
  button: Knopf
  buttonhole: Knopfloch
  cable car: Seilbahn
  cactus: Kaktus
  cake: Kuchen
  calculator: Taschenrechner
  camera: {text: Fotoapparat, also: Kamera}
  campfire: Lagerfeuer
  candle: Kerze
  candyfloss: Zuckerwatte
  cannon: Kanone
  canoe: Kanu
  car: Auto
  caravan: Wohnwagen
  carriage: Kutsche
  carrot: {text: Karotte, also: Möhre}
  castle: Burg
  cat: Katze
  catalogue: Katalog
  caterpillar: Raupe
  cave: Höhle
  centipede: Tausendfüßler
  chain: Kette
  chair: Stuhl
  chameleon: Chamäleon
  chandelier: Kronleuchter
  cheese: Käse
  cheese grater: Käsereibe
  cherry: Kirsche
  chessboard: Schachbrett
  Christmas tree: Weihnachtsbaum
  church: Kirche
  church candle: Altarkerze
  circle: Kreis
  clock: Uhr
  clothes peg: Wäscheklammer
  cloud: Wolke
  clown: Clown
  coat hanger: Kleiderbügel
  coconut: Kokosnuss
  comb: Kamm
  comet: Komet
  compass: Kompass
  computer: Computer
  conductor: Dirigent
  corn on the cob: Maiskolben
  cow: Kuh
  crab: Krebs
  crane (on a building site): Kran
  crocodile: Krokodil
  croissant: Croissant
  crossroads: Kreuzung
  crow: Krähe
  crown: Krone
  cuckoo clock: Kuckucksuhr
  cup: Tasse
  cupcake: {text: Cupcake, also: Muffin}
  dachshund: Dackel
  dagger: Dolch
  daisy: Gänseblümchen
  dandelion: {text: Löwenzahn, also: Pusteblume}
  deckchair: Liegestuhl
  devil: Teufel
  diamond: Diamant
  digger: Bagger
  dinosaur: Dinosaurier
  diver: Taucher
  dog: Hund
  doll: Puppe
  dolphin: Delfin
  domino: Dominostein
  donkey: Esel
  door: Tür
  doughnut: Donut
  dragon: {text: Drache, hint: das Fabeltier}
  dragonfly: Libelle
  drawbridge: Zugbrücke
  drawer: Schublade
  dress: Kleid
  dromedary: Dromedar
  drop: Tropfen
  drum: Trommel
  duck: Ente
  dumbbell: Hantel
  dummy (for a baby): Schnuller
  dustpan: Kehrschaufel
  eagle: Adler
  ear: Ohr
  egg: Ei
  Eiffel Tower: Eiffelturm
  elastic band: Gummiband
  elephant: Elefant
  envelope: Briefumschlag
  escalator: Rolltreppe
  eye: Auge
  eyebrow: Augenbraue
  eyelash: Wimper
  face: Gesicht
  fan (held in the hand): Fächer
  feather: Feder
  fence: Zaun
  finger: Finger
  fire: Feuer
  fire engine: Feuerwehrauto
  fire extinguisher: Feuerlöscher
  firefly: Glühwürmchen
  fireplace: Kamin
  fish: Fisch
  fishing rod: Angel
  flag: {text: Fahne, also: Flagge}
  flamingo: Flamingo
  flip-flop: Flipflop
  flower: Blume
  flowerpot: Blumentopf
  flute: Flöte
  flying saucer: {text: fliegende Untertasse, also: Ufo}
  foot: Fuß
  footprint: Fußabdruck
  forest: Wald
  fork: Gabel
  forklift: Gabelstapler
  fountain: Springbrunnen
  four-leaf clover: {text: Kleeblatt, hint: mit vier Blättern}
  fox: Fuchs
  fried egg: Spiegelei
  frog: Frosch
  funnel: Trichter
  gallows: Galgen
  garden hose: Gartenschlauch
  ghost: {text: Geist, also: Gespenst}
  giraffe: Giraffe
  glasses: Brille
  globe: Globus
  glove: Handschuh
  goal: {text: Tor, hint: beim Fußball}
  goat: Ziege
  gorilla: Gorilla
  grape: Weintraube
  grass: Gras
  grasshopper: {text: Heuschrecke, also: Grashüpfer}
  greenhouse: Gewächshaus
  guitar: Gitarre
  hair: Haare
  hairdryer: Föhn
  hamburger: Hamburger
  hammer: Hammer
  hammock: Hängematte
  hamster: Hamster
  hand: Hand
  harmonica: Mundharmonika
  harp: Harfe
  hat: Hut
  headphones: Kopfhörer
  heart: Herz
  hedgehog: Igel
  helicopter: {text: Hubschrauber, also: Helikopter}
  helmet: Helm
  hen: Huhn
  high heel: Stöckelschuh
  hinge: Scharnier
  hippopotamus: {text: Nilpferd, also: Flusspferd}
  hook: Haken
  hopscotch: {text: Hüpfkästchen, also: Himmel und Hölle}
  horse: Pferd
  horseshoe: Hufeisen
  hot dog: Hotdog
  hot-air balloon: Heißluftballon
  hourglass: Sanduhr
  house: Haus
  hummingbird: Kolibri
  ice cream: {text: Eis, hint: zum Essen}
  ice skate: Schlittschuh
  iceberg: Eisberg
  icicle: Eiszapfen
  igloo: Iglu
  intestine: Darm
  iron (for clothes): Bügeleisen
  island: Insel
  Italy: Italien
  jellyfish: Qualle
  jigsaw piece: Puzzleteil
  jug: Krug
  juggler: Jongleur
  juicer: Saftpresse
  kangaroo: Känguru
  kennel: Hundehütte
  kettle: {text: Wasserkessel, also: Wasserkocher}
  key: Schlüssel
  king: König
  kite: {text: Drachen, hint: an der Schnur}
  knight: Ritter
  koala: Koala
  labyrinth: Labyrinth
  ladder: Leiter
  ladle: Schöpfkelle
  ladybird: Marienkäfer
  lamp: Lampe
  lampshade: Lampenschirm
  lantern: Laterne
  lasso: Lasso
  lawnmower: Rasenmäher
  leaf: Blatt
  leg: Bein
  lemon: Zitrone
  lid: Deckel
  lifebuoy: Rettungsring
  light bulb: Glühbirne
  lighthouse: Leuchtturm
  lightning: Blitz
  lion: Löwe
  lizard: Eidechse
  llama: Lama
  lobster: Hummer
  locomotive: Lokomotive
  lollipop: {text: Lutscher, also: Lolli}
  loudspeaker: Lautsprecher
  magic wand: Zauberstab
  magnet: Magnet
  magnifying glass: Lupe
  mammoth: Mammut
  mandarin: Mandarine
  meatball: {text: Fleischbällchen, also: Frikadelle}
  medal: Medaille
  mermaid: Meerjungfrau
  merry-go-round: Karussell
  microphone: Mikrofon
  microscope: Mikroskop
  mirror: Spiegel
  mole (the animal): Maulwurf
  monkey: Affe
  monster: Monster
  moon: Mond
  mosquito: Mücke
  motorbike: Motorrad
  mountain: Berg
  mouse: Maus
  moustache: Schnurrbart
  mouth: Mund
  mushroom: Pilz
  mussel: Miesmuschel
  mustard: Senf
  nail (for a hammer): {text: Nagel, hint: für den Hammer}
  necklace: Halskette
  needle: Nadel
  nest: Nest
  nose: Nase
  nutcracker: Nussknacker
  oar: Ruder
  octopus: {text: Krake, also: Oktopus}
  onion: Zwiebel
  ostrich: {text: Strauß, hint: der Vogel}
  owl: Eule
  padlock: Vorhängeschloss
  paint palette: Farbpalette
  paintbrush: Pinsel
  painting: Gemälde
  palm tree: Palme
  pan: Pfanne
  pancake: Pfannkuchen
  panda: Panda
  paper boat: Papierschiff
  paper clip: Büroklammer
  paper plane: Papierflieger
  parachute: Fallschirm
  parcel: Paket
  parrot: Papagei
  pea pod: Erbsenschote
  peacock: Pfau
  peanut: Erdnuss
  pear: Birne
  pelican: Pelikan
  pencil: Stift
  penguin: Pinguin
  percolator: Kaffeekocher
  pharaoh: Pharao
  phone: Telefon
  piano: Klavier
  pig: Schwein
  piggy bank: Sparschwein
  pillow: Kissen
  pine cone: Tannenzapfen
  pineapple: Ananas
  Pinocchio: Pinocchio
  pipe: {text: Tabakpfeife, also: Pfeife}
  pirate: Pirat
  pistol: Pistole
  pizza: Pizza
  plait: Zopf
  plane: Flugzeug
  plate: Teller
  pliers: Zange
  plug (electric): Stecker
  pram: Kinderwagen
  prawn: Garnele
  present: Geschenk
  pretzel: Brezel
  puddle: Pfütze
  pumpkin: Kürbis
  puppet: Marionette
  purée: {text: Püree, also: Brei}
  pyramid: Pyramide
  rabbit: Hase
  racket: Tennisschläger
  radio: Radio
  raft: Floß
  rail: Schiene
  rain: Regen
  rainbow: Regenbogen
  rake: {text: Harke, also: Rechen}
  raspberry: Himbeere
  rat: Ratte
  rhinoceros: Nashorn
  ribs: Rippen
  rifle: Gewehr
  ring: Ring
  river: Fluss
  road: Straße
  robot: Roboter
  rocket: Rakete
  rocking horse: Schaukelpferd
  roller coaster: Achterbahn
  roller skate: Rollschuh
  rolling pin: Nudelholz
  roof: Dach
  rooster: Hahn
  roundabout (on a road): Kreisverkehr
  ruler (for measuring): Lineal
  safety pin: Sicherheitsnadel
  sailboat: Segelboot
  salt: Salz
  sandcastle: Sandburg
  sandwich: Sandwich
  satellite: Satellit
  Saturn: Saturn
  sausage: Wurst
  saw: Säge
  saxophone: Saxofon
  scales: Waage
  scarecrow: Vogelscheuche
  scarf: Schal
  sceptre: Zepter
  scissors: Schere
  scooter: Roller
  scorpion: Skorpion
  screwdriver: Schraubenzieher
  scythe: Sense
  seagull: Möwe
  seahorse: Seepferdchen
  seal (the animal): {text: Robbe, also: Seehund}
  see-saw: Wippe
  sewer: Kanalisation
  sewing machine: Nähmaschine
  shark: Hai
  sheep: Schaf
  shelf: Regal
  shell: Muschel
  shield: {text: Schild, hint: eines Ritters}
  shoe: Schuh
  shopping trolley: Einkaufswagen
  shower: Dusche
  shutter: Fensterladen
  signpost: Wegweiser
  skateboard: Skateboard
  skeleton: Skelett
  ski: Ski
  skipping rope: Springseil
  skull: {text: Totenkopf, also: Schädel}
  skyscraper: Wolkenkratzer
  sledge: Schlitten
  slide: Rutsche
  slipper: {text: Hausschuh, also: Pantoffel}
  sloth: Faultier
  snail: Schnecke
  snake: Schlange
  snorkel: Schnorchel
  snow: Schnee
  snowflake: Schneeflocke
  snowman: Schneemann
  soap: Seife
  sock: Socke
  sofa: Sofa
  spade: {text: Spaten, also: Schaufel}
  spaghetti: Spaghetti
  sphinx: Sphinx
  spider: Spinne
  spider's web: Spinnennetz
  spinning top: Kreisel
  sponge: Schwamm
  spoon: Löffel
  spring (water): Quelle
  springboard: Sprungbrett
  square: {text: Viereck, also: Quadrat}
  squirrel: Eichhörnchen
  stag: Hirsch
  stairs: Treppe
  stalagmite: Stalagmit
  star: Stern
  starfish: Seestern
  statue: Statue
  Statue of Liberty: Freiheitsstatue
  steering wheel: Lenkrad
  stethoscope: Stethoskop
  stool: Hocker
  stork: Storch
  strawberry: Erdbeere
  street lamp: Straßenlaterne
  submarine: U-Boot
  sugar: Zucker
  suitcase: Koffer
  sun: Sonne
  sundial: Sonnenuhr
  sunflower: Sonnenblume
  surfboard: Surfbrett
  swan: Schwan
  sweet: Bonbon
  swimming pool: Schwimmbecken
  swing: Schaukel
  swordfish: Schwertfisch
  T-shirt: T-Shirt
  table: Tisch
  tablet: Tablet
  tadpole: Kaulquappe
  tambourine: Tamburin
  tap: Wasserhahn
  target: Zielscheibe
  teapot: Teekanne
  teddy bear: Teddybär
  telescope: {text: Teleskop, also: Fernrohr}
  television: Fernseher
  tent: Zelt
  test tube: Reagenzglas
  thermometer: Thermometer
  tie (to wear): Krawatte
  toaster: Toaster
  tobacco: Tabak
  toe: Zeh
  toilet: {text: Toilette, also: Klo}
  tomato: Tomate
  tongue: Zunge
  tooth: Zahn
  toothbrush: Zahnbürste
  top hat: {text: Zylinder, hint: der Hut}
  torch: Taschenlampe
  tornado: Tornado
  totem: Totempfahl
  toucan: Tukan
  tower: Turm
  tractor: Traktor
  traffic light: Ampel
  train: Zug
  tram: Straßenbahn
  trampoline: Trampolin
  treasure chest: Schatztruhe
  treble clef: {text: Violinschlüssel, also: Notenschlüssel}
  tree: Baum
  tree house: Baumhaus
  treetop: Baumkrone
  triangle: Dreieck
  trophy: Pokal
  trumpet: Trompete
  trunk: Baumstamm
  tulip: Tulpe
  tunnel: Tunnel
  turban: Turban
  turtle: Schildkröte
  umbrella: Regenschirm
  unicorn: Einhorn
  unicycle: Einrad
  valley: Tal
  veranda: Veranda
  violin: Geige
  volcano: Vulkan
  waffle: Waffel
  walking stick: Spazierstock
  wall: Mauer
  walrus: Walross
  wardrobe: Kleiderschrank
  washing line: Wäscheleine
  washing machine: Waschmaschine
  watch: Armbanduhr
  waterfall: Wasserfall
  watering can: Gießkanne
  watermelon: Wassermelone
  wave: Welle
  well (for water): Brunnen
  whale: Wal
  wheel: Rad
  wheelbarrow: Schubkarre
  wheelchair: Rollstuhl
  whisk: Schneebesen
  whistle: Trillerpfeife
  wind turbine: Windrad
  windmill: Windmühle
  window: Fenster
  wire fence: Drahtzaun
  witch: Hexe
  woodpecker: Specht
  worm: Wurm
  xylophone: Xylofon
  yo-yo: Jo-Jo
  zebra crossing: Zebrastreifen
  zip: Reißverschluss
