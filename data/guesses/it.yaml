# Typed guesses in Italian. Every list is model-written. docs/languages.md explains the keys.

format: 1

stemmer: italian
plurals: i, e
irregular: {uova: uovo, dita: dito, braccia: braccio, ossa: osso, orsi: orso, api: ape, aghi: ago,
  ami: amo}
diminutives: {ino: o, ina: a, etto: o, etta: a, cino: ""}
adjectives: after

openers: il, lo, la, i, gli, le, l', un, uno, una, un', è, e', sono, sarà, forse, magari, penso sia,
  credo sia, penso che sia, credo che sia, secondo me, sembra, potrebbe essere, direi, vedo,
  specie di, paio di, fetta di, pezzo di, testa di, faccia di, piatto di, dei, delle, degli
closers: forse, vero, no, credo, giusto
qualifiers: piccolo, piccola, grande, grosso, grossa, bel, bella, vecchio, vecchia, due, tre
links: di, d', da, del, della, dell', dei, a, al, con, col, in, per, su, sul, che
breaks: o, oppure, e, non, né, ma, senza
others: chiave inglese, riccio di mare, stella del cinema, albero genealogico, coda di cavallo,
  porcellino d'India, fuochi d'artificio, rossetto, tacchino, pancetta, collina, cassetto

categories:
  animal: un animale
  food: qualcosa da mangiare
  plant: qualcosa che cresce
  body: una parte del corpo
  clothing: qualcosa che si indossa
  vehicle: un mezzo di trasporto
  building: una costruzione
  nature: qualcosa in natura
  sky: qualcosa nel cielo
  home: qualcosa in casa
  kitchen: qualcosa in cucina
  tool: un attrezzo
  play: qualcosa per il gioco o lo sport
  music: qualcosa della musica
  person: una persona
  tale: qualcosa delle fiabe
  shape: una forma
  place: un luogo sulla mappa
  device: un apparecchio
  street: qualcosa in città
  weapon: qualcosa che riguarda la lotta
  container: un contenitore
  thing: un oggetto

kinds:
  animal: animale
  food: cibo
  plant: pianta
  body: parte del corpo
  clothes: indumento
  vehicle: veicolo
  building: edificio
  tool: attrezzo
  toy: giocattolo
  instrument: strumento
  person: persona, uomo, donna
  shape: forma
  place: mappa
  device: apparecchio
  arms: arma
  insect: insetto
  fruit: frutto, frutta
  berry: bacca
  vegetable: verdura
  nut: noce
  furniture: mobile
  jewellery: gioiello
  planet: pianeta
  truck: camion
  light: luce

relatives:
  wolf: lupo
  tiger: tigre, leopardo
  zebra: zebra
  moose: alce, antilope
  otter: lontra, tasso
  goose: oca, tacchino
  pigeon: piccione, airone
  fly: mosca, vespa, scarabeo
  slug: anguilla
  peach: pesca, prugna
  potato: patata, aglio, cavolfiore
  biscuit: biscotto
  rose: rosa
  bush: cespuglio
  sword: spada, lancia
  axe: ascia, trapano, vite
  knife: coltello
  glass: bicchiere
  pen: penna
  skirt: gonna, maglione
  queen: regina, principe
  fairy: fata, mago, alieno
  pawn: pedone
  cello: violoncello
  trombone: trombone, clarinetto
  sea: mare, lago, acqua

