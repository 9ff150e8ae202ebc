# The built-in cards in Polish, model-translated by meaning.
#
# On the left is the English motif, with its hint in brackets if it has one. On the right is the
# translation: just the word, or {text: ..., hint: ..., also: ...}. A motif that is not listed
# stays in English.

format: 1

names:
  Standard cards: Karty podstawowe
  Easy cards: Łatwe karty

motifs:
  accordion: akordeon
  acorn: żołądź
  Africa: Afryka
  alarm: alarm
  alarm clock: budzik
  ambulance: {text: karetka, also: ambulans}
  anchor: kotwica
  angel: anioł
  ant: mrówka
  antenna: antena
  apple: jabłko
  apron: fartuch
  aquarium: akwarium
  arm: {text: ręka, hint: od barku do dłoni, also: ramię}
  arrow: {text: strzała, also: strzałka}
  astronaut: {text: astronauta, also: kosmonauta}
  aubergine: bakłażan
  Australia: Australia
  baby: {text: niemowlę, also: bobas}
  baby bottle: butelka ze smoczkiem
  backpack: plecak
  bag: {text: torba, also: torebka}
  bald head: {text: łysina, also: łysy}
  ball: piłka
  ballerina: {text: baletnica, also: balerina}
  balloon: {text: balonik, also: balon}
  banana: banan
  barrel: beczka
  basket: {text: koszyk, also: kosz}
  basketball hoop: kosz do koszykówki
  bat (the animal): nietoperz
  bath: wanna
  beak: dziób
  bear: niedźwiedź
  beard: {text: broda, hint: zarost}
  beaver: bóbr
  bed: łóżko
  bee: pszczoła
  beehive: ul
  bell: {text: dzwon, also: dzwonek}
  belt: {text: pasek, hint: do spodni}
  bench: ławka
  big wheel: diabelski młyn
  bike: rower
  bin: {text: kosz na śmieci, also: śmietnik}
  binoculars: lornetka
  bird: ptak
  birdhouse: {text: budka dla ptaków, also: budka lęgowa}
  bishop (fou, the chess piece): {text: goniec, hint: w szachach}
  boat: {text: statek, also: łódka}
  bone: kość
  book: książka
  boomerang: bumerang
  boot: {text: kozak, hint: but, also: kalosz}
  bottle: butelka
  bow tie: {text: muszka, hint: pod szyją, also: mucha}
  bowl: miska
  box: {text: pudełko, also: karton}
  bracelet: bransoletka
  brain: mózg
  brawl: bójka
  bread: chleb
  brick: cegła
  bridge: most
  broccoli: brokuł
  broom: miotła
  bucket: wiadro
  bull: byk
  bunk bed: łóżko piętrowe
  bus: autobus
  bus stop: przystanek
  butterfly: motyl
  button: guzik
  buttonhole: dziurka od guzika
  cable car: kolejka linowa
  cactus: kaktus
  cake: {text: tort, also: ciasto}
  calculator: kalkulator
  camera: {text: aparat fotograficzny, also: aparat}
  campfire: ognisko
  candle: {text: świeczka, also: świeca}
  candyfloss: wata cukrowa
  cannon: armata
  canoe: {text: kanu, also: kajak}
  car: {text: samochód, also: auto}
  caravan: przyczepa kempingowa
  carriage: {text: kareta, also: powóz}
  carrot: {text: marchewka, also: marchew}
  castle: {text: zamek, hint: budowla}
  cat: kot
  catalogue: katalog
  caterpillar: gąsienica
  cave: jaskinia
  centipede: stonoga
  chain: łańcuch
  chair: krzesło
  chameleon: kameleon
  chandelier: żyrandol
  cheese: ser
  cheese grater: tarka
  cherry: {text: wiśnia, also: czereśnia}
  chessboard: szachownica
  Christmas tree: choinka
  church: kościół
  church candle: {text: świeca kościelna, also: gromnica}
  circle: {text: kółko, hint: figura, also: okrąg}
  clock: zegar
  clothes peg: {text: klamerka, hint: do prania}
  cloud: chmura
  clown: klaun
  coat hanger: wieszak
  coconut: kokos
  comb: grzebień
  comet: kometa
  compass: kompas
  computer: komputer
  conductor: dyrygent
  corn on the cob: {text: kukurydza, also: kolba kukurydzy}
  cow: krowa
  crab: krab
  crane (on a building site): dźwig
  crocodile: krokodyl
  croissant: {text: rogalik, also: croissant}
  crossroads: skrzyżowanie
  crow: wrona
  crown: korona
  cuckoo clock: zegar z kukułką
  cup: {text: filiżanka, also: kubek}
  cupcake: {text: babeczka, also: muffinka}
  dachshund: jamnik
  dagger: sztylet
  daisy: stokrotka
  dandelion: {text: dmuchawiec, also: mlecz}
  deckchair: leżak
  devil: diabeł
  diamond: {text: diament, also: brylant}
  digger: koparka
  dinosaur: dinozaur
  diver: nurek
  dog: pies
  doll: lalka
  dolphin: delfin
  domino: domino
  donkey: osioł
  door: drzwi
  doughnut: {text: pączek, hint: z dziurką, also: donut}
  dragon: smok
  dragonfly: ważka
  drawbridge: most zwodzony
  drawer: szuflada
  dress: sukienka
  dromedary: {text: wielbłąd, hint: jednogarbny, also: dromader}
  drop: kropla
  drum: {text: bęben, also: bębenek}
  duck: kaczka
  dumbbell: {text: hantel, also: hantla}
  dummy (for a baby): smoczek
  dustpan: szufelka
  eagle: orzeł
  ear: ucho
  egg: {text: jajko, also: jajo}
  Eiffel Tower: wieża Eiffla
  elastic band: {text: gumka recepturka, also: gumka}
  elephant: słoń
  envelope: koperta
  escalator: {text: schody ruchome, also: ruchome schody}
  eye: oko
  eyebrow: brew
  eyelash: rzęsa
  face: {text: twarz, also: buzia}
  fan (held in the hand): wachlarz
  feather: {text: piórko, also: pióro}
  fence: płot
  finger: palec
  fire: ogień
  fire engine: {text: wóz strażacki, also: straż pożarna}
  fire extinguisher: gaśnica
  firefly: {text: świetlik, hint: owad}
  fireplace: kominek
  fish: ryba
  fishing rod: wędka
  flag: flaga
  flamingo: flaming
  flip-flop: {text: japonki, hint: klapki, also: klapki}
  flower: {text: kwiat, also: kwiatek}
  flowerpot: doniczka
  flute: flet
  flying saucer: {text: latający spodek, also: UFO}
  foot: stopa
  footprint: {text: ślad stopy, also: ślad}
  forest: las
  fork: widelec
  forklift: wózek widłowy
  fountain: fontanna
  four-leaf clover: {text: czterolistna koniczyna, also: koniczyna}
  fox: lis
  fried egg: jajko sadzone
  frog: żaba
  funnel: lejek
  gallows: szubienica
  garden hose: {text: wąż ogrodowy, also: szlauch}
  ghost: duch
  giraffe: żyrafa
  glasses: okulary
  globe: globus
  glove: rękawiczka
  goal: {text: bramka, hint: na boisku}
  goat: koza
  gorilla: goryl
  grape: winogrona
  grass: trawa
  grasshopper: {text: konik polny, also: pasikonik}
  greenhouse: szklarnia
  guitar: gitara
  hair: włosy
  hairdryer: {text: suszarka do włosów, also: suszarka}
  hamburger: {text: hamburger, also: burger}
  hammer: młotek
  hammock: hamak
  hamster: chomik
  hand: dłoń
  harmonica: {text: harmonijka, also: organki}
  harp: harfa
  hat: kapelusz
  headphones: słuchawki
  heart: serce
  hedgehog: jeż
  helicopter: {text: helikopter, also: śmigłowiec}
  helmet: {text: kask, also: hełm}
  hen: kura
  high heel: {text: but na obcasie, also: szpilka}
  hinge: zawias
  hippopotamus: hipopotam
  hook: {text: haczyk, also: hak}
  hopscotch: {text: gra w klasy, also: klasy}
  horse: koń
  horseshoe: podkowa
  hot dog: hot dog
  hot-air balloon: {text: balon z koszem, also: balon na gorące powietrze}
  hourglass: klepsydra
  house: dom
  hummingbird: koliber
  ice cream: lody
  ice skate: łyżwa
  iceberg: góra lodowa
  icicle: sopel
  igloo: igloo
  intestine: jelito
  iron (for clothes): żelazko
  island: wyspa
  Italy: Włochy
  jellyfish: meduza
  jigsaw piece: {text: puzzel, hint: jeden kawałek, also: puzzle}
  jug: {text: dzbanek, also: dzban}
  juggler: żongler
  juicer: {text: wyciskarka do cytrusów, also: wyciskarka}
  kangaroo: kangur
  kennel: {text: buda, hint: dla psa}
  kettle: czajnik
  key: klucz
  king: król
  kite: latawiec
  knight: rycerz
  koala: koala
  labyrinth: labirynt
  ladder: drabina
  ladle: chochla
  ladybird: biedronka
  lamp: lampa
  lampshade: {text: abażur, also: klosz}
  lantern: {text: lampion, also: latarenka}
  lasso: lasso
  lawnmower: kosiarka
  leaf: liść
  leg: noga
  lemon: cytryna
  lid: pokrywka
  lifebuoy: koło ratunkowe
  light bulb: żarówka
  lighthouse: latarnia morska
  lightning: {text: piorun, also: błyskawica}
  lion: lew
  lizard: jaszczurka
  llama: lama
  lobster: homar
  locomotive: lokomotywa
  lollipop: lizak
  loudspeaker: głośnik
  magic wand: różdżka
  magnet: magnes
  magnifying glass: lupa
  mammoth: mamut
  mandarin: mandarynka
  meatball: {text: klopsik, also: pulpet}
  medal: medal
  mermaid: {text: syrenka, also: syrena}
  merry-go-round: karuzela
  microphone: mikrofon
  microscope: mikroskop
  mirror: {text: lustro, also: lusterko}
  mole (the animal): kret
  monkey: małpa
  monster: potwór
  moon: księżyc
  mosquito: komar
  motorbike: {text: motocykl, also: motor}
  mountain: góra
  mouse: {text: mysz, also: myszka}
  moustache: wąsy
  mouth: usta
  mushroom: grzyb
  mussel: {text: małż, also: omułek}
  mustard: musztarda
  nail (for a hammer): gwóźdź
  necklace: naszyjnik
  needle: igła
  nest: {text: gniazdo, hint: ptasie}
  nose: nos
  nutcracker: dziadek do orzechów
  oar: wiosło
  octopus: ośmiornica
  onion: cebula
  ostrich: struś
  owl: sowa
  padlock: kłódka
  paint palette: {text: paleta, hint: malarska}
  paintbrush: pędzel
  painting: obraz
  palm tree: palma
  pan: patelnia
  pancake: naleśnik
  panda: panda
  paper boat: {text: papierowa łódka, also: łódka z papieru}
  paper clip: spinacz
  paper plane: {text: papierowy samolot, also: samolot z papieru}
  parachute: spadochron
  parcel: paczka
  parrot: papuga
  pea pod: {text: strączek grochu, also: strączek}
  peacock: paw
  peanut: {text: orzeszek ziemny, also: fistaszek}
  pear: gruszka
  pelican: pelikan
  pencil: ołówek
  penguin: pingwin
  percolator: kawiarka
  pharaoh: faraon
  phone: telefon
  piano: {text: pianino, also: fortepian}
  pig: {text: świnia, also: świnka}
  piggy bank: skarbonka
  pillow: poduszka
  pine cone: szyszka
  pineapple: ananas
  Pinocchio: Pinokio
  pipe: fajka
  pirate: pirat
  pistol: pistolet
  pizza: pizza
  plait: warkocz
  plane: samolot
  plate: talerz
  pliers: {text: kombinerki, also: obcęgi}
  plug (electric): wtyczka
  pram: {text: wózek dziecięcy, also: wózek}
  prawn: krewetka
  present: prezent
  pretzel: precel
  puddle: kałuża
  pumpkin: dynia
  puppet: {text: marionetka, also: kukiełka}
  purée: {text: purée, also: tłuczone ziemniaki}
  pyramid: piramida
  rabbit: {text: królik, also: zając}
  racket: {text: rakieta tenisowa, also: rakietka}
  radio: radio
  raft: tratwa
  rail: {text: tory, also: szyny}
  rain: deszcz
  rainbow: tęcza
  rake: grabie
  raspberry: malina
  rat: szczur
  rhinoceros: nosorożec
  ribs: żebra
  rifle: {text: karabin, also: strzelba}
  ring: pierścionek
  river: rzeka
  road: {text: droga, also: ulica}
  robot: robot
  rocket: {text: rakieta, hint: kosmiczna}
  rocking horse: koń na biegunach
  roller coaster: {text: kolejka górska, also: rollercoaster}
  roller skate: {text: wrotka, also: rolki}
  rolling pin: {text: wałek do ciasta, also: wałek}
  roof: dach
  rooster: kogut
  roundabout (on a road): rondo
  ruler (for measuring): linijka
  safety pin: agrafka
  sailboat: żaglówka
  salt: sól
  sandcastle: zamek z piasku
  sandwich: kanapka
  satellite: satelita
  Saturn: Saturn
  sausage: {text: kiełbasa, also: parówka}
  saw: piła
  saxophone: saksofon
  scales: waga
  scarecrow: strach na wróble
  scarf: szalik
  sceptre: berło
  scissors: nożyczki
  scooter: hulajnoga
  scorpion: skorpion
  screwdriver: śrubokręt
  scythe: kosa
  seagull: mewa
  seahorse: konik morski
  seal (the animal): foka
  see-saw: {text: huśtawka równoważna, also: równoważnia}
  sewer: {text: kanalizacja, also: kanał}
  sewing machine: maszyna do szycia
  shark: rekin
  sheep: owca
  shelf: półka
  shell: {text: muszla, also: muszelka}
  shield: {text: tarcza, hint: rycerska}
  shoe: but
  shopping trolley: {text: wózek sklepowy, also: wózek na zakupy}
  shower: prysznic
  shutter: okiennica
  signpost: drogowskaz
  skateboard: deskorolka
  skeleton: {text: szkielet, also: kościotrup}
  ski: narty
  skipping rope: skakanka
  skull: czaszka
  skyscraper: {text: wieżowiec, also: drapacz chmur}
  sledge: sanki
  slide: zjeżdżalnia
  slipper: kapeć
  sloth: leniwiec
  snail: ślimak
  snake: wąż
  snorkel: rurka do nurkowania
  snow: śnieg
  snowflake: {text: płatek śniegu, also: śnieżynka}
  snowman: bałwan
  soap: mydło
  sock: skarpetka
  sofa: {text: kanapa, also: sofa}
  spade: {text: łopata, also: szpadel}
  spaghetti: {text: spaghetti, also: makaron}
  sphinx: sfinks
  spider: pająk
  spider's web: pajęczyna
  spinning top: {text: bączek, hint: zabawka, also: bąk}
  sponge: gąbka
  spoon: łyżka
  spring (water): {text: źródło, hint: wody}
  springboard: skocznia do wody
  square: kwadrat
  squirrel: wiewiórka
  stag: jeleń
  stairs: schody
  stalagmite: stalagmit
  star: {text: gwiazda, also: gwiazdka}
  starfish: rozgwiazda
  statue: {text: posąg, also: pomnik}
  Statue of Liberty: Statua Wolności
  steering wheel: kierownica
  stethoscope: stetoskop
  stool: {text: stołek, also: taboret}
  stork: bocian
  strawberry: truskawka
  street lamp: {text: latarnia uliczna, also: latarnia}
  submarine: {text: łódź podwodna, also: okręt podwodny}
  sugar: cukier
  suitcase: walizka
  sun: słońce
  sundial: zegar słoneczny
  sunflower: słonecznik
  surfboard: deska surfingowa
  swan: łabędź
  sweet: cukierek
  swimming pool: basen
  swing: huśtawka
  swordfish: {text: miecznik, also: ryba miecz}
  T-shirt: {text: koszulka, also: T-shirt}
  table: stół
  tablet: tablet
  tadpole: kijanka
  tambourine: tamburyn
  tap: kran
  target: {text: tarcza strzelnicza, also: cel}
  teapot: {text: imbryk, also: czajniczek}
  teddy bear: {text: pluszowy miś, also: miś}
  telescope: {text: teleskop, also: luneta}
  television: telewizor
  tent: namiot
  test tube: probówka
  thermometer: termometr
  tie (to wear): krawat
  toaster: toster
  tobacco: tytoń
  toe: {text: palec u nogi, also: paluch}
  toilet: {text: sedes, also: toaleta}
  tomato: pomidor
  tongue: {text: język, hint: w buzi}
  tooth: ząb
  toothbrush: {text: szczoteczka do zębów, also: szczoteczka}
  top hat: {text: cylinder, hint: kapelusz}
  torch: latarka
  tornado: {text: tornado, also: trąba powietrzna}
  totem: totem
  toucan: tukan
  tower: wieża
  tractor: traktor
  traffic light: {text: światła drogowe, also: sygnalizator}
  train: pociąg
  tram: tramwaj
  trampoline: {text: trampolina, also: batut}
  treasure chest: {text: skrzynia skarbów, also: skrzynia}
  treble clef: klucz wiolinowy
  tree: drzewo
  tree house: domek na drzewie
  treetop: korona drzewa
  triangle: trójkąt
  trophy: puchar
  trumpet: trąbka
  trunk: pień
  tulip: tulipan
  tunnel: tunel
  turban: turban
  turtle: żółw
  umbrella: {text: parasol, also: parasolka}
  unicorn: jednorożec
  unicycle: monocykl
  valley: dolina
  veranda: {text: weranda, also: ganek}
  violin: skrzypce
  volcano: wulkan
  waffle: gofr
  walking stick: {text: laska, hint: do chodzenia}
  wall: {text: mur, also: ściana}
  walrus: mors
  wardrobe: szafa
  washing line: sznur na pranie
  washing machine: pralka
  watch: zegarek
  waterfall: wodospad
  watering can: konewka
  watermelon: arbuz
  wave: fala
  well (for water): studnia
  whale: wieloryb
  wheel: {text: koło, hint: od wozu}
  wheelbarrow: taczka
  wheelchair: wózek inwalidzki
  whisk: trzepaczka
  whistle: gwizdek
  wind turbine: turbina wiatrowa
  windmill: {text: wiatrak, also: młyn}
  window: okno
  wire fence: {text: płot z siatki, also: siatka}
  witch: {text: czarownica, also: wiedźma}
  woodpecker: dzięcioł
  worm: {text: dżdżownica, also: robak}
  xylophone: {text: cymbałki, also: ksylofon}
  yo-yo: jojo
  zebra crossing: {text: przejście dla pieszych, also: pasy}
  zip: {text: zamek błyskawiczny, also: suwak}
