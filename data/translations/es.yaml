# The built-in cards in Spanish, model-translated by meaning.
#
# On the left is the English motif, with its hint in brackets if it has one. On the right is the
# translation: just the word, or {text: ..., hint: ..., also: ...}. A motif that is not listed
# stays in English.

format: 1

names:
  Standard cards: Cartas clásicas
  Easy cards: Cartas fáciles

motifs:
  accordion: acordeón
  acorn: bellota
  Africa: África
  alarm: alarma
  alarm clock: despertador
  ambulance: ambulancia
  anchor: ancla
  angel: ángel
  ant: hormiga
  antenna: antena
  apple: manzana
  apron: delantal
  aquarium: acuario
  arm: brazo
  arrow: flecha
  astronaut: astronauta
  aubergine: berenjena
  Australia: Australia
  baby: bebé
  baby bottle: biberón
  backpack: mochila
  bag: bolsa
  bald head: calva
  ball: pelota
  ballerina: bailarina
  balloon: globo
  banana: {text: plátano, also: banana}
  barrel: barril
  basket: cesta
  basketball hoop: canasta de baloncesto
  bat (the animal): murciélago
  bath: bañera
  beak: {text: pico, hint: de ave}
  bear: oso
  beard: barba
  beaver: castor
  bed: cama
  bee: abeja
  beehive: colmena
  bell: campana
  belt: cinturón
  bench: {text: banco, hint: para sentarse}
  big wheel: {text: noria, also: rueda de la fortuna}
  bike: bici
  bin: cubo de basura
  binoculars: {text: prismáticos, also: binoculares}
  bird: pájaro
  birdhouse: casita para pájaros
  bishop (fou, the chess piece): alfil
  boat: barco
  bone: hueso
  book: libro
  boomerang: bumerán
  boot: bota
  bottle: botella
  bow tie: {text: pajarita, also: corbatín}
  bowl: bol
  box: caja
  bracelet: pulsera
  brain: cerebro
  brawl: pelea
  bread: pan
  brick: ladrillo
  bridge: puente
  broccoli: brócoli
  broom: escoba
  bucket: cubo
  bull: toro
  bunk bed: litera
  bus: autobús
  bus stop: parada de autobús
  butterfly: mariposa
  button: botón
  buttonhole: ojal
  cable car: teleférico
  cactus: cactus
  cake: {text: tarta, also: pastel}
  calculator: calculadora
  camera: cámara de fotos
  campfire: {text: hoguera, also: fogata}
  candle: vela
  candyfloss: algodón de azúcar
  cannon: cañón
  canoe: canoa
  car: {text: coche, also: carro}
  caravan: caravana
  carriage: carruaje
  carrot: zanahoria
  castle: castillo
  cat: gato
  catalogue: catálogo
  caterpillar: oruga
  cave: cueva
  centipede: ciempiés
  chain: cadena
  chair: silla
  chameleon: camaleón
  chandelier: lámpara de araña
  cheese: queso
  cheese grater: rallador
  cherry: cereza
  chessboard: tablero de ajedrez
  Christmas tree: árbol de Navidad
  church: iglesia
  church candle: cirio
  circle: círculo
  clock: reloj
  clothes peg: pinza de la ropa
  cloud: nube
  clown: payaso
  coat hanger: percha
  coconut: coco
  comb: peine
  comet: {text: cometa, hint: en el espacio}
  compass: brújula
  computer: {text: ordenador, also: computadora}
  conductor: director de orquesta
  corn on the cob: mazorca
  cow: vaca
  crab: cangrejo
  crane (on a building site): grúa
  crocodile: cocodrilo
  croissant: cruasán
  crossroads: cruce
  crow: cuervo
  crown: corona
  cuckoo clock: reloj de cuco
  cup: taza
  cupcake: magdalena
  dachshund: perro salchicha
  dagger: puñal
  daisy: margarita
  dandelion: diente de león
  deckchair: tumbona
  devil: diablo
  diamond: diamante
  digger: excavadora
  dinosaur: dinosaurio
  diver: buzo
  dog: perro
  doll: muñeca
  dolphin: delfín
  domino: dominó
  donkey: burro
  door: puerta
  doughnut: {text: rosquilla, also: dona}
  dragon: dragón
  dragonfly: libélula
  drawbridge: puente levadizo
  drawer: cajón
  dress: vestido
  dromedary: dromedario
  drop: gota
  drum: tambor
  duck: pato
  dumbbell: {text: pesa, also: mancuerna}
  dummy (for a baby): chupete
  dustpan: recogedor
  eagle: águila
  ear: oreja
  egg: huevo
  Eiffel Tower: torre Eiffel
  elastic band: goma elástica
  elephant: elefante
  envelope: sobre
  escalator: escalera mecánica
  eye: ojo
  eyebrow: ceja
  eyelash: pestaña
  face: cara
  fan (held in the hand): abanico
  feather: pluma
  fence: {text: valla, also: cerca}
  finger: dedo
  fire: fuego
  fire engine: camión de bomberos
  fire extinguisher: extintor
  firefly: luciérnaga
  fireplace: chimenea
  fish: pez
  fishing rod: caña de pescar
  flag: bandera
  flamingo: {text: flamenco, hint: el ave}
  flip-flop: chancla
  flower: flor
  flowerpot: maceta
  flute: flauta
  flying saucer: {text: platillo volante, also: ovni}
  foot: pie
  footprint: huella
  forest: bosque
  fork: tenedor
  forklift: {text: carretilla elevadora, also: montacargas}
  fountain: {text: fuente, hint: en una plaza}
  four-leaf clover: trébol de cuatro hojas
  fox: zorro
  fried egg: huevo frito
  frog: rana
  funnel: embudo
  gallows: horca
  garden hose: manguera
  ghost: fantasma
  giraffe: jirafa
  glasses: {text: gafas, also: lentes}
  globe: globo terráqueo
  glove: guante
  goal: portería
  goat: cabra
  gorilla: gorila
  grape: uva
  grass: hierba
  grasshopper: saltamontes
  greenhouse: invernadero
  guitar: guitarra
  hair: pelo
  hairdryer: secador
  hamburger: hamburguesa
  hammer: martillo
  hammock: hamaca
  hamster: hámster
  hand: mano
  harmonica: armónica
  harp: arpa
  hat: sombrero
  headphones: auriculares
  heart: corazón
  hedgehog: erizo
  helicopter: helicóptero
  helmet: casco
  hen: gallina
  high heel: zapato de tacón
  hinge: bisagra
  hippopotamus: hipopótamo
  hook: gancho
  hopscotch: rayuela
  horse: caballo
  horseshoe: herradura
  hot dog: perrito caliente
  hot-air balloon: globo aerostático
  hourglass: reloj de arena
  house: casa
  hummingbird: colibrí
  ice cream: helado
  ice skate: patín de hielo
  iceberg: iceberg
  icicle: carámbano
  igloo: iglú
  intestine: intestino
  iron (for clothes): plancha
  island: isla
  Italy: Italia
  jellyfish: medusa
  jigsaw piece: pieza de puzle
  jug: jarra
  juggler: malabarista
  juicer: exprimidor
  kangaroo: canguro
  kennel: caseta del perro
  kettle: hervidor
  key: llave
  king: rey
  kite: {text: cometa, hint: de juguete}
  knight: caballero
  koala: koala
  labyrinth: laberinto
  ladder: escalera de mano
  ladle: cucharón
  ladybird: mariquita
  lamp: lámpara
  lampshade: pantalla de lámpara
  lantern: farolillo
  lasso: {text: lazo, hint: de vaquero}
  lawnmower: cortacésped
  leaf: hoja
  leg: pierna
  lemon: limón
  lid: tapa
  lifebuoy: salvavidas
  light bulb: {text: bombilla, also: foco}
  lighthouse: faro
  lightning: rayo
  lion: león
  lizard: lagarto
  llama: {text: llama, hint: el animal}
  lobster: langosta
  locomotive: locomotora
  lollipop: {text: piruleta, also: paleta}
  loudspeaker: altavoz
  magic wand: varita mágica
  magnet: imán
  magnifying glass: lupa
  mammoth: mamut
  mandarin: mandarina
  meatball: albóndiga
  medal: medalla
  mermaid: {text: sirena, hint: del mar}
  merry-go-round: {text: tiovivo, also: carrusel}
  microphone: micrófono
  microscope: microscopio
  mirror: espejo
  mole (the animal): topo
  monkey: mono
  monster: monstruo
  moon: luna
  mosquito: mosquito
  motorbike: moto
  mountain: montaña
  mouse: ratón
  moustache: bigote
  mouth: boca
  mushroom: {text: seta, also: hongo}
  mussel: mejillón
  mustard: mostaza
  nail (for a hammer): clavo
  necklace: collar
  needle: aguja
  nest: nido
  nose: nariz
  nutcracker: cascanueces
  oar: remo
  octopus: pulpo
  onion: cebolla
  ostrich: avestruz
  owl: búho
  padlock: candado
  paint palette: paleta de pintor
  paintbrush: pincel
  painting: cuadro
  palm tree: palmera
  pan: sartén
  pancake: tortita
  panda: panda
  paper boat: barco de papel
  paper clip: clip
  paper plane: avión de papel
  parachute: paracaídas
  parcel: paquete
  parrot: loro
  pea pod: vaina de guisantes
  peacock: pavo real
  peanut: {text: cacahuete, also: maní}
  pear: pera
  pelican: pelícano
  pencil: lápiz
  penguin: pingüino
  percolator: cafetera
  pharaoh: faraón
  phone: teléfono
  piano: piano
  pig: cerdo
  piggy bank: {text: hucha, also: alcancía}
  pillow: almohada
  pine cone: piña de pino
  pineapple: {text: piña, hint: la fruta}
  Pinocchio: Pinocho
  pipe: pipa
  pirate: pirata
  pistol: pistola
  pizza: pizza
  plait: trenza
  plane: avión
  plate: plato
  pliers: alicates
  plug (electric): enchufe
  pram: cochecito de bebé
  prawn: {text: gamba, also: camarón}
  present: regalo
  pretzel: pretzel
  puddle: charco
  pumpkin: calabaza
  puppet: {text: marioneta, also: títere}
  purée: puré
  pyramid: pirámide
  rabbit: conejo
  racket: raqueta
  radio: radio
  raft: balsa
  rail: {text: raíl, also: riel}
  rain: lluvia
  rainbow: arcoíris
  rake: rastrillo
  raspberry: frambuesa
  rat: rata
  rhinoceros: rinoceronte
  ribs: costillas
  rifle: fusil
  ring: anillo
  river: río
  road: carretera
  robot: robot
  rocket: cohete
  rocking horse: caballito de madera
  roller coaster: montaña rusa
  roller skate: patín de ruedas
  rolling pin: {text: rodillo, hint: de cocina}
  roof: tejado
  rooster: gallo
  roundabout (on a road): rotonda
  ruler (for measuring): {text: regla, hint: para medir}
  safety pin: imperdible
  sailboat: velero
  salt: sal
  sandcastle: castillo de arena
  sandwich: {text: sándwich, also: bocadillo}
  satellite: satélite
  Saturn: Saturno
  sausage: salchicha
  saw: {text: sierra, hint: la herramienta}
  saxophone: saxofón
  scales: balanza
  scarecrow: espantapájaros
  scarf: bufanda
  sceptre: cetro
  scissors: tijeras
  scooter: patinete
  scorpion: escorpión
  screwdriver: destornillador
  scythe: guadaña
  seagull: gaviota
  seahorse: caballito de mar
  seal (the animal): foca
  see-saw: {text: balancín, also: subibaja}
  sewer: alcantarilla
  sewing machine: máquina de coser
  shark: tiburón
  sheep: oveja
  shelf: estante
  shell: concha
  shield: escudo
  shoe: zapato
  shopping trolley: carrito de la compra
  shower: ducha
  shutter: contraventana
  signpost: poste indicador
  skateboard: {text: monopatín, also: patineta}
  skeleton: esqueleto
  ski: esquí
  skipping rope: {text: comba, also: cuerda de saltar}
  skull: calavera
  skyscraper: rascacielos
  sledge: trineo
  slide: tobogán
  slipper: {text: zapatilla, also: pantufla}
  sloth: {text: perezoso, hint: el animal}
  snail: caracol
  snake: serpiente
  snorkel: {text: tubo de buceo, also: esnórquel}
  snow: nieve
  snowflake: copo de nieve
  snowman: muñeco de nieve
  soap: jabón
  sock: calcetín
  sofa: sofá
  spade: pala
  spaghetti: espaguetis
  sphinx: esfinge
  spider: araña
  spider's web: telaraña
  spinning top: {text: peonza, also: trompo}
  sponge: esponja
  spoon: cuchara
  spring (water): manantial
  springboard: trampolín
  square: cuadrado
  squirrel: ardilla
  stag: ciervo
  stairs: escalera
  stalagmite: estalagmita
  star: estrella
  starfish: estrella de mar
  statue: estatua
  Statue of Liberty: Estatua de la Libertad
  steering wheel: volante
  stethoscope: estetoscopio
  stool: taburete
  stork: cigüeña
  strawberry: fresa
  street lamp: farola
  submarine: submarino
  sugar: azúcar
  suitcase: maleta
  sun: sol
  sundial: reloj de sol
  sunflower: girasol
  surfboard: tabla de surf
  swan: cisne
  sweet: caramelo
  swimming pool: piscina
  swing: columpio
  swordfish: pez espada
  T-shirt: camiseta
  table: mesa
  tablet: tableta
  tadpole: renacuajo
  tambourine: pandereta
  tap: grifo
  target: diana
  teapot: tetera
  teddy bear: osito de peluche
  telescope: telescopio
  television: televisión
  tent: {text: tienda de campaña, also: carpa}
  test tube: tubo de ensayo
  thermometer: termómetro
  tie (to wear): corbata
  toaster: tostadora
  tobacco: tabaco
  toe: dedo del pie
  toilet: {text: váter, also: inodoro}
  tomato: tomate
  tongue: lengua
  tooth: diente
  toothbrush: cepillo de dientes
  top hat: {text: sombrero de copa, also: chistera}
  torch: linterna
  tornado: tornado
  totem: tótem
  toucan: tucán
  tower: torre
  tractor: tractor
  traffic light: semáforo
  train: tren
  tram: tranvía
  trampoline: cama elástica
  treasure chest: cofre del tesoro
  treble clef: clave de sol
  tree: árbol
  tree house: casa del árbol
  treetop: copa de árbol
  triangle: triángulo
  trophy: trofeo
  trumpet: trompeta
  trunk: tronco
  tulip: tulipán
  tunnel: túnel
  turban: turbante
  turtle: tortuga
  umbrella: paraguas
  unicorn: unicornio
  unicycle: monociclo
  valley: valle
  veranda: porche
  violin: violín
  volcano: volcán
  waffle: gofre
  walking stick: bastón
  wall: muro
  walrus: morsa
  wardrobe: armario
  washing line: tendedero
  washing machine: lavadora
  watch: reloj de pulsera
  waterfall: cascada
  watering can: regadera
  watermelon: sandía
  wave: ola
  well (for water): pozo
  whale: ballena
  wheel: rueda
  wheelbarrow: carretilla
  wheelchair: silla de ruedas
  whisk: batidor
  whistle: silbato
  wind turbine: aerogenerador
  windmill: molino de viento
  window: ventana
  wire fence: alambrada
  witch: bruja
  woodpecker: pájaro carpintero
  worm: gusano
  xylophone: xilófono
  yo-yo: yoyó
  zebra crossing: paso de cebra
  zip: {text: cremallera, also: cierre}
