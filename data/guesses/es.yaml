# Typed guesses in Spanish. Every list is model-written. docs/languages.md explains the keys.

format: 1

stemmer: spanish
plurals: s
irregular: {ces: z, es: ""}
sounds: {v: b, ll: y, z: s, ce: se, ci: si, qu: k, h: "", ge: je, gi: ji}
diminutives: {ito: o, ita: a, cito: "", cita: "", quito: co, quita: ca, guita: ga, ecito: "",
  ecita: "", illo: o}
adjectives: after

openers: el, la, los, las, un, una, unos, unas, es, son, será, sería, eso es, esto es, creo que,
  yo creo que, puede ser, podría ser, parece, se parece a, veo, digo, quizá, quizás, tal vez,
  a lo mejor, acaso, eh, ah, pues, especie de, tipo de, dibujo de, par de, trozo de, pedazo de,
  porción de, rebanada de, rodaja de, cabeza de, cara de, plato de
closers: quizá, quizás, tal vez, no, verdad, creo
qualifiers: pequeño, pequeña, gran, grande, viejo, vieja, bonito, bonita, lindo, linda, bebé, dos,
  tres, mi
links: de, del, con, en, para, sobre, a, al, que
breaks: o, u, y, e, no, ni, pero, sin
others: perro caliente, ojo de buey, estrella de cine, llave inglesa, ratón de ordenador,
  gato hidráulico, erizo de mar, elefante marino, oso hormiguero, conejillo de Indias,
  árbol genealógico, hoja de papel, bolsa de dormir, cinturón de seguridad, cola de caballo,
  pez gordo, diente de ajo, fuegos artificiales, boca de incendios, pata de gallo, bonito, mosquita

categories:
  animal: un animal
  food: algo de comer
  plant: algo que crece
  body: una parte del cuerpo
  clothing: algo que se lleva puesto
  vehicle: un medio de transporte
  building: una construcción
  nature: algo de la naturaleza
  sky: algo en el cielo
  home: algo de la casa
  kitchen: algo de la cocina
  tool: una herramienta
  play: algo para jugar o hacer deporte
  music: algo de la música
  person: una persona
  tale: algo de los cuentos
  shape: una forma
  place: un lugar del mapa
  device: una máquina o un aparato
  street: algo de la ciudad
  weapon: algo que tiene que ver con luchar
  container: un recipiente
  thing: un objeto

kinds:
  animal: animal, bicho
  food: comida, alimento
  plant: planta
  body: parte del cuerpo
  clothes: ropa, prenda
  vehicle: vehículo
  building: edificio
  tool: herramienta
  toy: juguete
  instrument: instrumento
  person: persona, hombre, mujer, niña
  shape: forma
  place: mapa
  device: máquina, aparato
  arms: arma
  insect: insecto
  fruit: fruta
  berry: baya
  vegetable: verdura
  nut: fruto seco, nuez
  furniture: mueble
  jewellery: joya
  planet: planeta
  truck: camión
  light: luz

relatives:
  wolf: lobo
  tiger: tigre, leopardo, pantera, lince
  zebra: cebra
  moose: alce, antílope, gacela
  otter: nutria, tejón, mapache, cobaya
  goose: ganso, oca, pavo
  pigeon: paloma, garza, buitre
  fly: mosca, avispa, escarabajo
  slug: babosa, anguila
  peach: melocotón, ciruela, durazno
  potato: patata, papa, ajo, coliflor, pepino
  biscuit: galleta
  rose: rosa, amapola
  bush: arbusto
  sword: espada, lanza
  axe: hacha, taladro, tornillo
  knife: cuchillo
  glass: vaso, jarrón, florero
  pen: bolígrafo, boli
  skirt: falda, jersey, abrigo
  queen: reina, príncipe, princesa
  fairy: hada, mago, extraterrestre
  pawn: peón, pieza de ajedrez
  cello: violonchelo, banjo
  trombone: trombón, clarinete
  sea: mar, océano, lago, agua

