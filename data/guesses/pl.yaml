# Typed guesses in Polish. Every list is model-written. docs/languages.md explains the keys.

format: 1

stemmer: polish
plurals: y, i, e, a
irregular: {psy: pies, lwy: lew, oczy: oko, uszy: ucho, ręce: ręka, osły: osioł, orły: orzeł,
  ęby: ąb, ki: ek, ce: ec}
sounds: {rz: z, ch: h}
adjectives: either

openers: czy, to, jest, to jest, są, może, chyba, myślę że, wygląda jak, wygląda na, widzę, jakiś,
  jakaś, jakieś, para, kawałek
closers: chyba, może, prawda, tak
qualifiers: mały, mała, małe, duży, duża, duże, wielki, wielka, stary, stara, dwa, dwie, trzy
links: z, ze, na, w, do, dla, od, pod
breaks: lub, albo, i, oraz, nie, ani, ale, bez
others: mysz komputerowa, klucz francuski, drzewo genealogiczne, koński ogon, koło zębate

categories:
  animal: zwierzę
  food: coś do jedzenia
  plant: coś, co rośnie
  body: część ciała
  clothing: coś, co się nosi
  vehicle: środek transportu
  building: budowla
  nature: coś w przyrodzie
  sky: coś na niebie
  home: coś w domu
  kitchen: coś w kuchni
  tool: narzędzie
  play: coś do zabawy lub sportu
  music: coś związanego z muzyką
  person: osoba
  tale: coś z bajki
  shape: kształt
  place: miejsce na mapie
  device: urządzenie
  street: coś w mieście
  weapon: coś związanego z walką
  container: pojemnik
  thing: przedmiot

kinds:
  animal: zwierzę
  food: jedzenie
  plant: roślina
  body: część ciała
  clothes: ubranie
  vehicle: pojazd
  building: budynek
  tool: narzędzie
  toy: zabawka
  instrument: instrument
  person: człowiek
  shape: figura
  place: mapa
  device: maszyna, urządzenie
  arms: broń
  insect: owad
  fruit: owoc
  berry: jagoda
  vegetable: warzywo
  nut: orzech
  furniture: mebel
  jewellery: biżuteria
  planet: planeta
  truck: ciężarówka
  light: światło

relatives:
  wolf: wilk
  tiger: tygrys, lampart
  zebra: zebra
  moose: antylopa
  otter: wydra, świnka morska
  goose: gęś, indyk
  pigeon: gołąb, czapla
  fly: osa, żuk
  slug: węgorz
  peach: brzoskwinia, śliwka
  potato: ziemniak, czosnek, kalafior
  biscuit: ciastko
  rose: róża
  bush: krzak
  sword: miecz, włócznia
  axe: siekiera, śruba
  knife: nóż
  glass: szklanka, wazon
  pen: długopis
  skirt: spódnica, sweter
  queen: królowa, książę
  fairy: wróżka, czarodziej
  pawn: pionek
  cello: wiolonczela
  trombone: puzon, klarnet
  sea: morze, jezioro, woda

