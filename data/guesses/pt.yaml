# Typed guesses in Portuguese. Every list is model-written. docs/languages.md explains the keys.

format: 1

stemmer: portuguese
plurals: s
irregular: {oes: ao, aes: ao, is: l, ns: m}
sounds: {ch: x, z: s, ce: se, ci: si, ge: je}
diminutives: {inho: o, inha: a, zinho: "", zinha: "", quinho: co, quinha: ca, guinha: ga}
adjectives: after

openers: o, a, os, as, um, uma, uns, umas, é, são, será, será que, seria, isso é, isto é, acho que,
  eu acho que, talvez, parece, pode ser, vejo, espécie de, tipo de, par de, fatia de, pedaço de,
  cabeça de, cara de, prato de
closers: talvez, né, não é, certo, acho
qualifiers: pequeno, pequena, grande, velho, velha, belo, bela, dois, duas, três, meu, minha
links: de, do, da, dos, das, d', com, em, no, na, para, à, que
breaks: ou, e, não, nem, mas, sem
others: chave inglesa, ouriço-do-mar, porquinho-da-índia, rabo de cavalo, árvore genealógica,
  fogo de artifício, dente de alho, pé de cabra

categories:
  animal: um animal
  food: algo de comer
  plant: algo que cresce
  body: uma parte do corpo
  clothing: algo que se veste ou usa
  vehicle: um meio de transporte
  building: uma construção
  nature: algo da natureza
  sky: algo no céu
  home: algo de casa
  kitchen: algo da cozinha
  tool: uma ferramenta
  play: algo de jogo ou esporte
  music: algo da música
  person: uma pessoa
  tale: algo das histórias
  shape: uma forma
  place: um lugar no mapa
  device: um aparelho
  street: algo da cidade
  weapon: algo ligado a combates
  container: um recipiente
  thing: um objeto

kinds:
  animal: animal, bicho
  food: comida
  plant: planta
  body: parte do corpo
  clothes: roupa
  vehicle: veículo
  building: edifício
  tool: ferramenta
  toy: brinquedo
  instrument: instrumento
  person: pessoa, homem, mulher
  shape: forma
  place: mapa
  device: máquina, aparelho
  arms: arma
  insect: inseto
  fruit: fruta
  berry: baga
  vegetable: legume
  nut: noz
  furniture: móvel
  jewellery: joia
  planet: planeta
  truck: caminhão
  light: luz

relatives:
  wolf: lobo
  tiger: tigre, leopardo
  zebra: zebra
  moose: antílope
  otter: lontra, texugo
  goose: ganso, peru
  pigeon: pombo, garça
  fly: mosca, vespa, besouro
  slug: enguia
  peach: pêssego, ameixa
  potato: batata, alho, pepino
  biscuit: biscoito
  rose: rosa
  bush: arbusto
  sword: espada, lança
  axe: machado, parafuso
  knife: faca
  glass: copo
  pen: caneta
  skirt: saia, casaco
  queen: rainha, príncipe
  fairy: fada, mago
  pawn: peão
  cello: violoncelo
  trombone: trombone, clarinete
  sea: mar, lago, água

