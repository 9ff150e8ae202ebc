# Typed guesses in Dutch. Every list is model-written. docs/languages.md explains the keys.

format: 1

stemmer: dutch
plurals: en, s
irregular: {"'s": "", eieren: ei, schepen: schip, bladeren: blad}
sounds: {ij: ei, ou: au, c: k, ch: g}
diminutives: {je: "", tje: "", pje: "", etje: "", letje: "", netje: "", metje: "", retje: ""}
adjectives: before
compounds: s, en, e

openers: de, het, een, is het, is dat, is dit, het is, dat is, zijn het, ik denk, ik zie,
  volgens mij, misschien, soms, lijkt op, het lijkt op, 'n, eh, soort, paar, stuk, stukje, plak
closers: misschien, toch, denk ik, of zo, kop, hoofd
qualifiers: klein, kleine, groot, grote, oud, oude, dikke, twee, drie, baby, mini, speelgoed,
  houten, kinder, tuin, keuken, school, sport, reis, kerst, paas, piraten, wijn, bier, koffie, thee,
  soep, race, eiken, tennis, stoom, vissers, eet, zonne, winter
links: met, van, op, in, aan, voor, onder
breaks: of, en, niet, geen, nee, maar, zonder
others: vingerhoed, oorring, sneeuwbal, slakkenhuis, stamboom, aardappel, zeehond, zeeleeuw, zeekoe,
  computermuis, wasbeer, inktvis, walvis, tandwiel, oorbel, zeepbel

categories:
  animal: een dier
  food: iets om te eten
  plant: iets dat groeit
  body: een lichaamsdeel
  clothing: iets wat je draagt
  vehicle: een vervoermiddel
  building: iets dat gebouwd is
  nature: iets in de natuur
  sky: iets aan de hemel
  home: iets in huis
  kitchen: iets in de keuken
  tool: gereedschap
  play: iets voor spel of sport
  music: iets met muziek
  person: een persoon
  tale: iets uit een verhaal
  shape: een vorm
  place: een plek op de kaart
  device: een apparaat
  street: iets in de stad
  weapon: iets met vechten
  container: iets waar wat in kan
  thing: een voorwerp

kinds:
  animal: dier, beest
  food: eten, voedsel
  plant: plant
  body: lichaamsdeel
  clothes: kleding
  vehicle: voertuig
  building: gebouw
  tool: gereedschap
  toy: speelgoed
  instrument: instrument
  person: persoon, man, vrouw
  shape: vorm
  place: landkaart
  device: machine, apparaat
  arms: wapen
  insect: insect
  fruit: fruit, vrucht
  berry: bes
  vegetable: groente
  nut: noot
  furniture: meubel
  jewellery: sieraad
  planet: planeet
  truck: vrachtwagen
  light: licht

relatives:
  wolf: wolf
  tiger: tijger, luipaard
  zebra: zebra
  moose: eland, antilope
  otter: otter, cavia
  goose: gans, kalkoen
  pigeon: duif, reiger
  fly: vlieg, wesp, kever
  slug: naaktslak, paling
  peach: perzik, pruim
  potato: aardappel, knoflook, bloemkool
  biscuit: koekje
  rose: roos
  bush: struik
  sword: zwaard, speer
  axe: bijl, boor, schroef
  knife: mes
  glass: glas, vaas
  pen: pen
  skirt: rok, trui, jas
  queen: koningin, prins
  fairy: fee, tovenaar
  pawn: pion
  cello: cello
  trombone: trombone, klarinet
  sea: zee, meer, water