names:
  accordion: harmonia, harmoszka
  alarm: syrena, kogut
  ambulance: pogotowie, erka
  angel: aniołek
  apple: jabłuszko
  apron: fartuszek
  arm: przedramię
  baby: dziecko, dzidziuś, noworodek, niemowlak, dzidzia
  baby-bottle: butelka, butelka dla dziecka
  backpack: tornister
  bag: siatka, reklamówka
  bald-head: łysa głowa, łysol
  ball: piłeczka, futbolówka
  ballerina: tancerka, balet
  barrel: beczułka, baryłka
  basket: koszyczek
  basketball-hoop: kosz, obręcz
  bath: kąpiel
  bear: miś, misiek, niedźwiadek
  beard: brodacz, zarost
  bed: łóżeczko, łoże
  bee: pszczółka, trzmiel
  beehive: pasieka
  bell: dzwoneczek
  belt: pas
  bench: ławeczka
  big-wheel: koło młyńskie, koło widokowe
  bike: rowerek
  bin: kosz, kubeł, śmietniczka
  bird: ptaszek, wróbel
  birdhouse: domek dla ptaków, karmnik, budka
  bishop-fou-the-chess-piece: laufer
  boat: łódź, okręt, stateczek
  bone: kostka, gnat
  book: książeczka, księga
  boot: but, gumiak, gumowiec
  bottle: flaszka, buteleczka
  bow-tie: kokarda, kokardka
  bowl: miseczka, misa
  box: pudło, skrzynka
  bracelet: bransoleta
  brawl: bijatyka, walka, bitwa
  bread: bochenek, bułka
  bridge: mostek
  broom: szczotka, zmiotka
  bucket: wiaderko, kubeł
  bull: wół, byczek
  bus: autokar, bus
  butterfly: motylek
  button: guziczek
  buttonhole: dziurka
  cable-car: gondola, kolej linowa, wyciąg
  cake: torcik
  camera: kamera
  campfire: ogień
  cannon: działo
  canoe: czółno, kanadyjka
  car: samochodzik, autko, wóz
  caravan: przyczepa, kamper
  carriage: karoca, dorożka, bryczka
  castle: twierdza, pałac
  cat: kotek, kotka, kocur, kicia, kociak
  catalogue: broszura, gazetka
  cave: grota, pieczara
  centipede: wij
  chain: łańcuszek
  chair: krzesełko
  cheese: serek
  cherry: wisienka
  chessboard: szachy
  christmas-tree: drzewko świąteczne
  church: kaplica, katedra, kościółek
  church-candle: świeca, świeczka
  circle: koło
  clock: zegarek
  clothes-peg: spinacz, żabka
  cloud: chmurka, obłok
  clown: pajac, klown, błazen
  coat-hanger: ramiączko
  comb: grzebyk
  comet: spadająca gwiazda, meteor, meteoryt
  compass: busola
  computer: laptop, komp, pecet
  conductor: dyrygentka
  corn-on-the-cob: kolba
  cow: krówka, mućka
  crane-on-a-building-site: żuraw
  crocodile: aligator
  croissant: rogal
  crossroads: rozdroże, krzyżówka
  crow: kruk, gawron
  cuckoo-clock: kukułka
  cup: kubeczek
  cupcake: muffin, mufinka, cupcake
  dagger: nóż
  daisy: margerytka, rumianek
  dandelion: mniszek
  devil: czart, szatan, diabełek, demon
  diamond: klejnot
  dinosaur: dino, diplodok
  diver: płetwonurek
  dog: piesek, szczeniak, psiak
  doll: laleczka, lala
  donkey: osiołek, muł
  doughnut: oponka
  drawer: komoda, szufladka
  dress: suknia
  drop: kropelka, łza
  drum: werbel
  duck: kaczuszka, kaczor
  dumbbell: ciężarek, sztanga
  dustpan: śmietniczka
  eagle: orzełek, sokół
  ear: uszko
  egg: jajeczko
  elastic-band: recepturka
  elephant: słonik
  envelope: list
  eye: oczko
  face: głowa, buźka
  fence: płotek, ogrodzenie, parkan
  finger: paluszek
  fire: płomień, pożar
  fire-engine: straż, samochód strażacki
  firefly: robaczek świętojański
  fireplace: palenisko
  fish: rybka
  flag: chorągiewka, sztandar, chorągiew
  flip-flop: sandały
  flower: kwiatuszek, stokrotka
  flowerpot: donica
  flute: fujarka
  flying-saucer: spodek, statek kosmiczny
  foot: noga, stópka
  footprint: odcisk stopy
  forest: bór, lasek, drzewa
  forklift: widlak, sztaplarka
  fountain: wodotrysk
  four-leaf-clover: koniczynka
  fox: lisek, lisica
  fried-egg: sadzone
  frog: żabka, ropucha
  gallows: wisielec, stryczek
  garden-hose: wąż, szlauf
  ghost: duszek, zjawa, upiór
  globe: kula ziemska, Ziemia
  glove: rękawica
  goal: gol
  goat: kozioł, kózka, koziołek
  grape: winogrono, kiść winogron
  grass: trawnik, trawka
  grasshopper: świerszcz, szarańcza
  greenhouse: cieplarnia
  hair: fryzura, peruka
  hamburger: cheeseburger
  hammer: młot
  hamster: chomiczek
  hand: ręka, rączka
  harp: lira
  hat: czapka, kapelusik
  heart: serduszko
  hedgehog: jeżyk
  hen: kurka, kurczak, kwoka
  high-heel: obcas, pantofel
  hippopotamus: hipcio, hipo
  horse: konik, kucyk, klacz, źrebak
  hot-air-balloon: balon
  house: domek, chata, chatka
  ice-cream: lód, rożek
  ice-skate: łyżwy
  intestine: kiszki, flaki
  island: wysepka
  jigsaw-piece: kawałek puzzli, układanka
  jug: karafka
  juggler: żonglerka, żonglowanie
  juicer: sokowirówka, wyciskacz
  kennel: psia buda
  key: kluczyk
  king: władca
  knight: wojownik
  ladder: drabinka
  ladle: nabierka, warząchew
  ladybird: boża krówka
  lamp: lampka
  lantern: latarnia
  lasso: arkan
  leaf: listek
  leg: nóżka
  lemon: limonka
  lid: pokrywa, przykrywka, wieko
  lifebuoy: koło
  lighthouse: latarnia
  lightning: grom
  lion: lwica, lewek
  lizard: gekon, salamandra
  llama: alpaka
  lobster: rak, langusta
  locomotive: parowóz, ciuchcia, pociąg
  loudspeaker: kolumna
  magic-wand: czarodziejska różdżka
  magnifying-glass: szkło powiększające
  mandarin: klementynka, pomarańcza
  meatball: klops, pulpecik
  medal: order
  mirror: zwierciadło
  mole-the-animal: krecik
  monkey: małpka, szympans
  monster: potworek, stwór, monstrum
  moon: półksiężyc
  mosquito: moskit
  motorbike: motorower, skuter
  mountain: szczyt
  moustache: wąs, wąsik
  mouth: buzia, uśmiech, wargi
  mushroom: grzybek, muchomor
  mussel: mule
  nail-for-a-hammer: gwoździk
  necklace: korale, wisiorek, łańcuszek
  needle: igła z nitką
  nest: gniazdko
  nose: nosek, nochal
  oar: pagaj
  onion: cebulka
  owl: sówka, puchacz
  padlock: zamek
  paintbrush: pędzelek
  painting: obrazek, malowidło
  pancake: placek, pankejk, racuch
  paper-boat: papierowy statek, statek z papieru
  paper-plane: samolocik
  parachute: spadochroniarz
  parcel: przesyłka, pudełko, karton
  parrot: papużka, ara
  pea-pod: groszek, groch, strąk
  peanut: orzeszek, orzech ziemny, arachid
  pencil: kredka
  penguin: pingwinek
  percolator: kafetiera, ekspres do kawy
  pharaoh: Tutanchamon
  phone: komórka
  piano: klawiatura, keyboard
  pig: prosię, prosiak, prosiaczek, wieprz
  piggy-bank: świnka skarbonka
  pillow: poduszeczka, jasiek
  pirate: korsarz
  pistol: rewolwer, spluwa
  plait: warkoczyk
  plane: samolocik, odrzutowiec
  plate: talerzyk
  pliers: szczypce, kleszcze, cęgi
  plug-electric: wtyk
  present: podarunek, upominek
  pretzel: precelek
  puppet: pacynka, pajacyk
  puree: piure, papka
  rabbit: króliczek, zajączek
  racket: rakieta, paletka
  radio: radioodbiornik
  rail: tor, szyna, torowisko
  rain: ulewa, deszczyk
  raspberry: jeżyna, malinka
  ribs: klatka piersiowa
  rifle: fuzja, dubeltówka
  ring: pierścień, obrączka
  river: rzeczka, strumień, potok
  road: szosa, autostrada, jezdnia
  rocket: statek kosmiczny
  rocking-horse: konik na biegunach
  roller-coaster: kolejka
  roof: daszek
  rooster: kogucik
  ruler-for-measuring: linia, liniał
  sailboat: żaglowiec, jacht
  salt: solniczka
  sandwich: sandwicz, tost
  satellite: sputnik
  sausage: kiełbaska, serdelek
  saw: piłka
  scarecrow: straszydło
  scarf: szal
  scissors: nożyce
  screwdriver: wkrętak
  scythe: sierp
  seal-the-animal: lew morski, foczka
  see-saw: huśtawka, ważka
  sewer: ściek, studzienka
  sheep: owieczka, baran, baranek, jagnię
  shelf: regał, półeczka
  shield: herb
  shoe: bucik, trampek, adidas
  shopping-trolley: wózek, koszyk na kółkach
  shower: natrysk
  shutter: żaluzja
  signpost: znak, kierunkowskaz
  skateboard: deska
  ski: narta
  skull: trupia czaszka, czacha
  skyscraper: blok
  sledge: sanie, saneczki
  slipper: papeć, pantofel, bambosz
  snail: ślimaczek
  snake: żmija, kobra
  snorkel: fajka, rurka, maska do nurkowania
  snow: śnieżyca
  snowflake: gwiazdka śniegu
  snowman: bałwanek
  soap: mydełko
  sock: skarpeta
  sofa: wersalka, tapczan
  spade: łopatka, szufla
  spaghetti: kluski
  spider: pajączek, tarantula
  spider-s-web: sieć, pajęcza sieć
  sponge: zmywak
  spoon: łyżeczka
  spring-water: źródełko, zdrój
  springboard: trampolina, skocznia
  square: kwadracik
  stag: renifer, sarna, łoś, jelonek
  stairs: schodki, stopnie
  statue: rzeźba, statua, figura
  steering-wheel: kółko
  stethoscope: słuchawki lekarskie
  stool: stołeczek, hoker
  stork: bociek
  strawberry: poziomka, truskaweczka
  street-lamp: lampa uliczna
  sugar: kostka cukru
  suitcase: waliza, bagaż, teczka
  sun: słoneczko, słonko
  surfboard: deska
  sweet: cukiereczek, landrynka
  swimming-pool: pływalnia
  swing: bujawka
  t-shirt: podkoszulek, bluzka
  table: stolik, biurko
  tablet: iPad
  tambourine: bębenek
  tap: kurek
  target: tarcza
  teapot: czajnik, dzbanek
  teddy-bear: misiek, pluszak, misio
  television: telewizja, TV
  test-tube: fiolka
  toaster: opiekacz
  tobacco: papieros
  toe: palec, palec u stopy
  toilet: kibel, ubikacja, WC, muszla klozetowa, klozet
  tooth: ząbek
  tornado: huragan, wir, cyklon
  tower: baszta, wieżyczka
  tractor: ciągnik
  traffic-light: światła, sygnalizacja świetlna, sygnalizacja
  train: ciuchcia, lokomotywa, kolejka
  treasure-chest: skarb, kufer
  treble-clef: klucz
  tree: drzewko, dąb
  treetop: korona, czubek drzewa
  trophy: trofeum, nagroda
  trumpet: trąba
  trunk: pniak, pieniek, kłoda
  turtle: żółwik
  unicycle: rower jednokołowy
  valley: wąwóz, kotlina
  veranda: taras
  violin: skrzypeczki
  waffle: wafel
  walking-stick: kij, laseczka
  wall: murek
  wardrobe: garderoba, szafka
  washing-line: pranie, sznurek na pranie
  waterfall: kaskada
  watering-can: polewaczka
  watermelon: kawon
  well-for-water: studzienka
  whale: waleń, kaszalot
  wheel: opona, kółko
  wheelchair: wózek
  whisk: rózga, ubijaczka
  wind-turbine: wiatrak, elektrownia wiatrowa
  window: okienko
  wire-fence: drut kolczasty, ogrodzenie z siatki
  witch: Baba Jaga, jędza
  worm: glista, robaczek
  xylophone: dzwonki
  zebra-crossing: zebra, przejście
  zip: zamek, ekspres