names:
  accordion: organetto
  alarm: sirena, lampeggiante
  ambulance: autoambulanza
  angel: angioletto
  apron: grembiale, parannanza
  arm: avambraccio
  astronaut: cosmonauta
  baby: bambino, bimbo, neonata, bimba, lattante
  baby-bottle: poppatoio
  backpack: cartella
  bag: borsetta, sacchetto, busta, sporta
  bald-head: pelato, pelata, calvizie, uomo calvo
  ball: pallina
  ballerina: danzatrice, danza classica
  balloon: pallone
  barrel: fusto, barilotto
  basket: cesta, paniere
  basketball-hoop: cesto da basket
  bath: bagno, tinozza
  bear: orsetto, orsa
  beard: barbuto
  bed: lettino
  bee: bombo
  beehive: arnia
  bell: campanella, campanello
  belt: cinta, cinghia
  bench: panca
  bin: bidone, cestino, spazzatura, cassonetto, secchio della spazzatura
  bird: passero, passerotto, pettirosso
  birdhouse: casetta degli uccelli, nido artificiale
  boat: barchetta, barca a remi, battello, imbarcazione
  bone: ossa
  boot: stivaletto, galoscia
  bow-tie: farfalla, cravatta a farfalla, fiocco
  bowl: tazza, insalatiera, coppetta, terrina
  box: scatolone, cartone, cassa
  bracelet: bracciale
  brawl: lotta, litigio, zuffa, botte, lite
  bread: pagnotta, filone, panino
  brick: mattoncino
  broom: ramazza
  bull: bue
  bus: bus, corriera
  bus-stop: fermata del bus
  cable-car: cabinovia, teleferica, ovovia
  cake: dolce
  camera: macchinetta fotografica
  campfire: fuoco, fuoco da campo
  candle: cero, lumino
  canoe: kayak, piroga
  car: automobile, vettura
  caravan: caravan
  carriage: cocchio, diligenza, calesse
  castle: fortezza, rocca
  cat: micio, gatta, micia
  catalogue: rivista, dépliant
  cave: spelonca, antro
  centipede: scolopendra
  chain: catenella
  chair: seggiola
  chandelier: candelabro
  cheese: groviera, emmental, cacio
  chessboard: scacchi
  christmas-tree: abete
  church: cappella, cattedrale, duomo
  church-candle: candela
  circle: tondo, circonferenza
  cloud: nube
  coat-hanger: stampella, ometto, attaccapanni
  comet: stella cadente, meteora, meteorite, stella cometa
  computer: pc, portatile, calcolatore
  conductor: direttore, maestro
  corn-on-the-cob: granturco, granoturco
  cow: vacca, vitello
  crocodile: alligatore
  croissant: brioche
  crossroads: crocevia, bivio
  crown: diadema
  cuckoo-clock: cucù
  cup: tazzina
  cupcake: tortino, dolcetto
  dachshund: cane salsiccia
  dagger: coltello, stiletto
  daisy: pratolina
  dandelion: tarassaco
  deckchair: lettino, sdraia
  devil: demone, demonio, Satana
  diamond: brillante, gemma, pietra preziosa
  digger: escavatrice, scavatrice
  dinosaur: dino, brontosauro, diplodoco
  diver: subacqueo, palombaro
  dog: cagnolino, cucciolo, cagna, bau bau
  doll: bambolotto
  donkey: somaro, ciuco, mulo
  door: portone, uscio
  doughnut: donut, krapfen
  dragon: dragone
  drawer: cassettiera, comò
  dress: abito, veste
  drop: lacrima, gocciolina
  drum: rullante, batteria
  duck: papero, paperella, anatroccolo
  dumbbell: bilanciere
  dummy-for-a-baby: succhiotto
  dustpan: pattumiera
  eagle: falco
  ear: orecchia
  egg: ovetto
  envelope: lettera
  eyelash: ciglio
  face: volto, testa
  feather: penna
  fence: steccato, recinzione, palizzata
  finger: indice
  fire: fiamma, incendio
  fire-engine: pompieri, camion dei vigili del fuoco
  fireplace: focolare
  fish: pesciolino
  fishing-rod: canna, lenza
  flag: bandierina
  flip-flop: ciabatte, sandali
  flower: margherita, fiorellino
  flowerpot: vaso di fiori, pianta in vaso
  flute: piffero
  flying-saucer: astronave, navicella
  footprint: pedata
  forest: pineta, alberi
  fountain: zampillo
  four-leaf-clover: trifoglio
  fried-egg: uovo all'occhio di bue
  frog: ranocchio, rospo, ranocchia
  gallows: impiccato
  garden-hose: tubo, pompa, canna
  ghost: spettro, spirito
  globe: globo, Terra, mondo
  glove: muffola
  goal: porta, rete, gol
  goat: caprone, capretta
  gorilla: scimmione
  grape: grappolo, grappolo d'uva
  grass: prato
  grasshopper: grillo, locusta
  guitar: ukulele
  hair: chioma, capigliatura, parrucca
  hairdryer: fon
  hamburger: burger, cheeseburger
  hand: palmo
  harp: lira
  hat: berretto
  headphones: auricolari
  hedgehog: porcospino
  helmet: elmo, elmetto
  hen: pollo, chioccia
  high-heel: tacco a spillo, scarpa con il tacco, décolleté
  hinge: cerniera
  hook: uncino
  hopscotch: campana, mondo
  horse: pony, puledro, cavalla
  hot-air-balloon: pallone aerostatico
  hot-dog: panino col würstel
  house: abitazione, villetta
  ice-cream: cono, cono gelato
  ice-skate: pattino
  icicle: stalattite
  intestine: budella, viscere
  iron-for-clothes: ferro
  jigsaw-piece: tessera, tassello
  jug: boccale
  juggler: giocoleria
  juicer: spremilimoni
  kennel: canile
  kettle: teiera
  king: sovrano
  ladder: scala, scaletta
  ladle: ramaiolo
  lamp: abat-jour, lume
  lampshade: abat-jour
  lasso: laccio
  lawnmower: rasaerba, falciatrice
  lifebuoy: ciambella
  lightning: saetta, folgore
  lion: leonessa
  lizard: geco, ramarro
  llama: alpaca
  locomotive: treno, locomotore
  lollipop: chupa chups
  loudspeaker: cassa acustica, stereo
  magic-wand: bacchetta
  mandarin: clementina, arancia
  merry-go-round: carosello
  monkey: scimpanzé, scimmietta
  monster: ciclope
  moon: mezzaluna
  motorbike: motorino
  mountain: monte, vetta
  mouse: sorcio
  moustache: baffo
  mouth: labbra, sorriso
  mushroom: porcino
  mussel: mitilo
  necklace: catenina, ciondolo
  oar: pagaia
  octopus: polipo
  ostrich: emù
  owl: barbagianni
  painting: pittura, tela
  pan: tegame, pentola
  pancake: crêpe, crespella
  paper-boat: barca di carta
  paper-clip: fermaglio, clip
  paper-plane: aeroplano di carta
  parachute: paracadutista
  parcel: pacchetto, scatola
  parrot: ara, cocorita
  pea-pod: piselli
  peanut: nocciolina americana
  pencil: pastello, lapis
  percolator: macchinetta del caffè
  pharaoh: Tutankhamon
  phone: cellulare, telefonino
  piano: tastiera
  pig: porco, porcellino, suino
  pillow: guanciale
  pirate: corsaro
  pistol: rivoltella, revolver
  plane: jet, velivolo
  pliers: pinze
  plug-electric: presa
  prawn: scampo, mazzancolla
  present: dono, pacco regalo
  puddle: pozza
  puppet: pupazzo, pupo
  puree: purè di patate
  rabbit: lepre, coniglietto
  rail: binario, ferrovia
  rain: acquazzone, piove
  raspberry: mora
  rat: pantegana, topo
  ribs: gabbia toracica, torace, costato
  rifle: carabina, schioppo
  ring: fede
  river: torrente, ruscello
  road: via, autostrada
  rocket: missile, astronave, navicella
  roller-coaster: ottovolante
  roller-skate: pattino, rollerblade
  rolling-pin: matterello
  rooster: galletto
  roundabout-on-a-road: rondò
  ruler-for-measuring: riga
  safety-pin: spilla, spilla di sicurezza
  sailboat: veliero, vela
  salt: saliera
  sandwich: sandwich, toast
  saturn: pianeta con gli anelli
  sausage: würstel, salame, salsicciotto
  saw: seghetto
  saxophone: sax, saxofono
  scarf: foulard
  scythe: falcetto
  seahorse: ippocampo, cavalluccio
  seal-the-animal: otaria, leone marino
  see-saw: altalena, saliscendi
  sewer: fognatura, tombino
  sheep: agnello, montone, pecorella
  shelf: libreria, ripiano
  shell: capasanta
  shield: stemma
  shoe: scarpa da ginnastica, sneaker
  shower: soffione
  shutter: imposta, scuro, tapparella
  signpost: segnale, indicazione, segnale stradale
  skateboard: skate
  skipping-rope: corda da salto
  skull: cranio
  skyscraper: palazzo, torre
  sledge: bob
  slipper: babbuccia
  snake: serpe, biscia, vipera, cobra
  snorkel: maschera, maschera e boccaglio, respiratore
  snow: nevicata, nevica
  snowflake: fiocco, cristallo di neve
  sock: calzettone
  sofa: sofà
  spade: badile, paletta
  spaghetti: pasta
  spider: tarantola
  spider-s-web: tela di ragno, tela
  spoon: cucchiaino
  spring-water: fonte
  square: riquadro
  stag: renna, daino, capriolo
  stairs: scalinata, gradini
  starfish: stella di mare
  statue: scultura, monumento
  steering-wheel: sterzo
  stethoscope: fonendoscopio
  stool: panchetto
  sugar: zolletta, zolletta di zucchero
  suitcase: bagaglio, trolley, valigetta
  sundial: orologio solare
  surfboard: surf, tavola
  sweet: bonbon, dolcetto
  swimming-pool: vasca
  swing: dondolo
  t-shirt: t-shirt, maglia
  table: tavola, scrivania
  tablet: iPad, tavoletta
  tambourine: cembalo, tamburino
  target: tiro a segno
  teddy-bear: orsetto, peluche, orso di peluche
  television: televisore, tele, tivù
  test-tube: fiala
  toe: ditone
  toilet: wc, cesso, tazza, bagno, vater
  tobacco: sigaretta
  tooth: molare
  top-hat: tuba
  torch: pila
  tornado: uragano, ciclone, vortice
  tower: torrione
  train: trenino, locomotiva, ciuf ciuf
  tram: tranvai
  trampoline: trampolino
  treasure-chest: tesoro, baule, cassa del tesoro
  treble-clef: chiave musicale
  tree: quercia
  tree-house: casetta sull'albero
  trophy: premio
  trumpet: trombetta, cornetta
  trunk: ceppo
  turtle: testuggine
  umbrella: parapioggia
  valley: vallata
  veranda: portico, terrazza
  violin: viola
  waffle: gaufre, gofri
  walking-stick: bastone da passeggio
  wall: parete, muretto
  wardrobe: guardaroba
  washing-line: bucato, stendibiancheria, panni stesi
  washing-machine: lavabiancheria
  watch: orologio
  watermelon: melone
  wave: cavallone
  whale: capodoglio
  wheel: gomma, pneumatico
  wheelchair: carrozzella, carrozzina
  whisk: sbattitore, frustino
  whistle: fischio
  wind-turbine: mulino a vento, aerogeneratore
  wire-fence: filo spinato, rete, reticolato
  witch: befana
  worm: vermicello
  xylophone: marimba, metallofono
  zebra-crossing: passaggio pedonale, attraversamento pedonale, zebre
  zip: lampo, chiusura lampo