names:
  accordion: bandoneón
  africa: continente africano, mapa de África
  alarm: sirena, luz de emergencia, luz de alarma, alerta
  alarm-clock: reloj despertador, alarma
  anchor: áncora
  angel: angelito, querubín
  ant: hormiguita
  antenna: antena de tele
  apple: manzanita, poma
  apron: mandil
  aquarium: pecera
  arm: antebrazo
  arrow: saeta
  astronaut: cosmonauta, hombre del espacio
  australia: mapa de Australia
  baby: nene, nena, beba, recién nacido, guagua, bebito
  baby-bottle: mamadera, mamila, tetero, bibe, pacha
  backpack: morral, macuto
  bag: bolso, cartera
  bald-head: calvo, pelón, pelado, cabeza calva, hombre calvo, calvicie
  ball: balón, bola
  ballerina: ballet, bailarín, balletista
  balloon: bomba, chimbomba
  banana: banano, guineo, cambur
  barrel: tonel, barrica, cuba
  basket: cesto, canasta, canasto
  basketball-hoop: canasta, aro, aro de baloncesto, aro de básquet, cesta de baloncesto,
    aro de basquetbol, baloncesto
  bath: tina, bañadera, baño
  bear: osa, osezno
  beard: barbudo, hombre con barba
  bed: lecho, catre
  bee: abejorro
  beehive: panal
  bell: campanilla
  belt: cinto, correa
  bench: banca
  big-wheel: rueda de Chicago, vuelta al mundo, estrella, rueda de feria
  bike: bicicleta, cicla
  bin: papelera, basurero, bote de basura, basura, cubo de la basura, tacho, tacho de basura,
    caneca, zafacón, contenedor
  binoculars: gemelos, largavistas, binóculos
  bird: ave, gorrión, pajarillo, canario, pollito
  birdhouse: casa de pájaros, casita de pájaros, pajarera, caja nido, casa para pájaros
  boat: barca, bote, lancha, buque, navío
  book: cuento
  boomerang: boomerang, búmeran
  boot: botín, katiuska
  bottle: botellín
  bow-tie: moño, corbata de moño, moñito, humita, lazo
  bowl: cuenco, tazón, bowl, ensaladera
  box: cajón
  bracelet: brazalete, manilla
  brain: seso, sesos
  brawl: riña, lucha, trifulca, bronca, pelear, combate
  bread: hogaza, barra de pan, baguette, bolillo
  brick: tabique, bloque
  bridge: viaducto
  broccoli: brécol
  broom: escobón
  bucket: balde, cubeta, tobo
  bull: buey, búfalo
  bunk-bed: cucheta, camarote, cama litera, cama cucheta
  bus: bus, autocar, camión, guagua, colectivo, ómnibus, micro, buseta
  bus-stop: parada, paradero, parada de bus, marquesina
  cable-car: telecabina, funicular
  cactus: cacto, nopal, saguaro
  cake: torta, bizcocho, queque, ponqué
  camera: cámara, cámara fotográfica, máquina de fotos
  campfire: fuego, fogón, lumbre
  candle: candela, veladora, cirio
  candyfloss: algodón dulce, nube de azúcar, algodón
  canoe: kayak, piragua, cayuco
  car: auto, automóvil
  caravan: casa rodante, autocaravana, remolque, rulot, roulotte
  carriage: carroza, diligencia, coche de caballos, calesa
  castle: fortaleza, palacio, alcázar
  cat: gata, minino, michi
  catalogue: folleto, revista
  caterpillar: gusano, cuncuna
  cave: caverna, gruta
  centipede: milpiés, escolopendra
  chain: eslabones
  chair: asiento
  chandelier: araña, candelabro, candil, lámpara de techo
  cheese-grater: rallador de queso, ralladora
  cherry: guinda, picota
  chessboard: ajedrez, tablero, damero
  christmas-tree: arbolito de Navidad, pino de Navidad, árbol navideño, abeto, arbolito
  church: capilla, catedral, ermita, templo, parroquia
  church-candle: vela, velón, vela de iglesia, veladora
  circle: redondel, circunferencia, aro, redondo
  clothes-peg: pinza, pinza de tender, pinza para la ropa, broche, pinza de ropa
  cloud: nubarrón
  clown: payasa, clown
  coat-hanger: gancho, colgador, gancho de ropa
  comb: peineta, peinilla
  comet: estrella fugaz, meteorito, meteoro, asteroide
  compass: compás
  computer: computador, PC, compu, portátil, laptop
  conductor: director, directora de orquesta, maestro
  corn-on-the-cob: maíz, elote, choclo, panocha, jojoto
  cow: ternera, res, ternero
  crab: jaiba
  crocodile: caimán, yacaré, aligátor, coco
  croissant: croissant, medialuna, cuernito, curasán
  crossroads: intersección, encrucijada, crucero
  crow: corneja, grajo
  crown: tiara
  cuckoo-clock: reloj cucú, cuco, cucú, reloj de cucú
  cup: pocillo, tazón
  cupcake: cupcake, muffin, pastelito, panquecito, madalena, quequito
  dachshund: salchicha, teckel, dachshund
  dagger: daga, cuchillo
  daisy: manzanilla
  dandelion: panadero, vilano
  deckchair: reposera, silla de playa, hamaca, camastro
  devil: demonio, Satanás, diablillo, Satán
  diamond: gema, brillante, joya, piedra preciosa
  digger: retroexcavadora, pala mecánica, retro
  dinosaur: dino, diplodocus, brontosaurio, braquiosaurio
  diver: buceador, submarinista, buceadora, buceo, hombre rana
  dog: perra, cachorro, can, chucho, guauguau
  doll: muñeco, Barbie
  domino: ficha de dominó
  donkey: asno, borrico, mula, burra
  door: portón
  doughnut: dónut, rosca, donuts
  dragon: dragona
  dragonfly: caballito del diablo, alguacil
  drawer: gaveta, cajonera, cómoda
  dress: traje
  dromedary: camello
  drop: lágrima
  drum: bombo, batería, redoblante
  duck: pata, ánade
  dumbbell: haltera
  dummy-for-a-baby: chupón, chupo, chupeta, tete
  dustpan: pala, cogedor, pala de basura
  eagle: halcón
  ear: oído
  egg: blanquillo
  eiffel-tower: Eiffel
  elastic-band: goma, liga, gomita, elástico, banda elástica, caucho
  elephant: elefanta
  envelope: carta
  escalator: escalera eléctrica
  face: rostro, cabeza
  fence: cerco, verja, vallado, empalizada
  finger: índice
  fire: llama, llamarada, incendio, lumbre
  fire-engine: coche de bomberos, bomberos, carro de bomberos, autobomba
  fire-extinguisher: extinguidor, matafuegos
  firefly: bicho de luz, cocuyo, bichito de luz
  fireplace: hogar, fogón
  fish: pescado, pececito, pescadito
  fishing-rod: caña, caña de pesca, pesca
  flag: banderín, estandarte
  flamingo: flamingo
  flip-flop: chancleta, sandalia, ojota, hawaiana
  flower: florecita, margarita
  flowerpot: tiesto, macetero, matera
  flute: flautín
  flying-saucer: platillo volador, nave espacial, nave extraterrestre, plato volador, ufo, platillo
  foot: piececito
  footprint: pisada
  forest: pinar, arboleda, árboles, pinos
  forklift: toro, autoelevador, carretilla
  fountain: surtidor, pileta
  four-leaf-clover: trébol, trébol de 4 hojas
  fox: zorra, raposa
  fried-egg: huevo estrellado
  frog: sapo
  gallows: patíbulo, ahorcado, cadalso
  garden-hose: manga de riego
  ghost: espectro, espíritu
  glasses: anteojos, espejuelos
  globe: globo, Tierra, mundo, bola del mundo, planeta Tierra, mapamundi
  glove: manopla
  goal: arco, gol, meta
  goat: chivo, chiva, cabrito, macho cabrío
  gorilla: King Kong, simio
  grape: racimo, racimo de uvas
  grass: césped, pasto, yerba, grama, zacate
  grasshopper: grillo, chapulín, langosta
  greenhouse: vivero
  guitar: ukelele
  hair: cabello, melena, cabellera, peinado, peluca
  hairdryer: secadora, secadora de pelo, secador de pelo
  hamburger: burger
  hammer: mazo
  hand: palma, manita, manito
  harp: lira
  hat: gorro
  headphones: cascos, audífonos
  heart: corazoncito
  hedgehog: puercoespín
  helmet: yelmo
  hen: pollo
  high-heel: tacón, taco, tacón alto, zapato de taco, zapatilla de tacón, tacones
  hinge: gozne, charnela
  hippopotamus: hipo
  hook: anzuelo, garfio
  hopscotch: avión, avioncito, tejo, golosa, luche
  horse: yegua, poni, potro, corcel
  hot-air-balloon: globo, aerostato, globo de aire caliente
  hot-dog: hot dog, perro caliente, pancho, perrito, completo, jocho
  hourglass: ampolleta
  house: hogar, vivienda, cabaña
  hummingbird: picaflor, chuparrosa, chupaflor
  ice-cream: cucurucho, cono, barquillo, nieve, cono de helado
  ice-skate: patín, patín de cuchilla
  iceberg: témpano
  icicle: estalactita, estalactita de hielo, témpano
  intestine: tripas, colon
  island: islote
  italy: mapa de Italia
  jellyfish: aguamala, aguaviva
  jigsaw-piece: puzle, puzzle, rompecabezas, pieza de rompecabezas, pieza de puzzle
  jug: jarro, cántaro
  juggler: malabares, malabarismo
  juicer: exprimidora, juguera, exprimelimones
  kennel: caseta, casa de perro, perrera, cucha, casita de perro, casa del perro, caseta de perro
  kettle: tetera, pava, hervidora
  king: monarca
  kite: papalote, barrilete, volantín, chiringa, papagayo
  knight: caballero medieval
  koala: oso koala
  ladder: escalera, escala
  ladle: cazo, cacillo
  ladybird: catarina, vaquita de San Antonio, chinita, vaquita
  lamp: velador, lamparilla, flexo
  lampshade: pantalla, tulipa
  lantern: farol, linterna, candil, quinqué
  lasso: reata, lasso
  lawnmower: podadora, cortadora de césped, segadora, cortadora de pasto
  lemon: lima
  lid: tapadera
  lifebuoy: flotador, aro salvavidas
  light-bulb: bombillo, ampolleta, lamparita, bombita
  lightning: relámpago
  lion: leona
  lizard: lagartija, salamandra, geco, iguana, salamanquesa
  llama: alpaca, vicuña, guanaco
  lobster: bogavante, cigala
  locomotive: tren, tren de vapor, máquina de tren
  lollipop: chupachups, chupetín, chupeta, pirulí, chupete
  loudspeaker: bocina, parlante, bafle, altoparlante
  magic-wand: varita
  magnifying-glass: lente de aumento
  mammoth: mastodonte
  mandarin: clementina, naranja
  meatball: bola de carne
  medal: medallón, presea
  mermaid: sirenita
  merry-go-round: calesita, caballitos
  microphone: micro
  monkey: chango, mico, simio, chimpancé, mona
  monster: cíclope, bestia, ogro
  moon: media luna
  mosquito: zancudo, mosco
  motorbike: motocicleta, ciclomotor
  mountain: monte, cordillera, cerro, sierra, pico
  mouse: ratoncito, laucha, ratona
  moustache: mostacho
  mouth: labios, sonrisa
  mushroom: champiñón, callampa
  mussel: choro, almeja, chorito
  nail-for-a-hammer: puntilla
  necklace: gargantilla, colgante, cadena
  needle: aguja e hilo
  nose: napia
  nutcracker: rompenueces
  oar: pala
  ostrich: ñandú, emú
  owl: lechuza, tecolote, mochuelo
  paint-palette: paleta, paleta de colores, paleta de pintura
  paintbrush: brocha
  painting: pintura, lienzo
  palm-tree: palma, cocotero
  pan: paila
  pancake: panqueque, crepe, crep, hotcake, pancake, panqueca
  panda: oso panda
  paper-boat: barquito de papel, barquito
  paper-clip: sujetapapeles
  paper-plane: avioncito de papel
  parachute: paracaidista, paracaidismo
  parcel: caja, encomienda
  parrot: papagayo, guacamayo, cotorra, perico, guacamaya, periquito
  pea-pod: guisantes, vaina, arvejas, chícharos
  peacock: pavorreal
  peanut: cacahuate
  pencil: lapicero
  percolator: greca, moka, percoladora
  pharaoh: Tutankamón
  phone: móvil, celular, fono
  piano: teclado, teclas de piano
  pig: puerco, cochino, chancho, marrano, cerda, gorrino, cochinito
  piggy-bank: chanchito, cochinito, cerdito hucha
  pillow: cojín, almohadón
  pine-cone: piña, cono de pino
  pineapple: ananá, ananás
  pinocchio: Pinocchio
  pipe: cachimba
  pirate: corsario, bucanero
  pistol: revólver, arma de fuego
  plane: aeroplano, avioneta, jet, aeronave
  pliers: tenazas, pinzas
  plug-electric: clavija
  pram: cochecito, carrito, carriola, carrito de bebé, coche de bebé
  prawn: langostino, quisquilla
  present: obsequio, presente, caja de regalo
  pretzel: brezel, bretzel
  puddle: poza
  pumpkin: zapallo, auyama
  puree: papilla
  rabbit: liebre, coneja
  radio: transistor, radiocasete
  raft: almadía
  rail: vía, vía del tren, vías de tren, vía férrea, carril, ferrocarril
  rain: llover, chubasco, aguacero, nube de lluvia, llueve, lloviendo
  rainbow: iris
  raspberry: mora
  rhinoceros: rino
  ribs: caja torácica, costillar, tórax
  rifle: rifle, escopeta, carabina
  ring: sortija, alianza, argolla
  river: arroyo, riachuelo
  road: calle, camino, autopista, ruta, autovía
  robot: androide, autómata
  rocket: nave espacial, misil, nave
  rocking-horse: caballo balancín, caballito, caballo mecedor, caballo de madera,
    caballito balancín, balancín
  roller-skate: patín, patín sobre ruedas, roller
  rolling-pin: palo de amasar, uslero, palote
  roof: techo, tejadillo
  roundabout-on-a-road: glorieta, redoma
  safety-pin: alfiler de gancho, seguro, segurito, gancho
  sailboat: barco de vela, yate, bote de vela, barco velero
  salt: salero
  sandwich: emparedado, bocata, sánguche, sánduche, torta
  satellite: estación espacial
  saturn: planeta Saturno, planeta con anillos
  sausage: chorizo, longaniza, salchichón, embutido
  saw: serrucho
  saxophone: saxo, saxófono
  scales: báscula, peso
  scarecrow: espantajo
  scarf: chalina, pañuelo
  sceptre: bastón de mando
  scooter: patineta, monopatín, scooter, patín del diablo
  scorpion: alacrán
  screwdriver: desarmador, atornillador, desatornillador
  scythe: hoz
  seahorse: hipocampo, caballo de mar
  seal-the-animal: león marino, lobo marino
  see-saw: sube y baja
  sewer: cloaca, alcantarillado, desagüe, drenaje, coladera
  shark: escualo
  sheep: cordero, borrego, carnero
  shelf: estantería, repisa, balda, librero, anaquel
  shell: vieira, almeja, caracola
  shoe: zapatilla, tenis, deportiva, playera, calzado
  shopping-trolley: carrito, carro de la compra, carrito de supermercado, carrito de compras,
    changuito, carro
  shower: regadera
  shutter: postigo, persiana
  signpost: señal, letrero, cartel, indicador, señal de dirección
  skateboard: skate, skateboard, tabla de skate
  skeleton: calaca, osamenta
  ski: esquíes, ski, esquiar
  skipping-rope: cuerda, saltar a la comba, soga, cuerda para saltar, saltar la cuerda
  skull: cráneo, calaca
  skyscraper: edificio alto, torre
  slide: resbaladilla, resbalín, rodadero, chorrera, resbaladero
  slipper: babucha, chinela
  sloth: oso perezoso, pereza
  snake: culebra, víbora, cobra, boa
  snorkel: snorkel, tubo, gafas de buceo, máscara de buceo
  snow: nevada, nevar, nevando, nieva
  snowflake: copo, cristal de nieve
  snowman: hombre de nieve, mono de nieve
  soap: pastilla de jabón, jaboncillo
  sock: media, calceta
  sofa: sillón, diván, tresillo
  spaghetti: pasta, fideos, spaghetti, tallarines
  spider: tarántula
  spider-s-web: tela de araña
  spinning-top: pirinola, perinola
  sponge: estropajo
  spoon: cucharilla
  spring-water: fuente, ojo de agua, nacimiento, naciente
  springboard: plataforma de salto
  square: cuadro
  stag: venado, reno
  stairs: escalones, peldaños, escalinata, gradas
  star: lucero
  starfish: estrella marina
  statue: escultura, monumento
  steering-wheel: timón, manubrio
  stethoscope: fonendoscopio, fonendo
  stool: banqueta, banquito, banco, banquillo
  strawberry: frutilla, fresón
  street-lamp: farol, poste de luz
  submarine: sumergible
  sugar: terrón de azúcar, azucarillo, terrón, cubos de azúcar
  suitcase: valija, equipaje, maletín
  sun: solecito
  sundial: reloj solar
  sunflower: maravilla, mirasol
  surfboard: tabla, surf
  sweet: dulce, golosina, chuche, bombón, chuchería
  swimming-pool: alberca, pileta
  swing: hamaca
  swordfish: emperador, marlín
  t-shirt: playera, remera, polera, franela, polo, camisa
  table: escritorio
  tablet: tablet, iPad
  tambourine: pandero
  tap: llave, canilla, caño, llave de agua, pluma
  target: blanco, objetivo, tiro al blanco
  teddy-bear: osito, oso de peluche, peluche, oso
  telescope: catalejo
  television: tele, televisor, TV
  tent: tienda, casa de campaña
  test-tube: probeta
  toaster: tostador
  tobacco: cigarrillo, cigarro, hoja de tabaco
  toe: dedo gordo, dedos de los pies, ortejo, dedo
  toilet: retrete, WC, excusado, taza del váter, baño, poceta, wáter, sanitario
  tomato: jitomate
  tooth: muela
  toothbrush: cepillo, cepillo dental
  top-hat: galera, sombrero de mago
  tornado: huracán, torbellino, remolino, ciclón
  tower: torreón, atalaya
  train: ferrocarril, trenecito, locomotora, trencito
  trampoline: trampolín, brincolín, cama saltarina, saltarín
  treasure-chest: cofre, tesoro, baúl, baúl del tesoro, arcón
  treble-clef: clave, llave de sol, clave musical
  tree: roble
  tree-house: casa en el árbol, casita del árbol, cabaña en el árbol, casa de árbol
  treetop: copa, copa del árbol, follaje
  trophy: copa, premio
  trumpet: corneta, clarín
  trunk: tocón
  turtle: galápago
  umbrella: sombrilla, parasol
  unicorn: unicornia
  unicycle: uniciclo
  veranda: veranda, terraza, galería, pórtico
  violin: viola
  volcano: erupción
  waffle: wafle, waffle
  walking-stick: cayado, garrota, cachava
  wall: pared, muralla, tapia, barda
  wardrobe: ropero, clóset, placard, guardarropa
  washing-line: tendal, cuerda de tender, ropa tendida, tendedera, colada
  washing-machine: lavarropas
  watch: reloj, reloj de mano, reloj de muñeca
  waterfall: catarata, salto de agua
  watermelon: patilla, melón
  wave: oleaje, tsunami
  well-for-water: aljibe
  whale: cachalote
  wheel: llanta, neumático
  wheelbarrow: carretillo
  whisk: varillas, batidora
  whistle: pito
  wind-turbine: molino eólico, turbina eólica, molino de viento, turbina, molino
  windmill: molino
  window: ventanal, ventanilla
  wire-fence: alambrado, alambre de púas, valla de alambre, cerca de alambre, alambre de espino,
    malla
  witch: hechicera
  woodpecker: carpintero, picapinos
  worm: lombriz
  xylophone: marimba, xilofón, metalófono
  zebra-crossing: paso de peatones, paso peatonal, cruce peatonal, senda peatonal, cebra, paso cebra
  zip: zíper, cierre relámpago
