# Typed guesses in German. Every list is model-written. docs/languages.md explains the keys.

format: 1

plurals: e, en, er, n, s
plural names: n, s
irregular: {eier: ei}
letters: {ä: ae, ö: oe, ü: ue}
sounds: {ph: f, v: f, ck: k, c: k, ie: i, th: t, y: i, tz: z, ai: ei}
diminutives: {chen: "", lein: ""}
adjectives: before
compounds: s, n, en, e, er, es

openers: der, die, das, ein, eine, einen, ist es, ist das, ist's, es ist, das ist, sind das,
  das sind, ich glaube, ich denke, ich sage, ich sehe, ich tippe auf, vielleicht, etwa, wohl,
  sieht aus wie, das sieht aus wie, wie wäre es mit, könnte es, äh, ähm, hm, oh, ah, so, ne, n,
  einem, einer, den, art, paar, stück, scheibe, bild von, teller
closers: vielleicht, oder, oder so, sein, glaube ich, richtig, kopf, gesicht
qualifiers: klein, kleine, kleiner, kleines, groß, große, großer, großes, alte, alter, altes, dicke,
  dicker, lange, langer, süße, süßer, zwei, drei, mein, meine, baby, mini, riesen, spielzeug, holz,
  stein, eisen, metall, plastik, leder, woll, gold, silber, stoff, plüsch, kinder, damen, herren,
  garten, küchen, schul, sport, reise, winter, sommer, weihnachts, oster, geburtstags, piraten,
  hexen, zauber, königs, wein, bier, kaffee, tee, suppen, milch, renn, wild, meeres, stadt, park,
  büro, elektro, obst, eichen, ahorn, tannen, kirch, kirchturm, kirchen, bauern, wohn, bade, segel,
  fischer, motor, dampf, tennis, akustik, bogen, stand, schreib, ess, klapp, dreh, spiel, mal, näh,
  schlag, halb, voll
links: mit, aus, auf, im, in, am, an, für, von, vom, beim, unter
breaks: oder, und, nicht, kein, keine, nein, aber, ohne
others: Fingerhut, Ohrring, Eisbein, Schneeball, Schneckenhaus, Bildschirm, Wasserhahn, Seehund,
  Seelöwe, Seekuh, Seeigel, Flughund, Stammbaum, Purzelbaum, Augapfel, Adamsapfel, Erdapfel,
  Granatapfel, Fingernagel, Fußnagel, Zehennagel, Computermaus, Ohrwurm, Bücherwurm, Nasenbär,
  Ameisenbär, Brillenschlange, Luftschlange, Schlüsselbein, Nasenbein, Tischbein, Stuhlbein,
  Federball, Handtuch, Fahrstuhl, Dachstuhl, Hosenbein, Blumenbeet, Schraubenschlüssel, Zahnrad,
  Mühlrad, Wasserrad, Ohrmuschel, Türschloss, Kotflügel, Tintenfisch, Walfisch, Silberfisch,
  Seerose, Baumkuchen, Sandkuchen, Hundekuchen, Zaunkönig, Steckenpferd, Heupferd, Hahnenkamm,
  Bergkette, Flussbett, Armbrust, Briefkasten, Handball, Halbinsel, Talente, heißer Hund

categories:
  animal: ein Tier
  food: etwas zu essen
  plant: etwas, das wächst
  body: ein Körperteil
  clothing: etwas, das man trägt
  vehicle: ein Fortbewegungsmittel
  building: etwas Gebautes
  nature: etwas in der Natur
  sky: etwas am Himmel
  home: etwas in der Wohnung
  kitchen: etwas in der Küche
  tool: ein Arbeitsgerät
  play: etwas für Spiel oder Sport
  music: etwas, das mit Musik zu tun hat
  person: ein Mensch
  tale: etwas aus einer Geschichte
  shape: eine Form
  place: ein Ort auf der Landkarte
  device: ein Gerät
  street: etwas in der Stadt
  weapon: etwas, das mit Kämpfen zu tun hat
  container: ein Behälter
  thing: ein Gegenstand

kinds:
  animal: Tier
  food: Essen, Lebensmittel
  plant: Pflanze
  body: Körperteil
  clothes: Kleidung
  vehicle: Fahrzeug
  building: Gebäude
  tool: Werkzeug
  toy: Spielzeug
  instrument: Instrument, Musikinstrument
  person: Mensch, Mann, Frau, Mädchen, Person
  shape: Form
  place: Landkarte, Karte
  device: Maschine, Gerät
  arms: Waffe
  insect: Insekt, Krabbeltier
  fruit: Obst, Frucht
  berry: Beere
  vegetable: Gemüse
  nut: Nuss
  furniture: Möbel
  jewellery: Schmuck
  planet: Planet
  truck: Lastwagen, LKW, Laster
  light: Licht

