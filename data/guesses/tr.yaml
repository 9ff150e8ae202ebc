# Typed guesses in Turkish. Every list is model-written. docs/languages.md explains the keys.

format: 1

stemmer: turkish
plurals: lar, ler
irregular: {lar: "", ler: ""}
diminutives: {cik: "", cuk: ""}
adjectives: before
possessives: i, u, si, su

openers: bir, bu, şu, o, bence, belki, galiba, sanırım, acaba, yoksa, çift, dilim, parça
closers: mı, mi, mu, mü, mıdır, midir, olabilir, galiba, sanırım, değil mi, kafası, yüzü, resmi
qualifiers: küçük, büyük, minik, kocaman, eski, yavru, oyuncak, tahta, iki, üç
breaks: veya, ya, ve, değil, ama, yok
others: bilgisayar faresi, soy ağacı, İngiliz anahtarı, at kuyruğu, deniz kestanesi

categories:
  animal: bir hayvan
  food: bir yiyecek
  plant: doğada yetişen bir şey
  body: vücudun bir parçası
  clothing: giyilen ya da takılan bir şey
  vehicle: bir taşıt
  building: bir yapı
  nature: doğadan bir şey
  sky: gökyüzünde bir şey
  home: evde bulunan bir şey
  kitchen: mutfakta bulunan bir şey
  tool: bir alet
  play: oyun ya da sporla ilgili bir şey
  music: müzikle ilgili bir şey
  person: bir insan
  tale: masallardan bir şey
  shape: bir şekil
  place: haritada bir yer
  device: bir cihaz
  street: şehirde bir şey
  weapon: savaşmakla ilgili bir şey
  container: içine bir şey konan eşya
  thing: bir nesne

kinds:
  animal: hayvan
  food: yiyecek, yemek
  plant: bitki
  body: organ
  clothes: giysi, kıyafet
  vehicle: taşıt, araç
  building: bina
  tool: alet
  toy: oyuncak
  instrument: çalgı, enstrüman
  person: insan, adam
  shape: şekil
  place: harita
  device: makine
  arms: silah
  insect: böcek
  fruit: meyve
  berry: dut
  vegetable: sebze
  nut: yemiş
  furniture: mobilya
  jewellery: takı
  planet: gezegen
  truck: kamyon
  light: ışık

relatives:
  wolf: kurt
  tiger: kaplan, leopar
  zebra: zebra
  moose: antilop
  otter: su samuru
  goose: kaz, hindi
  pigeon: güvercin, balıkçıl
  fly: yaban arısı
  slug: yılan balığı
  peach: şeftali, erik
  potato: patates, sarımsak
  biscuit: kurabiye
  rose: gül
  bush: çalı
  sword: kılıç, mızrak
  axe: balta, vida
  knife: bıçak
  glass: bardak, vazo
  pen: tükenmez kalem
  skirt: etek, kazak
  queen: kraliçe, prens
  fairy: peri, sihirbaz
  pawn: piyon
  cello: çello, bağlama
  trombone: klarnet
  sea: deniz, göl, su

