# Typed guesses in Swedish. Every list is model-written. docs/languages.md explains the keys.

format: 1

stemmer: swedish
plurals: r, n, t, na
irregular: {böcker: bok, möss: mus, fötter: fot, händer: hand, tänder: tand, ögon: öga, öron: öra}
sounds: {ck: k, c: k}
adjectives: before
compounds: s

openers: en, ett, är det, det är, e det, jag tror, jag tror att, jag ser, jag gissar på, kanske,
  ser ut som, det ser ut som, kan det vara, slags, par, bit, skiva
closers: kanske, va, eller, tror jag, huvud, ansikte
qualifiers: liten, litet, lilla, små, stor, stort, stora, gammal, gammalt, två, tre, leksaks, trä,
  sten, barn, trädgårds, köks, bords, skol, sport, res, jul, påsk, vin, öl, kaffe, te, sopp, racer,
  kyrk, tennis, ång, motor, fiske, mat, skriv, vinter
links: med, av, på, i, för, till, som, under
breaks: eller, och, inte, ingen, inget, nej, men, utan
others: fingerborg, örhänge, snöboll, sjölejon, sjöko, datormus, tvättbjörn, bläckfisk, kugghjul,
  marsvin, släktträd

categories:
  animal: ett djur
  food: något att äta
  plant: något som växer
  body: en kroppsdel
  clothing: något man har på sig
  vehicle: ett färdmedel
  building: något som är byggt
  nature: något i naturen
  sky: något på himlen
  home: något i hemmet
  kitchen: något i köket
  tool: ett redskap
  play: något för lek eller sport
  music: något med musik
  person: en person
  tale: något ur en saga
  shape: en form
  place: en plats på kartan
  device: en apparat
  street: något i staden
  weapon: något med strid
  container: en behållare
  thing: ett föremål

kinds:
  animal: djur
  food: mat
  plant: växt
  body: kroppsdel
  clothes: kläder
  vehicle: fordon
  building: byggnad
  tool: verktyg
  toy: leksak
  instrument: instrument
  person: person, människa, gubbe
  shape: form
  place: karta
  device: maskin
  arms: vapen
  insect: insekt
  fruit: frukt
  berry: bär
  vegetable: grönsak
  nut: nöt
  furniture: möbel
  jewellery: smycke
  planet: planet
  truck: lastbil
  light: ljus

relatives:
  wolf: varg
  tiger: tiger, leopard
  zebra: zebra
  moose: antilop
  otter: utter, marsvin
  goose: gås, kalkon
  pigeon: duva, häger
  fly: geting, skalbagge
  slug: ål
  peach: persika, plommon
  potato: potatis, vitlök, blomkål
  biscuit: kex
  rose: ros
  bush: buske
  sword: svärd, spjut
  axe: yxa, borr, skruv
  knife: kniv
  glass: glas, vas
  pen: tusch
  skirt: kjol, jacka
  queen: drottning, prins
  fairy: fe, trollkarl
  pawn: bonde, schackpjäs
  cello: cello
  trombone: trombon, klarinett
  sea: hav, sjö, vatten