relatives:
  wolf: Wolf
  tiger: Tiger, Leopard, Panther, Luchs
  zebra: Zebra
  moose: Antilope, Gazelle
  otter: Otter, Dachs, Waschbär, Meerschweinchen
  goose: Gans, Truthahn
  pigeon: Taube, Reiher, Geier
  fly: Fliege, Wespe, Käfer
  slug: Nacktschnecke, Aal
  peach: Pfirsich, Pflaume, Aprikose
  potato: Kartoffel, Knoblauch, Blumenkohl, Gurke
  biscuit: Keks, Bagel
  rose: Rose, Mohn
  bush: Busch, Hecke
  sword: Schwert, Speer
  axe: Axt, Bohrer, Schraube
  knife: Messer
  glass: Glas, Vase
  pen: Kugelschreiber, Füller
  skirt: Rock, Pullover, Mantel, Jacke
  queen: Königin, Prinz, Prinzessin
  fairy: Fee, Zauberer, Alien, Vampir
  pawn: Bauer, Schachfigur
  cello: Cello, Banjo, Kontrabass
  trombone: Posaune, Klarinette, Tuba
  sea: Meer, See, Teich, Wasser

names:
  accordion: Ziehharmonika, Schifferklavier, Handorgel, Quetschkommode, Handharmonika, Quetsche
  acorn: Eichelnuss, Eichelfrucht
  africa: Afrikakarte, afrikanischer Kontinent
  alarm: Sirene, Blaulicht, Alarmanlage, Warnlicht, Warnleuchte, Alarmlicht, Alarmleuchte,
    Rundumleuchte, Alarmglocke, Feueralarm
  alarm-clock: Weckuhr, Glockenwecker
  ambulance: Rettungswagen, Ambulanz, Krankenauto, Rettungsauto, Notarztwagen, Rettung, RTW, Sanka
  anchor: Schiffsanker
  angel: Engelchen, Schutzengel, Weihnachtsengel, Christkind
  ant: Waldameise
  antenna: Fernsehantenne, Dachantenne, Funkantenne, Funkmast
  apple: Äpfelchen
  apron: Kochschürze, Küchenschürze, Schurz, Latzschürze
  aquarium: Fischbecken, Goldfischglas, Fischglas, Fischtank
  arm: Unterarm, Oberarm
  arrow: Bogenpfeil
  astronaut: Raumfahrer, Kosmonaut, Astronautin, Weltraumfahrer, Raumfahrerin
  aubergine: Melanzani, Eierfrucht
  australia: Australienkarte
  baby: Säugling, Kleinkind, Neugeborenes, Bébé
  baby-bottle: Fläschchen, Nuckelflasche, Milchflasche, Babyfläschchen, Schoppen, Saugflasche,
    Schoppenflasche
  backpack: Schulranzen, Ranzen, Schultasche, Tornister, Schulrucksack, Wanderrucksack
  bag: Handtasche, Einkaufstasche, Tüte, Beutel, Tragetasche, Einkaufstüte, Sackerl
  bald-head: Glatzkopf, Kahlkopf, kahl, glatzköpfig, kahler Kopf, Mann mit Glatze
  ball: Fußball, Spielball
  ballerina: Balletttänzerin, Tänzerin, Ballett, Primaballerina, Balletttänzer
  balloon: Ballon
  barrel: Tonne, Weinfass, Bierfass, Holzfass
  basket: Körbchen, Einkaufskorb, Picknickkorb, Weidenkorb, Osterkorb, Henkelkorb
  basketball-hoop: Korb, Basketballnetz, Basketballring, Basketball
  bat-the-animal: Flughund, Vampirfledermaus
  bath: Wanne, Bad, Schaumbad
  beak: Vogelschnabel
  bear: Braunbär, Grizzly, Grizzlybär, Bärchen
  beard: Vollbart, Rauschebart, bärtiger Mann, Mann mit Bart
  bed: Doppelbett, Einzelbett, Heia, Kinderbett
  bee: Hummel, Honigbiene, Bienchen
  beehive: Bienenkorb, Bienennest, Bienenhaus
  bell: Kirchenglocke, Glöckchen, Klingel, Schelle, Kuhglocke
  belt: Ledergürtel, Gurt, Hosengürtel
  bench: Parkbank, Sitzbank, Gartenbank
  bike: Rad, Velo, Drahtesel, Radl, Bike, Rennrad, Mountainbike
  bin: Mülltonne, Abfalleimer, Papierkorb, Abfalltonne, Mistkübel, Tonne, Müllkorb, Abfallkübel,
    Müll
  binoculars: Feldstecher, Opernglas
  bird: Spatz, Vögelchen, Piepmatz, Meise, Amsel, Singvogel, Rotkehlchen, Küken
  birdhouse: Vogelhäuschen, Nistkasten, Starenkasten, Futterhaus
  bishop-fou-the-chess-piece: Schachläufer
  boat: Schiff, Ruderboot, Kahn
  bone: Hundeknochen
  book: Bilderbuch, Lesebuch, Schmöker
  boot: Gummistiefel, Regenstiefel
  bottle: Weinflasche, Bierflasche, Wasserflasche, Pulle, Buddel
  bow-tie: Schleife, Mascherl, Querbinder
  bowl: Schale, Napf, Müslischale, Suppenschüssel, Salatschüssel
  box: Karton, Schachtel, Box, Pappkarton, Kasten, Umzugskarton
  bracelet: Armreif, Armkette, Armreifen, Armkettchen
  brain: Hirn
  brawl: Prügelei, Kampf, Rauferei, Streit, Keilerei, kämpfen, prügeln, Boxkampf
  bread: Brotlaib, Laib, Brötchen, Baguette, Weißbrot
  brick: Ziegel, Backstein, Mauerstein, Klinker, Baustein, Legostein
  bridge: Hängebrücke
  broccoli: Broccoli
  broom: Hexenbesen, Kehrbesen, Feger, Reisigbesen
  bucket: Kübel, Wassereimer, Putzeimer
  bull: Bulle, Ochse, Büffel
  bunk-bed: Hochbett, Doppelstockbett, Kajütenbett
  bus: Omnibus, Autobus, Schulbus, Reisebus, Linienbus
  bus-stop: Haltestelle, Busstation, Busstopp
  butterfly: Falter
  button: Hemdknopf, Hosenknopf
  cable-car: Gondel, Gondelbahn, Luftseilbahn, Bergbahn, Skilift
  cactus: Kakteen, Kaktee
  cake: Torte, Geburtstagskuchen, Geburtstagstorte
  calculator: Rechner, Rechenmaschine
  camera: Fotokamera, Digitalkamera, Knipse, Photoapparat
  campfire: Feuer, Feuerstelle, Holzfeuer
  candle: Wachskerze, Kerzenlicht
  cannon: Geschütz
  canoe: Kajak, Paddelboot, Kanadier, Einbaum
  car: Wagen, PKW, Automobil, Karre
  caravan: Wohnmobil, Camper, Campingwagen, Wohnanhänger, Caravan
  carriage: Pferdekutsche, Postkutsche, Droschke, Fiaker, Karosse
  carrot: Mohrrübe, Rüebli, gelbe Rübe, Wurzel, Rübe
  castle: Schloss, Ritterburg, Festung, Palast
  cat: Kater, Kätzchen, Mieze, Miezekatze, Büsi
  catalogue: Prospekt, Broschüre, Versandkatalog
  caterpillar: Raupe Nimmersatt
  cave: Grotte, Tropfsteinhöhle, Höhleneingang
  centipede: Hundertfüßer, Tausendfüßer, Hundertfüßler
  chain: Eisenkette, Kettenglieder
  chair: Sessel
  chandelier: Lüster, Leuchter, Luster
  cheese: Käsestück, Emmentaler, Käseecke, Schweizer Käse
  cheese-grater: Reibe, Raspel, Küchenreibe, Raffel, Reibeisen
  cherry: Kirschenpaar, Chriesi
  chessboard: Schach, Schachspiel, Damebrett
  christmas-tree: Tannenbaum, Christbaum, Tanne
  church: Kapelle, Dom, Kathedrale, Gotteshaus
  church-candle: Kirchenkerze, Kerze, Osterkerze, Taufkerze
  circle: Ring, Kringel, rund
  clock: Wanduhr, Zifferblatt, Küchenuhr
  clothes-peg: Klammer, Kluppe
  cloud: Wölkchen, Regenwolke
  clown: Zirkusclown, Harlekin, Narr
  coat-hanger: Bügel
  coconut: Kokos
  comb: Haarkamm
  comet: Sternschnuppe, Meteor, Meteorit, Asteroid, Schweifstern
  compass: Windrose
  computer: PC, Rechner, Laptop, Notebook
  conductor: Dirigentin, Kapellmeister, Chorleiter, Maestro
  corn-on-the-cob: Mais, Kukuruz, Kolben
  cow: Rind, Muhkuh, Milchkuh, Kalb
  crab: Krabbe, Taschenkrebs
  crane-on-a-building-site: Baukran, Turmkran, Hebekran
  crocodile: Alligator, Kroko, Kaiman
  croissant: Hörnchen, Kipferl, Gipfeli
  crossroads: Straßenkreuzung, Wegkreuzung
  crow: Rabe, Dohle, Kolkrabe
  crown: Königskrone, Krönchen, Diadem
  cuckoo-clock: Schwarzwalduhr
  cup: Becher, Kaffeetasse, Teetasse, Kaffeebecher, Häferl
  cupcake: Törtchen, Küchlein
  dachshund: Teckel, Dachshund
  dagger: Messer, Stilett
  daisy: Margerite, Kamille, Gänseblume
  dandelion: Butterblume
  deckchair: Liege, Strandstuhl, Sonnenliege, Strandliege
  devil: Satan, Dämon, Luzifer
  diamond: Edelstein, Brillant, Juwel
  digger: Schaufelbagger, Kettenbagger
  dinosaur: Dino, Saurier, Brontosaurus, Langhals, Brachiosaurus, Diplodocus
  diver: Taucherin, Froschmann, tauchen
  dog: Wauwau, Hündchen, Welpe, Hündin, Köter, Hundi
  doll: Püppchen, Stoffpuppe, Barbie, Püppi
  dolphin: Delphin, Tümmler
  domino: Domino
  donkey: Maultier, Maulesel, Muli
  door: Türe, Haustür, Zimmertür, Eingangstür
  doughnut: Doughnut, Krapfen, Kringel
  dragon: Drachen, Lindwurm, Feuerdrache
  dragonfly: Wasserjungfer
  drawbridge: Fallbrücke, Klappbrücke, Burgbrücke
  drawer: Lade, Schubfach, Kommode, Schubkasten
  dress: Sommerkleid, Kleidchen, Abendkleid
  dromedary: Kamel
  drop: Wassertropfen, Regentropfen, Träne, Tröpfchen
  drum: Pauke, Schlagzeug
  duck: Entchen, Erpel, Quietscheente, Badeente, Gummiente
  dumbbell: Gewicht, Kurzhantel, Langhantel
  dummy-for-a-baby: Nuckel, Nuggi, Nucki, Schnulli, Sauger
  dustpan: Kehrblech, Schaufel, Müllschaufel, Kehrset, Schaufel und Besen, Schippe
  eagle: Seeadler, Weißkopfseeadler, Steinadler, Falke
  ear: Ohrmuschel
  egg: Hühnerei, Osterei
  eiffel-tower: Eifelturm
  elastic-band: Gummi, Gummiring, Haargummi, Gummiringerl
  elephant: Elephant, Dickhäuter
  envelope: Brief, Umschlag, Kuvert, Couvert
  escalator: Fahrtreppe
  eye: Augapfel
  eyebrow: Braue
  eyelash: Augenwimper
  face: Kopf, Smiley, Antlitz
  fan-held-in-the-hand: Handfächer
  feather: Vogelfeder, Schreibfeder
  fence: Gartenzaun, Lattenzaun, Holzzaun
  finger: Zeigefinger
  fire: Flamme, Brand
  fire-engine: Feuerwehr, Feuerwehrwagen, Löschfahrzeug, Feuerwehrfahrzeug, Leiterwagen
  fire-extinguisher: Löscher
  firefly: Leuchtkäfer
  fireplace: Kaminfeuer, Feuerstelle, Cheminée, Kaminofen
  fish: Goldfisch, Fischlein
  fishing-rod: Angelrute, angeln, Rute
  flag: Wimpel, Banner, Fähnchen
  flip-flop: Badelatschen, Sandale, Zehentrenner, Latschen, Badeschlappen, Schlappen
  flower: Blüte, Blümchen
  flowerpot: Topf, Topfpflanze, Pflanzentopf, Zimmerpflanze
  flute: Blockflöte, Querflöte
  flying-saucer: Raumschiff, Untertasse
  footprint: Fußspur, Fußstapfen, Spur, Abdruck
  forest: Tannenwald, Nadelwald, Forst, Bäume
  fork: Kuchengabel
  forklift: Stapler, Hubstapler
  fountain: Brunnen, Fontäne
  four-leaf-clover: Klee, Glücksklee, vierblättriges Kleeblatt
  fox: Füchsin, Rotfuchs
  fried-egg: Setzei, gebratenes Ei
  frog: Kröte, Laubfrosch
  gallows: Galgenmännchen, Galgenstrick
  garden-hose: Schlauch, Wasserschlauch
  ghost: Spuk, Schlossgespenst
  glasses: Lesebrille, Sonnenbrille, Augengläser
  globe: Erde, Weltkugel, Erdkugel, Welt, Erdball
  glove: Fäustling, Fingerhandschuh
  goal: Fußballtor, Goal
  goat: Ziegenbock, Geiß, Bock, Zicklein, Geißbock
  gorilla: Menschenaffe, King Kong, Silberrücken
  grape: Traube, Weinbeere
  grass: Wiese, Rasen, Grashalm, Grasbüschel
  grasshopper: Grille, Heupferd, Heuhüpfer
  greenhouse: Treibhaus, Glashaus
  guitar: Klampfe, Ukulele, E-Gitarre
  hair: Haar, Frisur, Perücke
  hairdryer: Fön, Haartrockner, Haarföhn
  hamburger: Burger, Cheeseburger
  hammer: Vorschlaghammer
  hamster: Goldhamster, Hamsterrad
  hand: Handfläche
  harmonica: Harmonika, Bluesharp
  harp: Leier, Lyra
  hat: Cowboyhut, Sonnenhut, Strohhut
  headphones: Headset
  heart: Herzchen
  hedgehog: Stachelschwein
  helicopter: Heli
  helmet: Motorradhelm, Sturzhelm, Fahrradhelm
  hen: Henne, Hühnchen
  high-heel: High Heel, Pumps, Absatzschuh, Stiletto, Damenschuh, Hackenschuh
  hinge: Türangel, Türscharnier, Angel
  hippopotamus: Hippo
  hook: Angelhaken, Fischhaken
  hopscotch: Hickelkasten, Hüpfspiel, Hinkelkasten, Tempelhüpfen, Hopse, Hüpfkasten, Kästchenhüpfen
  horse: Pony, Gaul, Ross, Hengst, Stute, Fohlen, Hottehü
  hot-air-balloon: Ballon, Fesselballon
  hot-dog: Würstchen im Brötchen
  hourglass: Stundenglas, Eieruhr
  house: Häuschen, Hütte, Wohnhaus, Zuhause
  ice-cream: Eiscreme, Eistüte, Eiswaffel, Glace, Speiseeis, Softeis, Eishörnchen
  ice-skate: Eislaufschuh
  iceberg: Eisscholle
  igloo: Schneehaus
  intestine: Gedärm, Gedärme, Eingeweide, Dickdarm, Dünndarm
  iron-for-clothes: Plätteisen, Glätteisen
  island: Eiland, Palmeninsel
  italy: Italienkarte
  jellyfish: Meduse, Feuerqualle
  jigsaw-piece: Puzzle, Puzzlestück
  jug: Kanne, Karaffe, Wasserkrug, Milchkanne
  juggler: jonglieren, Jongleurin
  juicer: Zitronenpresse, Entsafter, Zitruspresse, Orangenpresse, Presse
  kangaroo: Känguruh, Wallaby
  kennel: Hundehaus, Hütte
  kettle: Kessel, Teekessel, Pfeifkessel, Flötenkessel
  key: Türschlüssel, Haustürschlüssel
  king: Kaiser, Herrscher
  kite: Drache, Flugdrachen, Papierdrachen, Lenkdrachen, Winddrachen
  knight: Kreuzritter
  koala: Koalabär
  labyrinth: Irrgarten
  ladder: Trittleiter, Sprossenleiter
  ladle: Kelle, Suppenkelle, Schöpflöffel, Schöpfer
  ladybird: Glückskäfer
  lamp: Tischlampe, Leuchte, Stehlampe, Nachttischlampe
  lampshade: Schirm
  lantern: Lampion, Windlicht, Öllampe
  lasso: Wurfseil
  lawnmower: Mäher
  leaf: Laub, Laubblatt
  lemon: Limone, Limette
  lid: Topfdeckel
  lifebuoy: Schwimmring, Schwimmreifen, Rettungsreifen
  light-bulb: Glühlampe, Birne
  lighthouse: Leuchtfeuer
  lightning: Blitzschlag
  lion: Löwin
  lizard: Echse, Gecko, Salamander, Leguan
  llama: Alpaka
  lobster: Languste, Flusskrebs, Krebs
  locomotive: Lok, Dampflok, Zug, Eisenbahn, Dampflokomotive
  lollipop: Lolly, Schlecker, Lollipop
  loudspeaker: Box, Lautsprecherbox, Musikbox
  magic-wand: Feenstab
  magnet: Hufeisenmagnet
  magnifying-glass: Vergrößerungsglas
  mammoth: Wollmammut
  mandarin: Clementine, Orange, Apfelsine, Klementine
  meatball: Bulette, Hackbällchen, Klops, Fleischklößchen, Köttbullar, Fleischpflanzerl
  medal: Goldmedaille, Orden
  mermaid: Nixe, Seejungfrau, Arielle
  merry-go-round: Ringelspiel, Pferdekarussell
  microphone: Mikro, Mikrophon
  mirror: Handspiegel
  monkey: Äffchen, Schimpanse
  monster: Ungeheuer, Ungetüm, Zyklop, Bestie
  moon: Halbmond, Mondsichel, Sichelmond
  mosquito: Stechmücke, Moskito, Schnake, Gelse
  motorbike: Moped, Töff, Mofa
  mountain: Gebirge, Gipfel, Alpen
  mouse: Mäuschen
  moustache: Schnauzer, Schnauzbart, Oberlippenbart, Schnauz, Bart
  mouth: Lippen, Lächeln, Maul, Grinsen
  mushroom: Fliegenpilz, Schwammerl, Champignon
  mussel: Muschel
  mustard: Mostrich, Senftube, Senfflasche
  nail-for-a-hammer: Stahlnagel
  necklace: Kette, Perlenkette, Collier, Halsband
  needle: Nähnadel, Nadel und Faden
  nest: Vogelnest
  nose: Zinken
  nutcracker: Nusszange
  oar: Paddel, Riemen
  octopus: Tintenfisch, Oktopode
  onion: Bolle
  ostrich: Vogel Strauß, Emu
  owl: Uhu, Kauz
  padlock: Schloss, Vorhangschloss, Hängeschloss
  paint-palette: Palette, Malerpalette, Malpalette, Mischpalette
  paintbrush: Malerpinsel, Farbpinsel, Malpinsel
  painting: Bild, Wandbild, Malerei, Bilderrahmen
  palm-tree: Kokospalme
  pan: Bratpfanne
  pancake: Eierkuchen, Pancake, Palatschinken, Crêpe, Plinse
  panda: Pandabär
  paper-boat: Papierboot, Papierschiffchen, Faltboot, Schiffchen
  paper-clip: Klammer, Briefklammer
  paper-plane: Papierflugzeug
  parachute: Fallschirmspringer
  parcel: Päckchen, Karton, Postpaket
  parrot: Ara, Kakadu, Wellensittich, Sittich
  pea-pod: Erbsen, Schote, Zuckerschote
  peanut: Erdnüsse
  pencil: Bleistift, Buntstift, Farbstift
  penguin: Kaiserpinguin
  percolator: Espressokocher, Kaffeekanne, Espressokanne, Mokkakanne, Kaffeemaschine, Perkolator
  pharaoh: Tutanchamun, Ramses
  phone: Handy, Telephon, Fernsprecher, Smartphone
  piano: Piano, Keyboard, Flügel, Klaviertasten, Klaviatur
  pig: Ferkel, Sau, Schweinchen
  piggy-bank: Spardose, Sparbüchse
  pillow: Kopfkissen, Polster
  pine-cone: Zapfen, Kiefernzapfen, Pinienzapfen, Fichtenzapfen
  pipe: Tabakspfeife
  pirate: Seeräuber, Piratin, Freibeuter
  pistol: Revolver, Knarre, Colt, Schusswaffe
  pizza: Pizzastück, Pizzaecke
  plait: Haarzopf, Flechtzopf
  plane: Flieger, Jet, Düsenjet, Passagierflugzeug
  plate: Essteller, Gedeck
  pliers: Kneifzange, Kombizange, Beißzange
  plug-electric: Netzstecker, Stromstecker
  pram: Buggy, Babywagen, Puppenwagen
  prawn: Shrimp, Krabbe, Crevette, Scampi, Gamba
  present: Präsent, Päckchen, Geschenkpaket, Geschenkbox, Paket
  pretzel: Breze, Brezn, Bretzel, Laugenbrezel
  puddle: Lache, Lacke, Wasserpfütze, Regenpfütze
  pumpkin: Halloweenkürbis
  puppet: Puppe, Hampelmann, Fadenpuppe
  puree: Kartoffelbrei, Kartoffelpüree, Mus, Stampf, Kartoffelstock
  rabbit: Kaninchen, Häschen, Karnickel, Osterhase, Hasi
  racket: Schläger, Racket, Federballschläger, Badmintonschläger
  radio: Radiogerät, Kofferradio, Radioapparat
  raft: Holzfloß
  rail: Gleis, Bahngleis, Eisenbahnschiene, Bahnschiene, Geleise
  rain: Regenwolke, Schauer, Regenwetter, es regnet
  rake: Laubrechen, Gartenrechen
  raspberry: Brombeere
  rhinoceros: Rhinozeros, Rhino
  ribs: Brustkorb, Gerippe
  rifle: Flinte, Büchse, Schrotflinte, Jagdgewehr
  ring: Diamantring, Ehering, Verlobungsring, Fingerring
  river: Bach, Strom, Flusslauf
  road: Autobahn, Landstraße, Weg, Fahrbahn
  robot: Robo, Android, Robot
  rocket: Raumschiff, Weltraumrakete, Mondrakete
  rocking-horse: Holzpferd
  roller-coaster: Looping
  roller-skate: Inliner, Rollerskate, Inlineskate
  rolling-pin: Teigrolle, Wellholz, Nudelwalker, Wallholz, Teigroller
  roof: Hausdach, Giebel
  rooster: Gockel, Gockelhahn, Güggel
  roundabout-on-a-road: Kreisel
  ruler-for-measuring: Maßstab, Messlatte
  sailboat: Segelschiff, Yacht, Jacht, Segler, Jolle
  salt: Salzstreuer
  sandcastle: Sandschloss
  sandwich: Butterbrot, Stulle, belegtes Brot, Pausenbrot, Schnitte
  satellite: Sputnik, Raumstation, Raumsonde
  saturn: Ringplanet, Planet Saturn
  sausage: Würstchen, Bratwurst, Bockwurst, Würstel
  saw: Fuchsschwanz, Handsäge
  saxophone: Saxophon, Sax
  scales: Balkenwaage
  scarf: Halstuch, Wollschal
  sceptre: Szepter, Königsstab
  scooter: Tretroller, Scooter, Trottinett, Cityroller
  screwdriver: Schraubendreher
  scythe: Sichel
  seagull: Seemöwe, Möve
  seahorse: Seepferd
  seal-the-animal: Seelöwe
  see-saw: Wippschaukel, Gigampfi
  sewer: Kanal, Gully, Abwasserkanal, Kloake, Abfluss
  shark: Haifisch
  sheep: Lamm, Schäfchen, Hammel, Widder
  shelf: Bücherregal, Wandregal, Regalbrett, Bord, Ablage
  shell: Jakobsmuschel, Muschelschale
  shield: Schutzschild, Wappen, Ritterschild
  shoe: Turnschuh, Sneaker, Sportschuh, Halbschuh
  shopping-trolley: Einkaufswägelchen, Wagen, Einkaufswagerl
  shower: Brause, Duschkopf, duschen
  shutter: Laden, Klappladen, Rollladen
  signpost: Schild, Straßenschild, Hinweisschild, Richtungsschild
  skateboard: Rollbrett, Longboard
  skeleton: Gerippe, Knochenmann
  ski: Skier, Schi, Schier, Skifahren
  skipping-rope: Hüpfseil, Seilspringen, Sprungseil, Springschnur, Seil
  skull: Totenschädel
  skyscraper: Hochhaus
  sledge: Rodel, Rodelschlitten
  slide: Rutschbahn
  slipper: Schlappen, Puschen, Latschen, Patschen, Finken
  snail: Weinbergschnecke
  snake: Kobra, Natter, Python, Viper
  snorkel: Taucherbrille, Tauchermaske, schnorcheln
  snow: Schneefall, Schneewolke, es schneit, schneien, Schneeflocken
  snowflake: Flocke, Schneekristall, Eiskristall, Schneestern
  snowman: Olaf
  soap: Seifenstück
  sock: Strumpf, Socken
  sofa: Couch, Kanapee, Diwan
  spade: Schippe
  spaghetti: Nudeln, Pasta, Spagetti
  spider: Vogelspinne, Kreuzspinne, Tarantel
  spider-s-web: Spinnweben, Netz, Spinnwebe, Spinngewebe
  spinning-top: Brummkreisel
  sponge: Badeschwamm, Spülschwamm
  spoon: Teelöffel, Esslöffel, Suppenlöffel
  spring-water: Wasserquelle, Bergquelle, Quell
  springboard: Sprungturm
  square: Rechteck
  squirrel: Eichhorn, Eichkätzchen, Eichkatzerl
  stag: Rentier, Reh, Rothirsch, Rehbock, Elch
  stairs: Stufen, Stiege, Treppenstufen
  stalagmite: Tropfstein
  star: Sternchen
  statue: Denkmal, Skulptur, Standbild
  steering-wheel: Steuer, Steuerrad
  stethoscope: Abhörgerät, Hörrohr
  stool: Barhocker, Schemel, Stockerl
  stork: Klapperstorch, Weißstorch
  street-lamp: Laterne, Straßenlampe, Laternenpfahl, Laternenmast
  submarine: Unterseeboot
  sugar: Würfelzucker, Zuckerwürfel
  suitcase: Reisekoffer, Gepäck, Aktenkoffer
  sun: Sonnenschein
  surfboard: Surfboard, surfen
  sweet: Süßigkeit, Zuckerl, Drops, Kamelle
  swimming-pool: Pool, Schwimmbad, Swimmingpool, Freibad, Becken
  swing: Kinderschaukel
  swordfish: Marlin
  t-shirt: Shirt, Hemd, Leiberl, Trikot
  table: Esstisch, Schreibtisch, Küchentisch
  tablet: iPad, Tabletcomputer
  tadpole: Quappe, Froschlarve
  tambourine: Schellenring, Schellentrommel, Tambourin, Schellenkranz
  tap: Hahn, Wasserkran, Armatur
  target: Dartscheibe, Ziel, Scheibe, Schießscheibe
  teapot: Kanne
  teddy-bear: Teddy, Kuschelbär, Plüschbär, Bär, Stoffbär, Kuscheltier
  television: TV, Fernsehen, Glotze, Fernsehgerät, Fernsehapparat
  tent: Campingzelt, Tipi
  test-tube: Reagenzröhrchen, Röhrchen, Eprouvette
  thermometer: Fieberthermometer
  tie-to-wear: Schlips, Binder
  toaster: Brotröster
  tobacco: Tabakblatt, Zigarette
  toe: Zehe, Fußzeh
  toilet: WC, Klosett, Kloschüssel, Lokus
  tomato: Paradeiser
  tooth: Backenzahn
  top-hat: Zylinderhut, Zauberhut
  torch: Stablampe
  tornado: Wirbelsturm, Windhose, Hurrikan, Wirbelwind, Orkan
  totem: Totem, Marterpfahl
  tower: Burgturm, Wachturm
  tractor: Trecker, Schlepper, Bulldog
  traffic-light: Verkehrsampel, Lichtsignal
  train: Eisenbahn, Bahn, Lokomotive, Lok, Dampflok
  tram: Tram, Trambahn, Bim, Stadtbahn
  treasure-chest: Schatzkiste, Truhe, Schatz
  treble-clef: G-Schlüssel
  tree: Eiche, Laubbaum, Apfelbaum
  tree-house: Baumhütte, Baumbude
  treetop: Wipfel, Baumwipfel, Krone, Baumspitze
  triangle: Triangel
  trophy: Trophäe, Siegerpokal, Cup
  trumpet: Horn, Fanfare
  trunk: Stamm, Baumstumpf
  tunnel: Unterführung
  umbrella: Schirm, Sonnenschirm
  valley: Schlucht, Bergtal, Flusstal
  veranda: Terrasse, Vorbau
  violin: Violine, Fiedel, Bratsche
  volcano: Vulkanausbruch
  walking-stick: Stock, Gehstock, Krückstock, Wanderstock
  wall: Wand, Ziegelmauer, Backsteinmauer, Ziegelwand
  wardrobe: Schrank, Kasten, Garderobe
  washing-line: Leine, Wäsche
  watch: Uhr
  waterfall: Kaskade
  watering-can: Kanne, Spritzkanne
  watermelon: Melone, Melonenscheibe, Melonenstück
  wave: Woge, Meereswelle, Tsunami, Brandung
  well-for-water: Ziehbrunnen, Wunschbrunnen
  whale: Walfisch, Blauwal, Pottwal
  wheel: Wagenrad, Reifen, Speichenrad
  wheelbarrow: Schubkarren, Karre, Scheibtruhe, Schiebkarre
  wheelchair: Rolli
  whisk: Quirl, Rührbesen, Schwingbesen
  whistle: Pfeife, Schiedsrichterpfeife
  wind-turbine: Windkraftanlage, Windturbine, Windkraftrad, Windmühle
  windmill: Mühle
  window: Fensterscheibe, Sprossenfenster
  wire-fence: Stacheldraht, Maschendrahtzaun, Stacheldrahtzaun, Maschendraht, Weidezaun
  witch: Zauberin
  woodpecker: Buntspecht
  worm: Regenwurm, Würmchen, Made
  xylophone: Xylophon, Glockenspiel
  zebra-crossing: Fußgängerüberweg, Fußgängerstreifen, Schutzweg, Fußgängerübergang
  zip: Zipper, Zipp, Zippverschluss
