# The built-in cards in Portuguese, model-translated by meaning.
# The words are Brazil's. Where Portugal says another, that is usually the other name.
#
# On the left is the English motif, with its hint in brackets if it has one. On the right is the
# translation: just the word, or {text: ..., hint: ..., also: ...}. A motif that is not listed
# stays in English.

format: 1

names:
  Standard cards: Cartas normais
  Easy cards: Cartas fáceis

motifs:
  accordion: {text: sanfona, also: acordeão}
  acorn: {text: bolota, hint: do carvalho}
  Africa: África
  alarm: {text: alarme, also: sirene}
  alarm clock: despertador
  ambulance: ambulância
  anchor: âncora
  angel: anjo
  ant: formiga
  antenna: antena
  apple: maçã
  apron: avental
  aquarium: aquário
  arm: braço
  arrow: {text: flecha, also: seta}
  astronaut: astronauta
  aubergine: {text: berinjela, also: beringela}
  Australia: Austrália
  baby: bebê
  baby bottle: {text: mamadeira, also: biberão}
  backpack: mochila
  bag: {text: bolsa, also: sacola}
  bald head: careca
  ball: bola
  ballerina: bailarina
  balloon: {text: balão, hint: de festa, also: bexiga}
  banana: banana
  barrel: barril
  basket: {text: cesta, also: cesto}
  basketball hoop: {text: cesta de basquete, also: cesto de basquetebol}
  bat (the animal): morcego
  bath: banheira
  beak: {text: bico, hint: de ave}
  bear: urso
  beard: barba
  beaver: castor
  bed: cama
  bee: abelha
  beehive: colmeia
  bell: sino
  belt: cinto
  bench: {text: banco, hint: de praça}
  big wheel: roda-gigante
  bike: bicicleta
  bin: {text: lixeira, also: caixote do lixo}
  binoculars: binóculo
  bird: {text: pássaro, also: passarinho}
  birdhouse: casa de passarinho
  bishop (fou, the chess piece): {text: bispo, hint: no xadrez}
  boat: {text: barco, also: navio}
  bone: osso
  book: livro
  boomerang: bumerangue
  boot: bota
  bottle: garrafa
  bow tie: {text: gravata-borboleta, also: laço}
  bowl: tigela
  box: caixa
  bracelet: pulseira
  brain: cérebro
  brawl: {text: briga, also: luta}
  bread: pão
  brick: tijolo
  bridge: ponte
  broccoli: {text: brócolis, also: brócolos}
  broom: vassoura
  bucket: balde
  bull: touro
  bunk bed: beliche
  bus: {text: ônibus, also: autocarro}
  bus stop: {text: ponto de ônibus, also: paragem de autocarro}
  butterfly: borboleta
  button: {text: botão, hint: de roupa}
  buttonhole: casa de botão
  cable car: teleférico
  cactus: {text: cacto, also: cato}
  cake: bolo
  calculator: calculadora
  camera: {text: câmera, also: máquina fotográfica}
  campfire: fogueira
  candle: {text: vela, hint: de cera}
  candyfloss: algodão-doce
  cannon: canhão
  canoe: canoa
  car: carro
  caravan: {text: trailer, hint: de acampar, also: caravana}
  carriage: carruagem
  carrot: cenoura
  castle: castelo
  cat: gato
  catalogue: catálogo
  caterpillar: lagarta
  cave: {text: caverna, also: gruta}
  centipede: centopeia
  chain: {text: corrente, hint: de elos}
  chair: cadeira
  chameleon: camaleão
  chandelier: lustre
  cheese: queijo
  cheese grater: ralador
  cherry: cereja
  chessboard: tabuleiro de xadrez
  Christmas tree: árvore de Natal
  church: igreja
  church candle: {text: vela de igreja, also: círio}
  circle: círculo
  clock: relógio
  clothes peg: {text: pregador de roupa, also: mola da roupa}
  cloud: nuvem
  clown: palhaço
  coat hanger: cabide
  coconut: coco
  comb: pente
  comet: cometa
  compass: bússola
  computer: computador
  conductor: maestro
  corn on the cob: {text: espiga de milho, also: milho}
  cow: vaca
  crab: caranguejo
  crane (on a building site): {text: guindaste, also: grua}
  crocodile: {text: crocodilo, also: jacaré}
  croissant: croissant
  crossroads: cruzamento
  crow: corvo
  crown: coroa
  cuckoo clock: relógio de cuco
  cup: {text: xícara, also: chávena}
  cupcake: {text: cupcake, also: queque}
  dachshund: {text: cachorro salsicha, also: cão salsicha}
  dagger: {text: punhal, also: adaga}
  daisy: margarida
  dandelion: dente-de-leão
  deckchair: {text: espreguiçadeira, also: cadeira de praia}
  devil: diabo
  diamond: diamante
  digger: {text: escavadeira, also: escavadora}
  dinosaur: dinossauro
  diver: mergulhador
  dog: {text: cachorro, also: cão}
  doll: boneca
  dolphin: golfinho
  domino: dominó
  donkey: burro
  door: porta
  doughnut: {text: rosquinha, also: donut}
  dragon: dragão
  dragonfly: libélula
  drawbridge: ponte levadiça
  drawer: gaveta
  dress: vestido
  dromedary: {text: dromedário, also: camelo}
  drop: gota
  drum: tambor
  duck: pato
  dumbbell: haltere
  dummy (for a baby): chupeta
  dustpan: {text: pá de lixo, also: pá do lixo}
  eagle: águia
  ear: orelha
  egg: ovo
  Eiffel Tower: Torre Eiffel
  elastic band: elástico
  elephant: elefante
  envelope: envelope
  escalator: escada rolante
  eye: olho
  eyebrow: sobrancelha
  eyelash: {text: cílio, also: pestana}
  face: {text: rosto, also: cara}
  fan (held in the hand): leque
  feather: {text: pena, hint: de ave}
  fence: cerca
  finger: dedo
  fire: fogo
  fire engine: {text: caminhão de bombeiros, also: carro de bombeiros}
  fire extinguisher: extintor
  firefly: {text: vaga-lume, also: pirilampo}
  fireplace: lareira
  fish: peixe
  fishing rod: {text: vara de pescar, also: cana de pesca}
  flag: bandeira
  flamingo: flamingo
  flip-flop: {text: chinelo de dedo, also: chinelo}
  flower: flor
  flowerpot: {text: vaso de flores, also: vaso}
  flute: flauta
  flying saucer: {text: disco voador, also: óvni}
  foot: pé
  footprint: pegada
  forest: floresta
  fork: garfo
  forklift: {text: empilhadeira, also: empilhador}
  fountain: {text: chafariz, also: fonte}
  four-leaf clover: {text: trevo de quatro folhas, also: trevo}
  fox: raposa
  fried egg: {text: ovo frito, also: ovo estrelado}
  frog: {text: sapo, also: rã}
  funnel: funil
  gallows: forca
  garden hose: {text: mangueira, hint: de jardim}
  ghost: fantasma
  giraffe: girafa
  glasses: óculos
  globe: {text: globo terrestre, also: globo}
  glove: luva
  goal: {text: gol, hint: as traves, also: baliza}
  goat: {text: cabra, also: bode}
  gorilla: gorila
  grape: uva
  grass: {text: grama, hint: do jardim, also: relva}
  grasshopper: gafanhoto
  greenhouse: {text: estufa, hint: de plantas}
  guitar: {text: violão, also: guitarra}
  hair: cabelo
  hairdryer: {text: secador de cabelo, also: secador}
  hamburger: hambúrguer
  hammer: martelo
  hammock: {text: rede de dormir, also: rede}
  hamster: hamster
  hand: mão
  harmonica: {text: gaita, hint: de boca, also: harmónica}
  harp: harpa
  hat: chapéu
  headphones: {text: fone de ouvido, also: auscultadores}
  heart: coração
  hedgehog: {text: ouriço, also: porco-espinho}
  helicopter: helicóptero
  helmet: capacete
  hen: galinha
  high heel: {text: salto alto, also: sapato de salto}
  hinge: dobradiça
  hippopotamus: hipopótamo
  hook: {text: anzol, also: gancho}
  hopscotch: {text: amarelinha, also: jogo da macaca}
  horse: cavalo
  horseshoe: ferradura
  hot dog: cachorro-quente
  hot-air balloon: balão de ar quente
  hourglass: ampulheta
  house: casa
  hummingbird: {text: beija-flor, also: colibri}
  ice cream: {text: sorvete, also: gelado}
  ice skate: patim de gelo
  iceberg: {text: iceberg, also: icebergue}
  icicle: pingente de gelo
  igloo: iglu
  intestine: intestino
  iron (for clothes): {text: ferro de passar, also: ferro de engomar}
  island: ilha
  Italy: Itália
  jellyfish: {text: água-viva, also: alforreca}
  jigsaw piece: {text: peça de quebra-cabeça, also: peça de puzzle}
  jug: {text: jarra, also: jarro}
  juggler: malabarista
  juicer: espremedor
  kangaroo: canguru
  kennel: {text: casinha de cachorro, also: casota}
  kettle: chaleira
  key: chave
  king: rei
  kite: {text: papagaio de papel, also: pipa}
  knight: cavaleiro
  koala: coala
  labyrinth: labirinto
  ladder: {text: escada de mão, also: escadote}
  ladle: concha de sopa
  ladybird: joaninha
  lamp: {text: luminária, also: candeeiro}
  lampshade: {text: cúpula de abajur, also: abajur}
  lantern: lampião
  lasso: laço de vaqueiro
  lawnmower: {text: cortador de grama, also: corta-relva}
  leaf: {text: folha, hint: de árvore}
  leg: perna
  lemon: limão
  lid: tampa
  lifebuoy: {text: boia salva-vidas, also: boia}
  light bulb: lâmpada
  lighthouse: {text: farol, hint: no mar}
  lightning: {text: raio, also: relâmpago}
  lion: leão
  lizard: {text: lagarto, also: lagartixa}
  llama: {text: lhama, also: lama}
  lobster: lagosta
  locomotive: locomotiva
  lollipop: {text: pirulito, also: chupa-chupa}
  loudspeaker: {text: caixa de som, also: coluna de som}
  magic wand: {text: varinha mágica, also: varinha}
  magnet: {text: ímã, also: íman}
  magnifying glass: lupa
  mammoth: mamute
  mandarin: {text: tangerina, also: mexerica}
  meatball: almôndega
  medal: medalha
  mermaid: sereia
  merry-go-round: carrossel
  microphone: microfone
  microscope: microscópio
  mirror: espelho
  mole (the animal): toupeira
  monkey: macaco
  monster: monstro
  moon: lua
  mosquito: {text: mosquito, also: pernilongo}
  motorbike: {text: moto, also: mota}
  mountain: montanha
  mouse: {text: camundongo, also: rato}
  moustache: bigode
  mouth: boca
  mushroom: cogumelo
  mussel: mexilhão
  mustard: mostarda
  nail (for a hammer): prego
  necklace: {text: colar, hint: de pescoço}
  needle: agulha
  nest: ninho
  nose: nariz
  nutcracker: quebra-nozes
  oar: remo
  octopus: polvo
  onion: cebola
  ostrich: avestruz
  owl: {text: coruja, also: mocho}
  padlock: cadeado
  paint palette: {text: paleta de tintas, also: paleta}
  paintbrush: pincel
  painting: {text: quadro, hint: na parede, also: pintura}
  palm tree: {text: palmeira, also: coqueiro}
  pan: frigideira
  pancake: panqueca
  panda: panda
  paper boat: {text: barquinho de papel, also: barco de papel}
  paper clip: clipe
  paper plane: avião de papel
  parachute: paraquedas
  parcel: {text: pacote, also: encomenda}
  parrot: papagaio
  pea pod: {text: vagem de ervilha, also: vagem}
  peacock: pavão
  peanut: amendoim
  pear: pera
  pelican: pelicano
  pencil: lápis
  penguin: pinguim
  percolator: cafeteira
  pharaoh: faraó
  phone: telefone
  piano: piano
  pig: porco
  piggy bank: {text: cofrinho, also: mealheiro}
  pillow: {text: travesseiro, also: almofada}
  pine cone: pinha
  pineapple: {text: abacaxi, also: ananás}
  Pinocchio: Pinóquio
  pipe: cachimbo
  pirate: pirata
  pistol: pistola
  pizza: pizza
  plait: trança
  plane: avião
  plate: prato
  pliers: alicate
  plug (electric): {text: plugue, also: ficha}
  pram: carrinho de bebê
  prawn: camarão
  present: {text: presente, also: prenda}
  pretzel: pretzel
  puddle: poça
  pumpkin: abóbora
  puppet: {text: marionete, also: marioneta}
  purée: purê
  pyramid: pirâmide
  rabbit: coelho
  racket: raquete
  radio: rádio
  raft: jangada
  rail: {text: trilho, hint: de trem, also: carril}
  rain: chuva
  rainbow: arco-íris
  rake: {text: ancinho, also: rastelo}
  raspberry: framboesa
  rat: ratazana
  rhinoceros: rinoceronte
  ribs: costelas
  rifle: {text: espingarda, also: rifle}
  ring: anel
  river: rio
  road: {text: estrada, also: rua}
  robot: robô
  rocket: {text: foguete, also: foguetão}
  rocking horse: {text: cavalo de balanço, also: cavalo de baloiço}
  roller coaster: montanha-russa
  roller skate: {text: patins, also: patim de rodas}
  rolling pin: {text: rolo de massa, also: rolo da massa}
  roof: telhado
  rooster: galo
  roundabout (on a road): {text: rotatória, also: rotunda}
  ruler (for measuring): régua
  safety pin: {text: alfinete de segurança, also: alfinete}
  sailboat: {text: veleiro, also: barco à vela}
  salt: sal
  sandcastle: castelo de areia
  sandwich: {text: sanduíche, also: sandes}
  satellite: satélite
  Saturn: Saturno
  sausage: {text: salsicha, also: linguiça}
  saw: {text: serrote, also: serra}
  saxophone: saxofone
  scales: balança
  scarecrow: espantalho
  scarf: cachecol
  sceptre: cetro
  scissors: tesoura
  scooter: {text: patinete, also: trotinete}
  scorpion: escorpião
  screwdriver: chave de fenda
  scythe: {text: foice, also: gadanha}
  seagull: gaivota
  seahorse: cavalo-marinho
  seal (the animal): foca
  see-saw: {text: gangorra, also: balancé}
  sewer: esgoto
  sewing machine: máquina de costura
  shark: tubarão
  sheep: ovelha
  shelf: prateleira
  shell: {text: concha, hint: do mar}
  shield: escudo
  shoe: {text: sapato, also: tênis}
  shopping trolley: carrinho de compras
  shower: {text: chuveiro, also: duche}
  shutter: {text: veneziana, hint: de janela, also: portada}
  signpost: {text: placa de direção, also: placa}
  skateboard: skate
  skeleton: esqueleto
  ski: esqui
  skipping rope: {text: corda de pular, also: corda de saltar}
  skull: {text: caveira, also: crânio}
  skyscraper: arranha-céu
  sledge: trenó
  slide: {text: escorregador, also: escorrega}
  slipper: pantufa
  sloth: {text: bicho-preguiça, also: preguiça}
  snail: caracol
  snake: {text: cobra, also: serpente}
  snorkel: {text: snorkel, also: tubo de mergulho}
  snow: neve
  snowflake: floco de neve
  snowman: boneco de neve
  soap: {text: sabonete, also: sabão}
  sock: {text: meia, hint: do pé}
  sofa: sofá
  spade: pá
  spaghetti: {text: espaguete, also: esparguete}
  sphinx: esfinge
  spider: aranha
  spider's web: {text: teia de aranha, also: teia}
  spinning top: pião
  sponge: esponja
  spoon: colher
  spring (water): {text: nascente, hint: de água}
  springboard: {text: trampolim, hint: de piscina, also: prancha de saltos}
  square: quadrado
  squirrel: esquilo
  stag: {text: cervo, also: veado}
  stairs: {text: escada, also: escadaria}
  stalagmite: estalagmite
  star: estrela
  starfish: estrela-do-mar
  statue: estátua
  Statue of Liberty: Estátua da Liberdade
  steering wheel: volante
  stethoscope: estetoscópio
  stool: {text: banquinho, also: banqueta}
  stork: cegonha
  strawberry: morango
  street lamp: {text: poste de luz, also: candeeiro de rua}
  submarine: submarino
  sugar: açúcar
  suitcase: mala
  sun: sol
  sundial: relógio de sol
  sunflower: girassol
  surfboard: {text: prancha de surfe, also: prancha de surf}
  swan: cisne
  sweet: {text: bala, hint: doce, also: rebuçado}
  swimming pool: piscina
  swing: {text: balanço, hint: de parque, also: baloiço}
  swordfish: {text: peixe-espada, also: espadarte}
  T-shirt: {text: camiseta, also: t-shirt}
  table: mesa
  tablet: tablet
  tadpole: girino
  tambourine: {text: pandeiro, also: pandeireta}
  tap: torneira
  target: alvo
  teapot: bule
  teddy bear: {text: ursinho de pelúcia, also: urso de peluche}
  telescope: {text: telescópio, also: luneta}
  television: {text: televisão, also: TV}
  tent: {text: barraca, hint: de acampar, also: tenda}
  test tube: tubo de ensaio
  thermometer: termômetro
  tie (to wear): gravata
  toaster: torradeira
  tobacco: tabaco
  toe: {text: dedo do pé, also: dedão}
  toilet: {text: vaso sanitário, also: sanita}
  tomato: tomate
  tongue: {text: língua, hint: da boca}
  tooth: dente
  toothbrush: escova de dentes
  top hat: cartola
  torch: {text: lanterna, hint: de pilhas}
  tornado: {text: tornado, also: furacão}
  totem: totem
  toucan: tucano
  tower: torre
  tractor: trator
  traffic light: semáforo
  train: {text: trem, also: comboio}
  tram: {text: bonde, also: elétrico}
  trampoline: {text: cama elástica, also: pula-pula}
  treasure chest: {text: baú do tesouro, also: baú}
  treble clef: clave de sol
  tree: árvore
  tree house: casa na árvore
  treetop: {text: copa da árvore, also: copa}
  triangle: triângulo
  trophy: {text: troféu, also: taça}
  trumpet: trompete
  trunk: tronco
  tulip: tulipa
  tunnel: túnel
  turban: turbante
  turtle: tartaruga
  umbrella: guarda-chuva
  unicorn: unicórnio
  unicycle: monociclo
  valley: {text: vale, hint: entre montanhas}
  veranda: {text: varanda, also: alpendre}
  violin: violino
  volcano: vulcão
  waffle: waffle
  walking stick: bengala
  wall: {text: muro, also: parede}
  walrus: {text: morsa, hint: o animal}
  wardrobe: {text: guarda-roupa, also: armário}
  washing line: {text: varal, also: estendal}
  washing machine: máquina de lavar
  watch: relógio de pulso
  waterfall: {text: cachoeira, also: cascata}
  watering can: regador
  watermelon: melancia
  wave: onda
  well (for water): poço
  whale: baleia
  wheel: roda
  wheelbarrow: carrinho de mão
  wheelchair: cadeira de rodas
  whisk: {text: batedor de ovos, also: batedor}
  whistle: apito
  wind turbine: turbina eólica
  windmill: {text: moinho de vento, also: moinho}
  window: janela
  wire fence: {text: cerca de arame, also: alambrado}
  witch: bruxa
  woodpecker: pica-pau
  worm: minhoca
  xylophone: xilofone
  yo-yo: ioiô
  zebra crossing: {text: faixa de pedestres, also: passadeira}
  zip: {text: zíper, also: fecho}