names:
  alarm: siren, blåljus, varningslampa
  alarm-clock: alarmklocka
  aquarium: fiskskål
  arrow: pilspets
  astronaut: rymdfarare, kosmonaut, rymdgubbe
  baby: spädbarn, bäbis
  baby-bottle: vällingflaska
  backpack: skolväska, rygga
  bag: handväska, påse
  bald-head: skallig, flintskallig, kal
  ballerina: dansare, dansös, balett, balettdansare
  barrel: fat
  basketball-hoop: korg, basketnät
  bath: kar, bad
  bear: nalle, brunbjörn
  beard: helskägg
  bed: bädd
  bee: humla, honungsbi
  beehive: bibo, kupa
  bell: klocka, bjällra
  belt: livrem
  bench: parkbänk, soffa
  bike: hoj
  bin: sopkorg, sophink, skräpkorg, sopor
  bird: pippi, sparv, småfågel
  birdhouse: fågelhus
  boat: roddbåt, eka, skepp, fartyg
  bone: ben, knota
  boot: gummistövel, känga
  bow-tie: rosett
  bowl: bunke
  box: box, ask, flyttlåda
  bracelet: armring
  brawl: bråk, slåss, fight
  bread: brödlimpa, franskbröd
  brick: tegel, kloss
  broom: sopkvast, borste
  bucket: spann, ämbar
  bull: oxe
  bunk-bed: loftsäng
  bus: skolbuss
  bus-stop: hållplats, busskur
  cable-car: gondol, kabinbana, lift
  cake: kaka, födelsedagstårta
  calculator: räknare, kalkylator, räknedosa
  campfire: eld, bål
  canoe: kajak
  car: personbil
  caravan: husbil
  carriage: vagn, kaross, diligens
  castle: fästning, riddarborg
  cat: kisse, kattunge, kissekatt, misse
  catalogue: broschyr
  caterpillar: kålmask
  cave: håla
  chain: kätting
  chandelier: takkrona
  cheese: ostbit
  chessboard: schack
  christmas-tree: gran
  church: kapell, domkyrka
  church-candle: ljus, stearinljus
  circle: ring, rund, rundel
  clock: ur, väggklocka
  clothes-peg: nypa
  clown: pajas
  coat-hanger: galge, hängare
  coconut: kokos
  comet: stjärnfall, meteor
  computer: data, laptop, pc
  cow: kossa, kalv
  crane-on-a-building-site: kran, byggkran
  crocodile: alligator
  crossroads: vägskäl
  crow: korp, kaja
  crown: kungakrona
  cuckoo-clock: gökklocka
  cup: mugg, kaffekopp, tekopp
  cupcake: muffin
  dachshund: taxhund
  dagger: kniv
  deckchair: strandstol, brassestol, vilstol
  devil: satan, demon, jävel, fan
  diamond: ädelsten, juvel
  digger: grävare
  dinosaur: dino, långhals
  diver: grodman
  dog: vovve, valp, jycke
  donkey: mula
  door: port
  doughnut: doughnut
  dragonfly: slända
  drawbridge: klaffbro, fällbro
  drawer: låda, byrå
  drop: vattendroppe, regndroppe, tår
  duck: ankunge, badanka
  dumbbell: vikt, skivstång
  dummy-for-a-baby: tröstnapp, tutte
  dustpan: skyffel
  eagle: havsörn, kungsörn
  elastic-band: snodd, resår
  envelope: brev
  eyelash: frans
  face: huvud, fejs
  fence: stängsel, gärdsgård, plank
  finger: pekfinger
  fire: låga, flamma, brasa, brand
  fire-engine: stegbil
  fire-extinguisher: släckare, eldsläckare
  fireplace: kamin, braskamin, spis
  fish: firre, guldfisk
  fishing-rod: spö, kastspö
  flag: fana, vimpel
  flip-flop: sandal
  flowerpot: krukväxt
  flute: blockflöjt, tvärflöjt
  flying-saucer: rymdskepp, tefat
  footprint: spår, fotsteg
  forest: granskog
  fountain: springbrunn
  four-leaf-clover: klöver
  fox: mickel
  frog: padda
  garden-hose: slang
  ghost: gast, vålnad
  glasses: brillor, glajjor
  globe: glob, jorden, jordklot
  glove: fingervante
  goal: målbur
  goat: bock, killing
  grape: druva, druvklase, vindruvsklase
  grass: gräsmatta, grässtrå
  grasshopper: syrsa, vårtbitare
  greenhouse: drivhus
  guitar: gura
  hair: frisyr, peruk
  hairdryer: fön
  hamburger: burgare
  hammer: slägga
  hammock: hängkoj
  hand: handflata
  harp: lyra
  hat: mössa
  headphones: lurar, headset
  hen: höns, kyckling
  high-heel: klack, pumps, högklackat
  hook: fiskekrok, metkrok
  horse: ponny, föl, kuse
  hot-air-balloon: varmluftsballong, ballong
  hot-dog: hotdog, korv
  hourglass: sandur
  house: stuga, villa, hem
  ice-cream: glasstrut, strut
  intestine: inälvor
  jellyfish: brännmanet
  jigsaw-piece: pussel
  jug: karaff, krus
  juggler: jonglera
  juicer: citronpress
  kennel: koja
  kettle: kittel, kaffepanna, tepanna
  king: konung
  kite: drake
  ladle: skopa
  lamp: bordslampa
  lampshade: skärm
  lantern: lanterna
  lemon: lime
  lid: grytlock
  lifebuoy: frälsarkrans, badring
  light-bulb: lampa
  lizard: gecko
  llama: alpacka
  lobster: kräfta
  locomotive: tåg, lokomotiv
  lollipop: godisklubba
  magic-wand: stav
  magnifying-glass: lupp
  mandarin: apelsin, satsuma
  meatball: frikadell
  microphone: mick
  monkey: schimpans
  monster: odjur
  moon: halvmåne, månskära
  mosquito: mygg
  motorbike: mc, moped, hoj
  mountain: fjäll
  mouth: läppar, leende
  mushroom: flugsvamp
  necklace: halskedja
  nest: rede, näste
  oar: paddel
  octopus: åttaarmad bläckfisk
  ostrich: emu
  owl: uv
  painting: konstverk
  paintbrush: målarpensel
  pan: panna
  pancake: plätt
  paper-clip: pappersklämma
  paper-plane: pappersplan, papperssvala
  parachute: fallskärmshoppare
  parcel: låda, kartong
  parrot: ara, undulat
  pea-pod: ärtor, ärta, sockerärta
  percolator: kaffepanna, perkolator, kaffekanna
  pharaoh: Tutankhamon
  phone: mobil, lur
  piano: keyboard, flygel
  pig: svin, kulting, nasse
  piggy-bank: sparbössa
  pillow: huvudkudde
  pine-cone: tallkotte, grankotte
  pistol: revolver, pickadoll
  plane: plan, flyg
  plug-electric: kontakt
  pram: vagn, sittvagn
  prawn: scampi
  present: paket, gåva
  puddle: puss, vattenpuss
  puppet: sprattelgubbe, docka
  puree: puré
  rail: spår, tågspår, järnvägsspår
  rain: regnmoln, regnar
  raspberry: björnbär
  ribs: bröstkorg
  rifle: bössa
  ring: vigselring
  river: å, bäck
  road: gata, motorväg, landsväg
  rocket: rymdraket, rymdskepp
  roller-coaster: bergbana
  roller-skate: inlines
  roof: hustak
  roundabout-on-a-road: cirkulationsplats
  sailboat: segelskepp, segelfartyg
  salt: saltkar, saltströare
  sandwich: sandwich
  saw: fogsvans
  scales: våg
  scarf: sjal, scarf
  scooter: kickbike
  scythe: skära
  seagull: trut
  seal-the-animal: sjölejon
  see-saw: vippgunga
  sewer: brunn
  sheep: lamm, bagge
  shelf: bokhylla
  shell: mussla, skal
  shoe: gympasko, sneaker, doja
  shopping-trolley: varuvagn, shoppingvagn
  shutter: lucka
  signpost: skylt
  skateboard: bräda, rullbräda
  skeleton: benrangel
  skipping-rope: hoppa rep
  skull: kranium, döskalle
  skyscraper: höghus
  sledge: släde
  slide: rutschbana, kana
  slipper: toffla
  snail: snäcka
  snake: huggorm, snok, kobra
  snorkel: cyklop
  snow: snöfall, snöar
  snowflake: flinga, snöstjärna
  spade: skyffel
  spaghetti: pasta, spaghetti
  spider-s-web: nät
  spinning-top: leksakssnurra
  sponge: svamp, disksvamp
  spoon: tesked, matsked
  spring-water: vattenkälla
  springboard: hopptorn, språngbräda
  square: ruta
  stag: ren, rådjur, kronhjort, älg
  stairs: trappsteg
  statue: skulptur, monument
  stool: barstol, barpall
  strawberry: smultron
  street-lamp: gatlampa, lykta
  submarine: undervattensbåt
  sugar: sockerbit
  suitcase: väska, kappsäck, portfölj
  sundial: solklocka
  sweet: kola, godisbit
  swimming-pool: bassäng, swimmingpool, simhall
  table: matbord
  tablet: padda, iPad
  target: mål, darttavla
  teddy-bear: teddybjörn, gosedjur
  telescope: stjärnkikare, kikare
  television: television, tv-apparat
  toe: stortå
  toilet: toalettstol, wc, dass
  tobacco: cigarett
  tooth: kindtand
  top-hat: cylinder, stormhatt
  tornado: virvelvind, orkan, virvelstorm
  totem: totem
  traffic-light: rödljus, stoppljus, trafiksignal
  train: lok, ånglok
  trampoline: trampolin
  treasure-chest: kista, skatt
  treble-clef: klav
  tree: ek
  tree-house: koja
  trophy: trofé, buckla
  trunk: stubbe, stock
  umbrella: parasoll
  valley: dalgång
  veranda: farstukvist, terrass
  walking-stick: promenadkäpp, stav
  wall: tegelvägg, tegelmur
  wardrobe: skåp
  washing-line: torklina, tvätt
  watch: klocka
  waterfall: fors
  watermelon: melon
  wave: bölja
  well-for-water: önskebrunn
  whale: blåval
  wheel: däck, vagnshjul
  wheelbarrow: kärra
  whisk: ballongvisp
  whistle: pipa
  wind-turbine: vindsnurra, vindturbin
  windmill: kvarn
  wire-fence: taggtråd, taggtrådsstängsel
  witch: trollpacka, påskkärring
  xylophone: klockspel