names:
  accordion: akordiyon
  acorn: pelit
  alarm: çakar, tepe lambası
  alarm-clock: alarm, alarmlı saat
  ambulance: cankurtaran
  anchor: gemi demiri
  apron: mutfak önlüğü
  aquarium: fanus
  astronaut: kozmonot, uzay adamı
  baby: bebe, yenidoğan
  backpack: okul çantası
  bag: torba, poşet, el çantası
  bald-head: kel adam, dazlak, kellik
  ball: futbol topu
  ballerina: dansçı, bale
  basketball-hoop: basket potası
  bath: banyo
  bear: ayıcık
  beard: sakallı
  bed: karyola
  bee: bal arısı
  bell: çıngırak
  belt: kayış
  bench: sıra, oturak
  bin: çöp, çöp tenekesi
  bird: serçe
  birdhouse: kuş yuvası, kuş kulübesi
  bishop-fou-the-chess-piece: fil
  boat: kayık, sandal, bot
  bow-tie: fiyonk
  bowl: çanak, tas
  box: koli, karton kutu
  bracelet: künye
  brawl: dövüş
  bread: somun
  broom: çalı süpürgesi
  bull: öküz
  cake: kek, yaş pasta
  campfire: ateş
  candyfloss: pamuk helva, pamuk şekeri
  cannon: top
  canoe: kayak
  car: oto
  castle: saray, hisar
  cat: pisi, pisicik
  catalogue: broşür, dergi
  cave: in
  centipede: çıyan
  chair: iskemle
  cheese: kaşar
  cherry: vişne
  chessboard: satranç, dama tahtası
  christmas-tree: çam ağacı
  church: katedral, şapel
  church-candle: mum
  circle: yuvarlak, halka
  clock: duvar saati
  clown: soytarı
  comet: göktaşı, meteor, kayan yıldız
  computer: laptop, pc
  conductor: şef, maestro
  corn-on-the-cob: koçan, darı
  cow: sığır, dana
  croissant: ay çöreği
  crossroads: dört yol ağzı
  crow: kuzgun
  cup: kupa, bardak
  cupcake: cupcake, kek, top kek
  dagger: bıçak, kama
  dandelion: hindiba
  deckchair: plaj sandalyesi
  devil: iblis
  diamond: pırlanta, mücevher
  digger: kepçe, kazıcı
  dinosaur: dino
  diver: balık adam
  dog: köpekçik, it, kuçu kuçu, enik
  doll: bebek, bez bebek
  donkey: sıpa, katır, merkep
  doughnut: donat, çörek
  dragon: ejder
  dragonfly: kız böceği, helikopter böceği
  drawbridge: asma köprü, kale köprüsü
  drawer: şifonyer
  drop: su damlası, gözyaşı
  drum: trampet
  dumbbell: ağırlık
  dummy-for-a-baby: yalancı meme
  dustpan: kürek
  eagle: şahin
  envelope: mektup
  face: kafa, çehre
  feather: kuş tüyü
  fence: parmaklık
  finger: işaret parmağı
  fire: alev, yangın
  fire-engine: itfaiye aracı, itfaiye kamyonu
  fireplace: ocak
  fishing-rod: olta kamışı
  flag: sancak, flama
  flip-flop: terlik, parmak arası, şıpıdık, sandalet
  flower: papatya
  flute: kaval, ney
  flying-saucer: uzay gemisi
  footprint: iz
  forest: koru, ağaçlar
  fountain: süs havuzu
  fried-egg: yağda yumurta, kızarmış yumurta
  gallows: idam sehpası
  garden-hose: hortum
  ghost: hortlak, ruh
  globe: dünya, yerküre
  goal: kale, gol
  goat: oğlak, teke
  grape: üzüm salkımı, salkım
  grass: ot
  grasshopper: cırcır böceği
  hair: peruk
  hairdryer: fön makinesi, kurutma makinesi
  hamburger: burger
  hammer: balyoz
  hand: avuç
  harmonica: armonika
  harp: lir, harp
  hat: fötr
  heart: yürek
  helmet: miğfer, baret
  hen: piliç
  high-heel: topuklu, stiletto
  hook: olta iğnesi, çengel
  horse: beygir, midilli, tay, kısrak
  hot-air-balloon: balon, uçan balon
  hot-dog: hot dog
  house: kulübe, konut
  ice-cream: külah
  ice-skate: paten
  icicle: sarkıt, buz saçağı
  igloo: eskimo evi, iglu
  jigsaw-piece: puzzle, puzzle parçası
  jug: testi, ibrik
  juicer: meyve sıkacağı, narenciye sıkacağı
  kennel: kulübe, köpek evi
  kettle: ketıl, kettle
  king: padişah, hükümdar
  ladder: merdiven
  ladybird: uç uç böceği
  lamp: abajur
  lantern: kandil, gaz lambası
  lasso: laso
  lid: tencere kapağı
  lifebuoy: simit
  light-bulb: lamba
  lighthouse: fener
  lizard: keler
  llama: alpaka
  lobster: kerevit
  locomotive: tren, buharlı tren
  lollipop: şeker, saplı şeker
  loudspeaker: kolon
  magic-wand: değnek, asa, sihirli asa
  magnifying-glass: mercek
  mandarin: portakal, mandalin
  monkey: şempanze
  monster: yaratık
  moon: aydede, yarım ay
  mosquito: sinek
  motorbike: motor
  mountain: tepe, sıradağ
  mouth: dudak, gülümseme
  necklace: gerdanlık
  needle: dikiş iğnesi, iğne iplik
  oar: kürek
  owl: puhu
  painting: çerçeve
  pancake: gözleme, akıtma
  paper-boat: kâğıttan gemi, kâğıt kayık
  paper-plane: kâğıttan uçak
  parachute: paraşütçü
  parcel: kargo, kutu
  parrot: muhabbet kuşu
  pea-pod: bezelye kabuğu
  peacock: tavus
  percolator: cezve, kahve makinesi
  pharaoh: Tutankamon
  phone: cep telefonu
  piano: org, klavye
  piggy-bank: domuz kumbara
  pillow: minder, kırlent
  pine-cone: çam kozalağı
  pistol: silah
  plait: belik
  plane: tayyare, jet
  pliers: kargaburun
  plug-electric: elektrik fişi
  pram: puset
  present: armağan, hediye paketi, hediye kutusu
  pretzel: simit
  puddle: gölet, birikinti
  puree: patates püresi
  racket: tenis raketi
  rail: demiryolu, tren yolu
  rain: sağanak
  raspberry: böğürtlen
  rat: fare
  ribs: göğüs kafesi
  ring: alyans, tektaş
  river: dere, akarsu, çay
  road: cadde, sokak, otoyol, karayolu
  rocket: füze, uzay gemisi, uzay mekiği
  rocking-horse: tahta at, oyuncak at
  roller-coaster: lunapark treni
  roof: dam
  roundabout-on-a-road: göbek, dönel kavşak
  safety-pin: çatal iğne
  sailboat: yelkenli tekne, yat
  salt: tuzluk
  sandcastle: kum kalesi
  sandwich: tost
  sausage: salam
  saw: bıçkı
  saxophone: saksafon
  scales: tartı, kantar
  scarf: kaşkol, şal
  scooter: skuter
  scythe: orak
  seal-the-animal: fok balığı, deniz aslanı
  sewer: rögar
  sheep: kuzu, koç
  shelf: kitaplık
  shell: kabuk, istiridye
  shield: arma
  shoe: pabuç, spor ayakkabı
  shopping-trolley: alışveriş sepeti
  shower: duş başlığı
  signpost: levha, yön levhası
  skipping-rope: ip, ip atlama
  skyscraper: plaza
  slipper: pantuf
  snail: sümüklü böcek
  snake: kobra
  snorkel: dalış maskesi
  snow: kar yağışı
  snowflake: kar kristali
  sofa: divan, çekyat
  spade: bel
  spaghetti: erişte
  spider: tarantula
  spider-s-web: ağ
  spinning-top: fırıldak
  spring-water: su kaynağı, memba
  springboard: atlama tahtası, trambolin
  square: dörtgen
  stag: ren geyiği, karaca
  stairs: basamak
  statue: anıt
  stethoscope: steteskop
  stool: iskemle
  street-lamp: lamba direği
  sugar: şeker, kesme şeker
  suitcase: bagaj
  sunflower: günebakan, gündöndü
  surfboard: sörf
  sweet: şekerleme
  t-shirt: t-shirt
  table: sehpa
  tablet: iPad
  tambourine: def
  tap: çeşme
  target: nişan tahtası, dart
  teapot: çaydanlık
  teddy-bear: ayıcık, peluş ayı
  television: tv, tele
  test-tube: tüp
  thermometer: derece
  toaster: tost makinesi
  tobacco: sigara
  toe: parmak
  toilet: wc, hela
  tooth: azı dişi
  toothbrush: fırça
  top-hat: sihirbaz şapkası
  torch: fener
  tornado: tornado
  tower: burç
  traffic-light: ışıklar
  train: lokomotif, çuf çuf
  treasure-chest: hazine, define sandığı
  tree: meşe
  tree-house: ağaç evi
  treetop: ağacın tepesi
  trophy: ödül
  trumpet: borazan
  trunk: kütük
  turban: türban, kavuk
  turtle: tosbağa
  unicorn: tekboynuz, unikorn
  unicycle: tek teker
  valley: kanyon
  veranda: sundurma, teras
  violin: viyola
  waffle: gofret, vafıl
  walking-stick: değnek, asa
  wall: sur
  wardrobe: elbise dolabı, gardrop
  washing-line: çamaşır
  watch: saat
  waterfall: çağlayan
  watering-can: sulama kovası, süzgeçli kova
  well-for-water: su kuyusu
  wheel: teker, lastik
  whisk: çırpma teli
  wind-turbine: rüzgâr gülü, türbin
  window: cam
  wire-fence: dikenli tel, tel çit
  witch: büyücü
  worm: kurt, kurtçuk
  xylophone: silofon
