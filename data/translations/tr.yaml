# The built-in cards in Turkish, model-translated by meaning.
#
# On the left is the English motif, with its hint in brackets if it has one. On the right is the
# translation: just the word, or {text: ..., hint: ..., also: ...}. A motif that is not listed
# stays in English.

format: 1

names:
  Standard cards: Standart kartlar
  Easy cards: Kolay kartlar

motifs:
  accordion: akordeon
  acorn: {text: meşe palamudu, also: palamut}
  Africa: Afrika
  alarm: {text: alarm, also: siren}
  alarm clock: çalar saat
  ambulance: ambulans
  anchor: {text: çapa, hint: geminin, also: çıpa}
  angel: melek
  ant: karınca
  antenna: anten
  apple: elma
  apron: {text: önlük, hint: mutfakta}
  aquarium: akvaryum
  arm: kol
  arrow: ok
  astronaut: astronot
  aubergine: patlıcan
  Australia: Avustralya
  baby: {text: bebek, hint: yeni doğmuş}
  baby bottle: biberon
  backpack: sırt çantası
  bag: çanta
  bald head: {text: kel, also: kel kafa}
  ball: {text: top, hint: oyun için}
  ballerina: balerin
  balloon: balon
  banana: muz
  barrel: {text: fıçı, also: varil}
  basket: sepet
  basketball hoop: {text: basketbol potası, also: pota}
  bat (the animal): yarasa
  bath: küvet
  beak: gaga
  bear: ayı
  beard: sakal
  beaver: kunduz
  bed: yatak
  bee: arı
  beehive: {text: arı kovanı, also: kovan}
  bell: {text: çan, also: zil}
  belt: kemer
  bench: {text: bank, hint: parkta}
  big wheel: dönme dolap
  bike: bisiklet
  bin: {text: çöp kutusu, also: çöp kovası}
  binoculars: dürbün
  bird: kuş
  birdhouse: kuş evi
  bishop (fou, the chess piece): satranç fili
  boat: {text: gemi, also: tekne}
  bone: kemik
  book: kitap
  boomerang: bumerang
  boot: {text: çizme, also: bot}
  bottle: şişe
  bow tie: papyon
  bowl: kâse
  box: kutu
  bracelet: {text: bilezik, also: bileklik}
  brain: beyin
  brawl: kavga
  bread: ekmek
  brick: tuğla
  bridge: köprü
  broccoli: brokoli
  broom: süpürge
  bucket: kova
  bull: boğa
  bunk bed: ranza
  bus: otobüs
  bus stop: {text: otobüs durağı, also: durak}
  butterfly: kelebek
  button: düğme
  buttonhole: {text: düğme iliği, also: ilik}
  cable car: teleferik
  cactus: kaktüs
  cake: {text: pasta, hint: doğum gününde}
  calculator: hesap makinesi
  camera: {text: fotoğraf makinesi, also: kamera}
  campfire: kamp ateşi
  candle: mum
  candyfloss: pamuk şeker
  cannon: savaş topu
  canoe: kano
  car: {text: araba, also: otomobil}
  caravan: karavan
  carriage: {text: fayton, also: at arabası}
  carrot: havuç
  castle: {text: şato, also: kale}
  cat: kedi
  catalogue: katalog
  caterpillar: tırtıl
  cave: mağara
  centipede: kırkayak
  chain: zincir
  chair: sandalye
  chameleon: bukalemun
  chandelier: avize
  cheese: peynir
  cheese grater: rende
  cherry: kiraz
  chessboard: satranç tahtası
  Christmas tree: {text: yılbaşı ağacı, also: Noel ağacı}
  church: kilise
  church candle: kilise mumu
  circle: {text: daire, hint: şekil, also: çember}
  clock: saat
  clothes peg: mandal
  cloud: bulut
  clown: palyaço
  coat hanger: {text: elbise askısı, also: askı}
  coconut: hindistan cevizi
  comb: tarak
  comet: kuyruklu yıldız
  compass: pusula
  computer: bilgisayar
  conductor: orkestra şefi
  corn on the cob: {text: mısır, hint: koçanıyla, also: mısır koçanı}
  cow: inek
  crab: yengeç
  crane (on a building site): vinç
  crocodile: timsah
  croissant: kruvasan
  crossroads: {text: kavşak, also: dört yol}
  crow: karga
  crown: taç
  cuckoo clock: guguklu saat
  cup: fincan
  cupcake: {text: kapkek, also: muffin}
  dachshund: {text: sosis köpek, also: dakhund}
  dagger: hançer
  daisy: papatya
  dandelion: karahindiba
  deckchair: şezlong
  devil: şeytan
  diamond: elmas
  digger: {text: ekskavatör, also: iş makinesi}
  dinosaur: dinozor
  diver: dalgıç
  dog: köpek
  doll: oyuncak bebek
  dolphin: yunus
  domino: domino
  donkey: eşek
  door: kapı
  doughnut: donut
  dragon: ejderha
  dragonfly: yusufçuk
  drawbridge: {text: açılır köprü, hint: kalede}
  drawer: çekmece
  dress: elbise
  dromedary: {text: deve, hint: tek hörgüçlü}
  drop: damla
  drum: davul
  duck: ördek
  dumbbell: {text: dambıl, also: halter}
  dummy (for a baby): emzik
  dustpan: faraş
  eagle: kartal
  ear: kulak
  egg: yumurta
  Eiffel Tower: Eyfel Kulesi
  elastic band: {text: paket lastiği, also: lastik}
  elephant: fil
  envelope: zarf
  escalator: yürüyen merdiven
  eye: göz
  eyebrow: kaş
  eyelash: kirpik
  face: {text: yüz, hint: insanın, also: surat}
  fan (held in the hand): yelpaze
  feather: tüy
  fence: çit
  finger: parmak
  fire: ateş
  fire engine: {text: itfaiye arabası, also: itfaiye}
  fire extinguisher: {text: yangın söndürücü, also: yangın tüpü}
  firefly: ateş böceği
  fireplace: şömine
  fish: balık
  fishing rod: olta
  flag: bayrak
  flamingo: flamingo
  flip-flop: parmak arası terlik
  flower: çiçek
  flowerpot: saksı
  flute: flüt
  flying saucer: {text: uçan daire, also: ufo}
  foot: ayak
  footprint: ayak izi
  forest: orman
  fork: çatal
  forklift: forklift
  fountain: {text: fıskiye, also: çeşme}
  four-leaf clover: {text: dört yapraklı yonca, also: yonca}
  fox: tilki
  fried egg: sahanda yumurta
  frog: kurbağa
  funnel: huni
  gallows: darağacı
  garden hose: bahçe hortumu
  ghost: hayalet
  giraffe: zürafa
  glasses: gözlük
  globe: {text: dünya küresi, also: küre}
  glove: eldiven
  goal: futbol kalesi
  goat: keçi
  gorilla: goril
  grape: üzüm
  grass: {text: çimen, also: çim}
  grasshopper: çekirge
  greenhouse: sera
  guitar: gitar
  hair: saç
  hairdryer: {text: saç kurutma makinesi, also: fön}
  hamburger: hamburger
  hammer: çekiç
  hammock: hamak
  hamster: hamster
  hand: el
  harmonica: mızıka
  harp: arp
  hat: şapka
  headphones: kulaklık
  heart: kalp
  hedgehog: kirpi
  helicopter: helikopter
  helmet: kask
  hen: tavuk
  high heel: topuklu ayakkabı
  hinge: menteşe
  hippopotamus: {text: su aygırı, also: hipopotam}
  hook: kanca
  hopscotch: seksek
  horse: at
  horseshoe: {text: at nalı, also: nal}
  hot dog: {text: sosisli sandviç, also: sosisli}
  hot-air balloon: sıcak hava balonu
  hourglass: kum saati
  house: ev
  hummingbird: sinek kuşu
  ice cream: dondurma
  ice skate: buz pateni
  iceberg: buz dağı
  icicle: buz sarkıtı
  igloo: iglo
  intestine: bağırsak
  iron (for clothes): ütü
  island: ada
  Italy: İtalya
  jellyfish: denizanası
  jigsaw piece: {text: yapboz parçası, also: yapboz}
  jug: sürahi
  juggler: {text: jonglör, also: hokkabaz}
  juicer: {text: limon sıkacağı, also: sıkacak}
  kangaroo: kanguru
  kennel: köpek kulübesi
  kettle: {text: çaydanlık, also: su ısıtıcısı}
  key: anahtar
  king: kral
  kite: uçurtma
  knight: şövalye
  koala: koala
  labyrinth: labirent
  ladder: {text: el merdiveni, also: seyyar merdiven}
  ladle: {text: kepçe, hint: çorba için}
  ladybird: uğur böceği
  lamp: lamba
  lampshade: {text: abajur başlığı, also: abajur}
  lantern: {text: fener, hint: mumlu}
  lasso: kement
  lawnmower: çim biçme makinesi
  leaf: yaprak
  leg: bacak
  lemon: limon
  lid: kapak
  lifebuoy: can simidi
  light bulb: ampul
  lighthouse: deniz feneri
  lightning: {text: şimşek, also: yıldırım}
  lion: aslan
  lizard: kertenkele
  llama: lama
  lobster: ıstakoz
  locomotive: lokomotif
  lollipop: lolipop
  loudspeaker: hoparlör
  magic wand: sihirli değnek
  magnet: mıknatıs
  magnifying glass: büyüteç
  mammoth: mamut
  mandarin: mandalina
  meatball: köfte
  medal: madalya
  mermaid: deniz kızı
  merry-go-round: atlıkarınca
  microphone: mikrofon
  microscope: mikroskop
  mirror: ayna
  mole (the animal): köstebek
  monkey: maymun
  monster: canavar
  moon: {text: ay, hint: gökteki, also: hilal}
  mosquito: sivrisinek
  motorbike: motosiklet
  mountain: dağ
  mouse: fare
  moustache: bıyık
  mouth: ağız
  mushroom: mantar
  mussel: midye
  mustard: hardal
  nail (for a hammer): çivi
  necklace: kolye
  needle: iğne
  nest: {text: kuş yuvası, also: yuva}
  nose: burun
  nutcracker: {text: fındıkkıran, also: ceviz kıracağı}
  oar: kayık küreği
  octopus: ahtapot
  onion: soğan
  ostrich: deve kuşu
  owl: baykuş
  padlock: {text: asma kilit, also: kilit}
  paint palette: {text: boya paleti, also: palet}
  paintbrush: {text: boya fırçası, also: fırça}
  painting: {text: tablo, also: resim}
  palm tree: palmiye
  pan: tava
  pancake: {text: pankek, also: krep}
  panda: panda
  paper boat: kâğıt gemi
  paper clip: {text: ataş, also: ataç}
  paper plane: kâğıt uçak
  parachute: paraşüt
  parcel: {text: koli, also: paket}
  parrot: papağan
  pea pod: {text: bezelye, hint: kabuğuyla}
  peacock: tavus kuşu
  peanut: {text: yer fıstığı, also: fıstık}
  pear: armut
  pelican: pelikan
  pencil: {text: kalem, also: kurşun kalem}
  penguin: penguen
  percolator: {text: kahve demliği, also: moka pot}
  pharaoh: firavun
  phone: telefon
  piano: piyano
  pig: domuz
  piggy bank: kumbara
  pillow: yastık
  pine cone: kozalak
  pineapple: ananas
  Pinocchio: Pinokyo
  pipe: pipo
  pirate: korsan
  pistol: tabanca
  pizza: pizza
  plait: {text: saç örgüsü, also: örgü}
  plane: uçak
  plate: tabak
  pliers: {text: pense, also: kerpeten}
  plug (electric): {text: fiş, hint: elektrik}
  pram: bebek arabası
  prawn: karides
  present: hediye
  pretzel: pretzel
  puddle: su birikintisi
  pumpkin: {text: bal kabağı, also: kabak}
  puppet: kukla
  purée: püre
  pyramid: piramit
  rabbit: tavşan
  racket: raket
  radio: radyo
  raft: sal
  rail: {text: ray, also: tren rayı}
  rain: yağmur
  rainbow: gökkuşağı
  rake: tırmık
  raspberry: {text: ahududu, also: frambuaz}
  rat: {text: lağım faresi, also: sıçan}
  rhinoceros: gergedan
  ribs: kaburga
  rifle: tüfek
  ring: yüzük
  river: {text: nehir, also: ırmak}
  road: yol
  robot: robot
  rocket: roket
  rocking horse: sallanan at
  roller coaster: hız treni
  roller skate: {text: tekerlekli paten, also: paten}
  rolling pin: {text: oklava, also: merdane}
  roof: çatı
  rooster: horoz
  roundabout (on a road): döner kavşak
  ruler (for measuring): cetvel
  safety pin: çengelli iğne
  sailboat: yelkenli
  salt: tuz
  sandcastle: kumdan kale
  sandwich: sandviç
  satellite: uydu
  Saturn: Satürn
  sausage: {text: sosis, also: sucuk}
  saw: testere
  saxophone: saksofon
  scales: terazi
  scarecrow: {text: korkuluk, hint: tarlada}
  scarf: atkı
  sceptre: {text: kral asası, also: asa}
  scissors: makas
  scooter: {text: scooter, also: trotinet}
  scorpion: akrep
  screwdriver: tornavida
  scythe: tırpan
  seagull: martı
  seahorse: denizatı
  seal (the animal): fok
  see-saw: tahterevalli
  sewer: {text: kanalizasyon, also: lağım}
  sewing machine: dikiş makinesi
  shark: köpek balığı
  sheep: koyun
  shelf: raf
  shell: deniz kabuğu
  shield: kalkan
  shoe: ayakkabı
  shopping trolley: {text: market arabası, also: alışveriş arabası}
  shower: duş
  shutter: {text: panjur, also: kepenk}
  signpost: {text: yön tabelası, also: tabela}
  skateboard: kaykay
  skeleton: iskelet
  ski: kayak
  skipping rope: atlama ipi
  skull: {text: kuru kafa, also: kafatası}
  skyscraper: gökdelen
  sledge: kızak
  slide: kaydırak
  slipper: terlik
  sloth: tembel hayvan
  snail: salyangoz
  snake: yılan
  snorkel: şnorkel
  snow: kar
  snowflake: kar tanesi
  snowman: kardan adam
  soap: sabun
  sock: çorap
  sofa: {text: kanepe, also: koltuk}
  spade: {text: kürek, hint: kazmak için}
  spaghetti: {text: spagetti, also: makarna}
  sphinx: sfenks
  spider: örümcek
  spider's web: örümcek ağı
  spinning top: topaç
  sponge: sünger
  spoon: kaşık
  spring (water): {text: pınar, also: kaynak}
  springboard: tramplen
  square: kare
  squirrel: sincap
  stag: geyik
  stairs: merdiven
  stalagmite: dikit
  star: yıldız
  starfish: denizyıldızı
  statue: heykel
  Statue of Liberty: {text: Özgürlük Heykeli, also: Özgürlük Anıtı}
  steering wheel: direksiyon
  stethoscope: stetoskop
  stool: tabure
  stork: leylek
  strawberry: çilek
  street lamp: sokak lambası
  submarine: denizaltı
  sugar: {text: küp şeker, also: toz şeker}
  suitcase: {text: bavul, also: valiz}
  sun: güneş
  sundial: güneş saati
  sunflower: ayçiçeği
  surfboard: sörf tahtası
  swan: kuğu
  sweet: {text: şeker, hint: kâğıda sarılı, also: bonbon}
  swimming pool: {text: havuz, also: yüzme havuzu}
  swing: salıncak
  swordfish: kılıç balığı
  T-shirt: tişört
  table: masa
  tablet: tablet
  tadpole: {text: kurbağa yavrusu, also: iribaş}
  tambourine: tef
  tap: musluk
  target: {text: hedef tahtası, also: hedef}
  teapot: demlik
  teddy bear: oyuncak ayı
  telescope: teleskop
  television: televizyon
  tent: çadır
  test tube: deney tüpü
  thermometer: termometre
  tie (to wear): kravat
  toaster: ekmek kızartma makinesi
  tobacco: tütün
  toe: ayak parmağı
  toilet: {text: klozet, also: tuvalet}
  tomato: domates
  tongue: {text: dil, hint: ağızdaki}
  tooth: diş
  toothbrush: diş fırçası
  top hat: silindir şapka
  torch: el feneri
  tornado: {text: hortum, hint: rüzgâr, also: kasırga}
  totem: totem
  toucan: tukan
  tower: kule
  tractor: traktör
  traffic light: {text: trafik ışığı, also: trafik lambası}
  train: tren
  tram: tramvay
  trampoline: trambolin
  treasure chest: {text: hazine sandığı, also: sandık}
  treble clef: sol anahtarı
  tree: ağaç
  tree house: ağaç ev
  treetop: ağaç tepesi
  triangle: üçgen
  trophy: {text: kupa, hint: ödül}
  trumpet: trompet
  trunk: {text: ağaç gövdesi, also: gövde}
  tulip: lale
  tunnel: tünel
  turban: sarık
  turtle: kaplumbağa
  umbrella: şemsiye
  unicorn: {text: tek boynuzlu at, also: unicorn}
  unicycle: tek tekerlekli bisiklet
  valley: vadi
  veranda: veranda
  violin: keman
  volcano: {text: yanardağ, also: volkan}
  waffle: waffle
  walking stick: baston
  wall: duvar
  walrus: {text: mors, hint: hayvan}
  wardrobe: {text: gardırop, also: dolap}
  washing line: çamaşır ipi
  washing machine: çamaşır makinesi
  watch: kol saati
  waterfall: şelale
  watering can: sulama kabı
  watermelon: karpuz
  wave: dalga
  well (for water): kuyu
  whale: balina
  wheel: tekerlek
  wheelbarrow: el arabası
  wheelchair: tekerlekli sandalye
  whisk: çırpıcı
  whistle: düdük
  wind turbine: rüzgâr türbini
  windmill: {text: yel değirmeni, also: değirmen}
  window: pencere
  wire fence: tel örgü
  witch: cadı
  woodpecker: ağaçkakan
  worm: solucan
  xylophone: ksilofon
  yo-yo: yoyo
  zebra crossing: yaya geçidi
  zip: fermuar