names:
  accordion: acordeon, concertina, gaita
  alarm: giroflex
  alarm-clock: relógio despertador
  arm: antebraço
  astronaut: cosmonauta
  baby: neném, nenê, recém-nascido
  bag: saco, mala
  bald-head: calvo, calvície, homem careca
  ballerina: dançarina, balé
  barrel: tonel, pipa, barrica
  basket: cabaz
  basketball-hoop: cesta, cesto, tabela de basquete
  bath: banho
  bear: ursa
  beard: barbudo
  bed: leito
  bee: zangão
  beehive: cortiço
  bell: sineta, campainha
  bike: bike, magrela, bicla
  bin: lixo, lata de lixo, cesto de lixo, balde do lixo
  bird: ave, pardal
  birdhouse: casinha de passarinho, casa de pássaro
  boat: bote, barco a remo
  boot: galocha, botim
  bow-tie: papillon, laçarote
  bowl: taça, malga, bacia, cumbuca
  box: caixote, caixa de papelão
  bracelet: bracelete
  brain: miolos
  brawl: pancadaria, porrada
  bread: baguete
  bull: boi
  bus: busão, camioneta
  bus-stop: ponto, parada, paragem, parada de ônibus
  cable-car: bondinho
  cake: torta
  calculator: máquina de calcular
  camera: câmara
  campfire: fogo
  canoe: caiaque
  car: automóvel, auto
  caravan: rulote, autocaravana, motorhome
  carriage: coche, charrete, carroça
  castle: fortaleza, palácio
  cat: gata, bichano
  catalogue: revista, folheto
  caterpillar: taturana
  centipede: lacraia
  chain: cadeia
  chandelier: candelabro
  chessboard: xadrez, tabuleiro
  christmas-tree: pinheiro de Natal, pinheiro
  church: capela, catedral
  church-candle: vela
  circle: roda, bola, circunferência
  clothes-peg: prendedor, pregador, mola
  coat-hanger: cruzeta
  comet: estrela cadente, meteoro
  computer: PC, notebook, portátil
  conductor: regente, maestrina
  corn-on-the-cob: espiga, maçaroca
  cow: boi, bezerro
  crab: siri
  crocodile: aligátor
  crossroads: encruzilhada
  crow: gralha
  cuckoo-clock: cuco
  cup: caneca
  cupcake: bolinho, muffin
  dachshund: salsicha, dachshund, teckel
  dagger: faca
  daisy: malmequer, bem-me-quer
  devil: demônio, capeta, Satanás
  diamond: brilhante, joia, pedra preciosa
  digger: retroescavadeira, retroescavadora
  dinosaur: dino, brontossauro
  diver: mergulhadora
  dog: cadela, cãozinho, au-au, totó
  doll: boneco
  donkey: jumento, jegue, asno, mula
  doughnut: rosca, dónute
  dragonfly: libelinha
  drawer: cômoda
  drop: pingo, lágrima
  drum: bateria, bumbo
  duck: pata
  dumbbell: peso, halter
  dummy-for-a-baby: chucha, bico
  dustpan: pá, apanhador
  eagle: gavião, falcão
  ear: ouvido
  elastic-band: borrachinha, liga
  envelope: carta
  face: face, cabeça
  feather: pluma
  fence: vedação, cercado
  finger: indicador
  fire: chama, incêndio, labareda
  fire-engine: bombeiros, camião dos bombeiros
  fishing-rod: vara, vara de pesca, cana
  flip-flop: havaianas, chinela, sandália
  flower: margarida, florzinha
  flowerpot: vaso de planta
  flying-saucer: nave espacial, nave
  footprint: rasto, rastro
  forest: bosque, mata, pinhal
  fountain: repuxo
  frog: perereca
  gallows: cadafalso
  ghost: assombração, espírito
  globe: Terra, mundo
  goal: trave, golo, goleira
  goat: cabrito
  grape: cacho, cacho de uvas
  grass: capim, erva, gramado
  grasshopper: grilo
  guitar: viola
  hair: cabeleira, peruca
  hamburger: burger, x-burguer
  hammer: marreta
  hand: palma
  harmonica: gaita de boca
  harp: lira
  hat: boné
  headphones: fone, fones, auriculares, headphone
  hedgehog: ouriço-cacheiro
  helmet: elmo
  hen: frango
  high-heel: salto, sapato de salto alto, scarpin
  hinge: gonzo
  hopscotch: macaca
  horse: égua, pônei, potro
  hot-air-balloon: balão
  hot-dog: hot dog, cachorro, dogão
  hourglass: relógio de areia
  house: lar, moradia
  ice-cream: casquinha
  ice-skate: patim
  icicle: estalactite, sincelo
  intestine: tripas
  iron-for-clothes: ferro
  jellyfish: medusa
  jigsaw-piece: quebra-cabeça, puzzle
  jug: cântaro
  juggler: malabarismo
  kennel: casinha, canil
  king: monarca
  kite: papagaio, pandorga, arraia
  ladder: escada
  ladle: concha
  lamp: abajur, lâmpada
  lampshade: cúpula, quebra-luz
  lantern: lanterna, candeia
  lasso: laço
  lawnmower: máquina de cortar relva
  lemon: lima
  lifebuoy: salva-vidas
  lightning: trovão
  lion: leoa
  lizard: osga, calango
  llama: alpaca
  lobster: lavagante, lagostim
  locomotive: trem, comboio, maria-fumaça
  lollipop: chupa
  loudspeaker: alto-falante, coluna, altifalante
  magic-wand: varinha de condão
  magnifying-glass: lente de aumento
  mandarin: bergamota, clementina, laranja
  monkey: mico, chimpanzé
  monster: bicho-papão
  moon: meia-lua
  mosquito: muriçoca, melga
  motorbike: motocicleta
  mountain: monte, serra, morro
  mouse: ratinho
  mouth: lábios, sorriso
  mussel: marisco
  necklace: cordão, fio
  oar: pagaia
  ostrich: ema
  painting: tela
  paintbrush: trincha
  pan: panela, sertã
  pancake: crepe
  paper-clip: clip, clips
  paper-plane: aviãozinho de papel
  parachute: paraquedista
  parcel: embrulho, caixa
  parrot: arara, louro, periquito
  pea-pod: ervilha
  percolator: moka
  pharaoh: Tutancâmon
  phone: celular, telemóvel
  piano: teclado
  pig: leitão, porquinho, porca
  piggy-bank: porquinho, cofre
  pirate: corsário
  pistol: revólver, arma
  plane: aeronave, jato
  pliers: turquês
  plug-electric: tomada
  pram: carrinho
  prawn: gamba
  present: embrulho
  pumpkin: jerimum, moranga
  puppet: fantoche
  puree: puré, papa
  rabbit: lebre
  rail: ferrovia, linha do trem, linha férrea
  raft: balsa
  rain: chovendo, aguaceiro
  rake: rastilho
  raspberry: amora
  rat: rato
  ribs: caixa torácica, tórax
  rifle: fuzil, carabina
  ring: aliança
  river: riacho, ribeiro
  road: rodovia, caminho, pista
  rocket: nave espacial, míssil
  rocking-horse: cavalinho de pau, cavalo de pau
  roller-skate: patim
  rolling-pin: rolo, rolo de macarrão
  roof: teto
  roundabout-on-a-road: rótula, balão
  safety-pin: alfinete de fralda, alfinete de ama
  sailboat: iate
  salt: saleiro
  sandwich: sanduba, misto, sande
  saturn: planeta com anéis
  sausage: chouriço
  saxophone: sax
  scarf: echarpe
  scooter: trotineta
  seahorse: hipocampo
  seal-the-animal: leão-marinho
  see-saw: sobe e desce
  sewer: bueiro
  sheep: carneiro, cordeiro
  shelf: estante
  shell: vieira
  shield: brasão
  shoe: sapatilha, calçado
  shopping-trolley: carrinho, carrinho de supermercado
  shower: ducha
  shutter: persiana
  signpost: sinal, tabuleta
  skateboard: esqueite
  skeleton: caveira
  skipping-rope: corda, pular corda
  skyscraper: prédio, edifício
  slide: tobogã, escorrega-bunda
  slipper: chinelo
  snail: lesma, caramujo
  snake: víbora, jiboia
  snorkel: máscara de mergulho
  snow: nevando, nevasca
  snowflake: floco
  sock: peúga
  sofa: divã
  spaghetti: macarrão, massa
  spider: tarântula
  spinning-top: piorra
  sponge: bucha
  spring-water: fonte, olho d'água
  springboard: prancha
  stag: rena, alce
  stairs: degraus
  statue: escultura, monumento
  steering-wheel: direção
  stool: banco, tamborete, mocho
  street-lamp: poste, lampião, candeeiro
  sugar: cubo de açúcar, torrão de açúcar
  suitcase: maleta, bagagem
  surfboard: prancha, surf
  sweet: doce, bombom, caramelo
  swing: balouço
  t-shirt: blusa, camisa, camisola
  tablet: iPad
  tambourine: tamborim
  tap: bica
  teapot: chaleira
  teddy-bear: ursinho, urso de pelúcia, peluche
  television: televisor, tevê
  test-tube: proveta
  toilet: privada, vaso, retrete, banheiro
  tobacco: fumo, cigarro
  tooth: molar
  toothbrush: escova
  top-hat: chapéu de mágico
  torch: lanterna de mão
  tornado: ciclone, redemoinho, tufão
  traffic-light: sinal, farol, sinaleira
  train: locomotiva, trenzinho
  tram: bondinho
  trampoline: trampolim
  treasure-chest: tesouro, arca, arca do tesouro
  treble-clef: clave
  tree: carvalho
  tree-house: casa da árvore
  trophy: prêmio
  trumpet: corneta, trombeta, clarim
  trunk: toco
  turtle: jabuti, cágado
  umbrella: sombrinha, chapéu de chuva
  veranda: terraço
  violin: rabeca
  waffle: gofre
  walking-stick: cajado, bastão
  wall: muralha
  wardrobe: roupeiro, guarda-fatos
  washing-line: corda de roupa
  washing-machine: lavadora
  watch: relógio
  waterfall: catarata, queda d'água
  wave: vaga
  well-for-water: cisterna
  whale: cachalote
  wheel: pneu
  wheelbarrow: carriola, carro de mão
  whisk: fouet, vara de arames
  wind-turbine: aerogerador, cata-vento, eólica
  wire-fence: arame farpado, rede, tela
  witch: feiticeira
  worm: verme
  xylophone: marimba
  zebra-crossing: faixa, passagem de peões
  zip: fecho éclair, fecho de correr