names:
  accordion: trekharmonica, harmonica, trekzak
  alarm: sirene
  ambulance: ziekenauto
  angel: engeltje
  apron: keukenschort, voorschoot
  aquarium: vissenkom, visbak
  astronaut: kosmonaut, ruimteman
  baby: zuigeling, kindje
  baby-bottle: flesje, papfles, melkfles
  backpack: schooltas, boekentas
  bag: handtas, boodschappentas, zak
  bald-head: kaal, kale man, kaalkop
  ball: speelbal
  ballerina: danseres, ballet
  balloon: luchtballon
  barrel: wijnvat, biervat
  basketball-hoop: basketbalnet, basketbalkorf, korf
  bath: badje, ligbad
  beak: bek
  bear: bruine beer
  bed: ledikant
  bee: hommel, honingbij
  beehive: bijenkast, bijennest, korf
  bell: klok, kerkklok
  belt: ceintuur, broekriem
  bench: bank, parkbank, tuinbank
  bike: rijwiel, velo
  bin: afvalbak, vuilbak, vuilnisemmer, kliko, prullenmand
  bird: mus, roodborstje
  birdhouse: nestkast, vogelhuis
  boat: roeiboot, sloep
  bone: been
  boot: regenlaars, bot
  bow-tie: strik, vlinderstrik
  bowl: bakje
  box: kist, kartonnen doos
  brain: hersens
  brawl: ruzie, vechten, knokpartij
  bread: stokbrood
  brick: steen
  broom: veger
  bull: os
  bunk-bed: hoogslaper
  bus: autobus, touringcar
  bus-stop: halte
  cable-car: gondel, skilift, gondellift
  cake: cake, verjaardagstaart
  calculator: calculator, zakrekenmachine
  camera: fotocamera
  campfire: vuur, vreugdevuur
  canoe: kajak
  car: wagen
  caravan: camper, woonwagen
  carriage: rijtuig
  carrot: peen
  castle: burcht, slot, paleis
  cat: kater, kitten
  catalogue: folder, brochure
  cave: hol, spelonk
  centipede: miljoenpoot
  chain: keten
  chair: zetel
  chandelier: luchter
  chessboard: schaken, dambord, schaakspel
  christmas-tree: dennenboom
  church: kapel, kathedraal
  church-candle: kaars, paaskaars
  circle: rond, kring
  clock: wandklok
  clothes-peg: wasspeld
  clown: nar
  coat-hanger: hanger, kapstok
  coconut: kokos
  comet: vallende ster, meteoor
  computer: pc, laptop
  conductor: orkestleider
  corn-on-the-cob: kolf
  cow: rund, kalf
  crane-on-a-building-site: kraan, bouwkraan
  crocodile: alligator, kroko
  croissant: halve maan
  crossroads: kruising
  crow: raaf, kauw
  cup: mok, beker, tas, koffiekop
  cupcake: cakeje
  dachshund: dashond, worsthond
  dagger: mes
  daisy: margriet
  dandelion: pluizenbol, blaasbloem, paardebloem
  deckchair: tuinstoel
  devil: satan, demon
  diamond: edelsteen, briljant
  digger: graafkraan, kraan, graver
  dinosaur: brontosaurus, langnek
  diver: kikvorsman, duiken
  dog: puppy, pup
  doll: barbie
  donkey: muilezel
  door: voordeur
  dragonfly: libelle, waterjuffer
  drawbridge: valbrug
  drawer: ladekast, laatje, schuif
  dress: kleed, japon
  drop: waterdruppel, regendruppel, traan
  drum: drum, trom
  duck: badeend
  dumbbell: gewicht, dumbbell
  dummy-for-a-baby: tut, tutje
  dustpan: vuilblik, veger en blik
  eagle: zeearend, valk
  egg: eitje
  envelope: brief, enveloppe
  face: hoofd, gelaat
  feather: pluim
  fence: omheining, tuinhek
  finger: wijsvinger
  fire: vlam, brand
  fire-engine: brandweer
  fire-extinguisher: blusser, blusapparaat
  firefly: vuurvlieg
  fireplace: schouw, schoorsteen
  fish: goudvis
  fishing-rod: vishengel
  flag: vaandel
  flip-flop: sandaal
  flowerpot: pot, plantenpot
  flute: dwarsfluit
  flying-saucer: ruimteschip
  footprint: voetstap, voetspoor
  forest: woud, bomen
  four-leaf-clover: klaver
  frog: pad, kikvors
  gallows: galgje, strop
  garden-hose: slang, waterslang
  glasses: zonnebril
  globe: aarde, wereld, aardbol
  glove: want
  goal: voetbaldoel
  goat: bok
  gorilla: mensaap
  grape: druiven, tros
  grass: gazon, grasspriet
  grasshopper: krekel
  greenhouse: serre, tuinkas
  hair: kapsel, pruik
  hairdryer: droger
  hamburger: burger, cheeseburger
  harmonica: harmonica, mondorgel
  hat: pet
  headphones: hoofdtelefoon, headset
  helicopter: heli
  helmet: motorhelm
  hen: hen, hoen
  high-heel: hak, pump
  hook: angel
  hopscotch: hinkelspel, hinkelpad
  horse: pony, veulen, merrie
  hot-air-balloon: heteluchtballon, ballon
  hot-dog: broodje worst
  house: woning
  ice-cream: ijshoorntje, hoorntje
  icicle: pegel
  intestine: ingewanden
  iron-for-clothes: strijkbout
  jigsaw-piece: puzzel
  jug: kruik, waterkan
  juggler: jongleren
  juicer: pers, sapcentrifuge, citroenpers
  kennel: hok
  kettle: ketel, theeketel
  king: vorst
  ladder: trapleer
  ladle: opscheplepel
  lamp: schemerlamp, tafellamp
  lampshade: kap
  lantern: lampion
  lawnmower: grasmachine, maaier
  lemon: limoen
  lid: pannendeksel
  lifebuoy: zwemband, boei, reddingsband
  light-bulb: lamp, peertje
  lightning: bliksemschicht, bliksemflits, flits
  lion: leeuwin
  lizard: gekko, salamander
  llama: alpaca
  locomotive: trein, stoomtrein, loc
  lollipop: lollie, lekstok
  loudspeaker: box
  magic-wand: staf
  mandarin: sinaasappel, clementine
  meatball: gehaktballetje, balletje
  mermaid: meermin
  merry-go-round: paardenmolen
  microphone: micro, mic
  monkey: chimpansee
  monster: gedrocht
  moon: halve maan
  mosquito: muskiet, steekmug
  motorbike: brommer, moto
  mountain: gebergte
  moustache: snorretje, knevel
  mouth: lippen, lach
  mushroom: paddestoel, champignon, zwam
  necklace: ketting, collier
  nest: vogelnest
  oar: riem, roeiriem
  octopus: achtarm
  onion: ajuin
  ostrich: emoe
  owl: oehoe
  painting: doek
  paintbrush: verfkwast
  pan: braadpan, bakpan
  pancake: flensje, pannekoek
  paper-boat: papieren boot
  paper-clip: papierklem
  paper-plane: papieren vliegtuig
  parachute: valscherm, parachutist
  parcel: doos, pakje
  parrot: ara, parkiet, kaketoe
  pea-pod: erwten, doperwten
  peanut: apennoot, olienoot, aardnoot
  pencil: kleurpotlood
  percolator: koffiezetter, mokkapot, espressopot
  pharaoh: Toetanchamon
  phone: mobiel, gsm
  piano: keyboard, vleugel
  pig: big, zwijn
  pillow: hoofdkussen
  pine-cone: denappel, sparappel
  pirate: kaper
  pistol: revolver, geweer
  plane: vliegmachine, straaljager
  pliers: nijptang, combinatietang
  plug-electric: plug
  pram: buggy, wandelwagen
  prawn: gamba, scampi
  present: kado, geschenk, pakje
  puddle: waterplas
  puppet: pop, poppenkastpop
  puree: aardappelpuree, moes, stamppot
  rabbit: haas
  rail: spoorlijn, spoorweg, treinspoor, spoorrails
  rain: regenwolk, regenbui, bui
  rake: rijf
  raspberry: braam
  ribs: ribbenkast, borstkas
  rifle: buks, jachtgeweer
  ring: trouwring
  river: beek, stroom
  road: snelweg
  rocket: ruimteschip
  rocking-horse: schommelpaard
  roller-coaster: rollercoaster
  roller-skate: skeeler, skate
  rolling-pin: deegrol
  roundabout-on-a-road: rondpunt, verkeersplein
  ruler-for-measuring: lat, meetlat
  safety-pin: speld, sluitspeld
  sailboat: zeilschip, jacht
  salt: zoutvaatje, zoutstrooier
  sandwich: broodje, tosti
  saturn: planeet met ringen
  sausage: knakworst, braadworst
  saw: handzaag
  saxophone: sax
  scales: balans
  scarf: das, shawl
  scooter: autoped
  scythe: sikkel
  seagull: zeemeeuw
  seahorse: zeepaard
  seal-the-animal: zeeleeuw, rob
  see-saw: wipwap
  sewer: riolering, put
  sheep: lam, ram
  shelf: boekenkast, rek, schap
  shell: zeeschelp
  shield: wapenschild
  shoe: sneaker, gymp, sportschoen
  shopping-trolley: kar, boodschappenkar
  shower: douchekop, stortbad
  shutter: raamluik, vensterluik, rolluik
  signpost: bord, richtingbord, verkeersbord
  skipping-rope: touwtjespringen, touw
  skull: doodskop
  skyscraper: flat, flatgebouw, torenflat
  sledge: slede
  slide: schuifaf
  slipper: sloef
  snail: huisjesslak
  snake: cobra, adder
  snorkel: duikbril
  snow: sneeuwbui, sneeuwen
  snowflake: vlok, sneeuwkristal
  sock: kous
  sofa: zetel, divan
  spade: spade
  spaghetti: pasta
  spider: vogelspin
  spider-s-web: spinrag
  spinning-top: draaitol, bromtol
  spoon: theelepel
  spring-water: waterbron
  stag: rendier, ree, edelhert
  stairs: treden
  statue: sculptuur, monument
  steering-wheel: stuurwiel
  stool: barkruk, taboeret
  street-lamp: lantaarn, straatlamp
  submarine: onderzeeboot, U-boot
  sugar: suikerklontje, klontje
  suitcase: valies, bagage
  surfboard: surfboard
  sweet: toffee, zuurtje
  swimming-pool: bad
  t-shirt: shirt
  table: bureau, eettafel
  tablet: iPad
  tap: waterkraan
  target: doel, dartbord, roos
  teddy-bear: beer, knuffel, teddy
  telescope: sterrenkijker
  television: teevee, buis
  test-tube: proefbuis
  toe: grote teen
  toilet: plee, toiletpot, wc-pot
  tobacco: sigaret
  top-hat: cilinderhoed, goochelhoed
  torch: zaklantaarn, pillamp
  tornado: orkaan, windhoos, wervelstorm
  totem: totem
  tower: kasteeltoren
  train: locomotief, stoomtrein
  treasure-chest: schat, kist
  treble-clef: muzieksleutel, g-sleutel
  tree: eik
  trophy: bokaal, cup
  trumpet: bugel
  trunk: boomstronk
  umbrella: parasol, plu
  veranda: terras
  violin: fiedel
  walking-stick: stok
  wall: wand
  wardrobe: klerenkast, kleerkast
  washing-line: wasdraad, was, drooglijn
  watch: polshorloge, uurwerk
  watermelon: meloen
  well-for-water: wensput
  whale: potvis
  wheel: band, rad
  wheelchair: rolwagen
  whisk: klutser
  whistle: fluit
  wind-turbine: windmolen
  window: venster, ruit
  wire-fence: prikkeldraad, afrastering
  witch: toverkol
  worm: wurm, pier
  xylophone: klokkenspel
  zebra-crossing: oversteekplaats, zebra
