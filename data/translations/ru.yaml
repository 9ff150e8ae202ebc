# The built-in cards in Russian, model-translated by meaning.
#
# On the left is the English motif, with its hint in brackets if it has one. On the right is the
# translation: just the word, or {text: ..., hint: ..., also: ...}. A motif that is not listed
# stays in English.

format: 1

names:
  Standard cards: Обычные карты
  Easy cards: Лёгкие карточки

motifs:
  accordion: {text: аккордеон, also: гармошка}
  acorn: жёлудь
  Africa: Африка
  alarm: {text: сигнализация, also: сирена}
  alarm clock: будильник
  ambulance: {text: скорая помощь, also: скорая}
  anchor: якорь
  angel: ангел
  ant: муравей
  antenna: антенна
  apple: яблоко
  apron: фартук
  aquarium: аквариум
  arm: {text: рука, hint: от плеча}
  arrow: {text: стрела, also: стрелка}
  astronaut: {text: космонавт, also: астронавт}
  aubergine: баклажан
  Australia: Австралия
  baby: {text: малыш, also: младенец}
  baby bottle: детская бутылочка
  backpack: рюкзак
  bag: сумка
  bald head: {text: лысина, also: лысый}
  ball: {text: мяч, also: мячик}
  ballerina: балерина
  balloon: {text: воздушный шарик, also: шарик}
  banana: банан
  barrel: бочка
  basket: {text: корзина, also: корзинка}
  basketball hoop: баскетбольное кольцо
  bat (the animal): летучая мышь
  bath: ванна
  beak: клюв
  bear: медведь
  beard: борода
  beaver: {text: бобр, also: бобёр}
  bed: кровать
  bee: пчела
  beehive: улей
  bell: {text: колокол, also: колокольчик}
  belt: {text: ремень, also: пояс}
  bench: {text: скамейка, also: лавочка}
  big wheel: колесо обозрения
  bike: велосипед
  bin: {text: мусорное ведро, also: мусорка}
  binoculars: бинокль
  bird: {text: птица, also: птичка}
  birdhouse: скворечник
  bishop (fou, the chess piece): шахматный слон
  boat: {text: корабль, also: лодка}
  bone: {text: кость, also: косточка}
  book: {text: книга, also: книжка}
  boomerang: бумеранг
  boot: сапог
  bottle: бутылка
  bow tie: галстук-бабочка
  bowl: миска
  box: коробка
  bracelet: браслет
  brain: мозг
  brawl: драка
  bread: хлеб
  brick: кирпич
  bridge: мост
  broccoli: брокколи
  broom: {text: метла, also: веник}
  bucket: ведро
  bull: бык
  bunk bed: {text: двухъярусная кровать, also: двухэтажная кровать}
  bus: автобус
  bus stop: {text: остановка, hint: автобусная, also: автобусная остановка}
  butterfly: бабочка
  button: пуговица
  buttonhole: {text: петля для пуговицы, also: петлица}
  cable car: канатная дорога
  cactus: кактус
  cake: торт
  calculator: калькулятор
  camera: фотоаппарат
  campfire: костёр
  candle: {text: свеча, also: свечка}
  candyfloss: {text: сладкая вата, also: сахарная вата}
  cannon: пушка
  canoe: {text: каноэ, also: байдарка}
  car: {text: машина, also: автомобиль}
  caravan: {text: дом на колёсах, also: трейлер}
  carriage: карета
  carrot: {text: морковка, also: морковь}
  castle: {text: замок, hint: крепость, also: крепость}
  cat: {text: кошка, also: кот}
  catalogue: каталог
  caterpillar: гусеница
  cave: пещера
  centipede: сороконожка
  chain: {text: цепь, also: цепочка}
  chair: стул
  chameleon: хамелеон
  chandelier: люстра
  cheese: сыр
  cheese grater: тёрка
  cherry: {text: вишня, also: черешня}
  chessboard: шахматная доска
  Christmas tree: {text: новогодняя ёлка, also: ёлка}
  church: церковь
  church candle: церковная свеча
  circle: круг
  clock: часы
  clothes peg: прищепка
  cloud: {text: облако, also: туча}
  clown: клоун
  coat hanger: {text: вешалка, also: плечики}
  coconut: кокос
  comb: {text: расчёска, also: гребешок}
  comet: комета
  compass: компас
  computer: компьютер
  conductor: дирижёр
  corn on the cob: кукуруза
  cow: корова
  crab: краб
  crane (on a building site): подъёмный кран
  crocodile: крокодил
  croissant: круассан
  crossroads: перекрёсток
  crow: ворона
  crown: корона
  cuckoo clock: часы с кукушкой
  cup: чашка
  cupcake: {text: кекс, also: капкейк}
  dachshund: {text: такса, hint: собака}
  dagger: кинжал
  daisy: ромашка
  dandelion: одуванчик
  deckchair: шезлонг
  devil: {text: чёрт, also: дьявол}
  diamond: {text: алмаз, also: бриллиант}
  digger: экскаватор
  dinosaur: динозавр
  diver: {text: водолаз, also: аквалангист}
  dog: {text: собака, also: пёс}
  doll: кукла
  dolphin: дельфин
  domino: домино
  donkey: {text: осёл, also: ослик}
  door: дверь
  doughnut: пончик
  dragon: дракон
  dragonfly: стрекоза
  drawbridge: подъёмный мост
  drawer: {text: выдвижной ящик, also: ящик}
  dress: платье
  dromedary: {text: верблюд, hint: одногорбый, also: дромадер}
  drop: капля
  drum: барабан
  duck: утка
  dumbbell: {text: гантель, also: гантеля}
  dummy (for a baby): {text: соска, also: пустышка}
  dustpan: совок
  eagle: орёл
  ear: ухо
  egg: яйцо
  Eiffel Tower: Эйфелева башня
  elastic band: {text: резинка, hint: которая тянется}
  elephant: слон
  envelope: конверт
  escalator: эскалатор
  eye: глаз
  eyebrow: бровь
  eyelash: ресница
  face: лицо
  fan (held in the hand): веер
  feather: {text: перо, also: пёрышко}
  fence: забор
  finger: палец
  fire: огонь
  fire engine: пожарная машина
  fire extinguisher: огнетушитель
  firefly: светлячок
  fireplace: камин
  fish: рыба
  fishing rod: удочка
  flag: флаг
  flamingo: фламинго
  flip-flop: {text: шлёпанцы, also: вьетнамки}
  flower: цветок
  flowerpot: {text: цветочный горшок, also: горшок}
  flute: {text: флейта, also: дудочка}
  flying saucer: {text: летающая тарелка, also: НЛО}
  foot: {text: ступня, also: стопа}
  footprint: {text: след, hint: от ноги}
  forest: лес
  fork: {text: вилка, hint: столовая}
  forklift: погрузчик
  fountain: фонтан
  four-leaf clover: {text: клевер, hint: с четырьмя листьями, also: четырёхлистный клевер}
  fox: {text: лиса, also: лисица}
  fried egg: {text: яичница, also: глазунья}
  frog: лягушка
  funnel: воронка
  gallows: виселица
  garden hose: шланг
  ghost: {text: привидение, also: призрак}
  giraffe: жираф
  glasses: очки
  globe: глобус
  glove: перчатка
  goal: {text: футбольные ворота, also: ворота}
  goat: {text: коза, also: козёл}
  gorilla: горилла
  grape: виноград
  grass: трава
  grasshopper: кузнечик
  greenhouse: {text: теплица, also: парник}
  guitar: гитара
  hair: волосы
  hairdryer: фен
  hamburger: {text: гамбургер, also: бургер}
  hammer: молоток
  hammock: гамак
  hamster: хомяк
  hand: {text: ладонь, also: кисть руки}
  harmonica: губная гармошка
  harp: арфа
  hat: шляпа
  headphones: наушники
  heart: {text: сердце, also: сердечко}
  hedgehog: {text: ёжик, also: ёж}
  helicopter: вертолёт
  helmet: {text: шлем, also: каска}
  hen: курица
  high heel: {text: туфля на каблуке, also: каблук}
  hinge: дверная петля
  hippopotamus: {text: бегемот, also: гиппопотам}
  hook: {text: крючок, also: крюк}
  hopscotch: {text: классики, hint: игра}
  horse: {text: лошадь, also: конь}
  horseshoe: подкова
  hot dog: хот-дог
  hot-air balloon: {text: воздушный шар, hint: с корзиной, also: аэростат}
  hourglass: песочные часы
  house: {text: дом, also: домик}
  hummingbird: колибри
  ice cream: мороженое
  ice skate: коньки
  iceberg: айсберг
  icicle: сосулька
  igloo: {text: иглу, hint: дом из снега}
  intestine: {text: кишечник, also: кишки}
  iron (for clothes): утюг
  island: остров
  Italy: Италия
  jellyfish: медуза
  jigsaw piece: {text: пазл, hint: одна деталь}
  jug: кувшин
  juggler: жонглёр
  juicer: соковыжималка
  kangaroo: кенгуру
  kennel: {text: будка, hint: собачья, also: конура}
  kettle: чайник
  key: ключ
  king: {text: король, also: царь}
  kite: воздушный змей
  knight: рыцарь
  koala: коала
  labyrinth: лабиринт
  ladder: {text: приставная лестница, also: стремянка}
  ladle: {text: половник, also: поварёшка}
  ladybird: божья коровка
  lamp: лампа
  lampshade: абажур
  lantern: {text: фонарь, hint: со свечой}
  lasso: {text: лассо, also: аркан}
  lawnmower: газонокосилка
  leaf: {text: лист, hint: с дерева, also: листик}
  leg: нога
  lemon: лимон
  lid: крышка
  lifebuoy: спасательный круг
  light bulb: лампочка
  lighthouse: маяк
  lightning: {text: молния, hint: в небе}
  lion: лев
  lizard: ящерица
  llama: лама
  lobster: {text: омар, also: лобстер}
  locomotive: {text: паровоз, also: локомотив}
  lollipop: {text: леденец, hint: на палочке}
  loudspeaker: {text: колонка, hint: для музыки, also: динамик}
  magic wand: волшебная палочка
  magnet: магнит
  magnifying glass: лупа
  mammoth: мамонт
  mandarin: мандарин
  meatball: {text: фрикаделька, also: тефтеля}
  medal: медаль
  mermaid: русалка
  merry-go-round: карусель
  microphone: микрофон
  microscope: микроскоп
  mirror: зеркало
  mole (the animal): крот
  monkey: обезьяна
  monster: {text: монстр, also: чудовище}
  moon: {text: луна, also: месяц}
  mosquito: комар
  motorbike: мотоцикл
  mountain: гора
  mouse: {text: мышь, also: мышка}
  moustache: усы
  mouth: рот
  mushroom: гриб
  mussel: мидия
  mustard: горчица
  nail (for a hammer): гвоздь
  necklace: {text: ожерелье, also: бусы}
  needle: {text: иголка, also: игла}
  nest: гнездо
  nose: нос
  nutcracker: {text: орехокол, also: щелкунчик}
  oar: весло
  octopus: осьминог
  onion: {text: лук, hint: овощ, also: луковица}
  ostrich: страус
  owl: сова
  padlock: {text: навесной замок, also: висячий замок}
  paint palette: палитра
  paintbrush: {text: кисточка, also: кисть}
  painting: картина
  palm tree: пальма
  pan: {text: сковородка, also: сковорода}
  pancake: {text: блин, also: блинчик}
  panda: панда
  paper boat: бумажный кораблик
  paper clip: скрепка
  paper plane: бумажный самолётик
  parachute: парашют
  parcel: посылка
  parrot: попугай
  pea pod: {text: стручок гороха, also: горох}
  peacock: павлин
  peanut: арахис
  pear: груша
  pelican: пеликан
  pencil: карандаш
  penguin: пингвин
  percolator: кофеварка
  pharaoh: фараон
  phone: телефон
  piano: {text: пианино, also: фортепиано}
  pig: {text: свинья, also: поросёнок}
  piggy bank: копилка
  pillow: подушка
  pine cone: шишка
  pineapple: ананас
  Pinocchio: {text: Пиноккио, also: Буратино}
  pipe: {text: курительная трубка, also: трубка}
  pirate: пират
  pistol: пистолет
  pizza: пицца
  plait: косичка
  plane: самолёт
  plate: тарелка
  pliers: {text: плоскогубцы, also: пассатижи}
  plug (electric): {text: электрическая вилка, also: штепсель}
  pram: {text: детская коляска, also: коляска}
  prawn: креветка
  present: подарок
  pretzel: крендель
  puddle: лужа
  pumpkin: тыква
  puppet: марионетка
  purée: пюре
  pyramid: пирамида
  rabbit: {text: кролик, also: заяц}
  racket: ракетка
  radio: радио
  raft: плот
  rail: рельсы
  rain: дождь
  rainbow: радуга
  rake: грабли
  raspberry: малина
  rat: крыса
  rhinoceros: носорог
  ribs: рёбра
  rifle: {text: ружьё, also: винтовка}
  ring: кольцо
  river: {text: река, also: речка}
  road: дорога
  robot: робот
  rocket: ракета
  rocking horse: лошадка-качалка
  roller coaster: американские горки
  roller skate: {text: ролики, also: роликовые коньки}
  rolling pin: скалка
  roof: крыша
  rooster: петух
  roundabout (on a road): {text: круговое движение, also: круговой перекрёсток}
  ruler (for measuring): линейка
  safety pin: булавка
  sailboat: {text: парусник, also: яхта}
  salt: соль
  sandcastle: {text: замок из песка, also: песочный замок}
  sandwich: {text: бутерброд, also: сэндвич}
  satellite: спутник
  Saturn: Сатурн
  sausage: {text: сосиска, also: колбаса}
  saw: пила
  saxophone: саксофон
  scales: весы
  scarecrow: {text: пугало, also: чучело}
  scarf: шарф
  sceptre: скипетр
  scissors: ножницы
  scooter: самокат
  scorpion: скорпион
  screwdriver: отвёртка
  scythe: {text: коса, hint: для травы}
  seagull: чайка
  seahorse: морской конёк
  seal (the animal): тюлень
  see-saw: качели-балансир
  sewer: канализация
  sewing machine: швейная машинка
  shark: акула
  sheep: {text: овца, also: баран}
  shelf: полка
  shell: ракушка
  shield: щит
  shoe: {text: ботинок, also: кроссовок}
  shopping trolley: {text: тележка для покупок, also: тележка}
  shower: душ
  shutter: ставни
  signpost: {text: указатель, hint: на дороге}
  skateboard: {text: скейт, also: скейтборд}
  skeleton: скелет
  ski: лыжи
  skipping rope: скакалка
  skull: череп
  skyscraper: небоскрёб
  sledge: {text: санки, also: сани}
  slide: {text: горка, hint: детская}
  slipper: {text: тапок, also: тапочек}
  sloth: ленивец
  snail: улитка
  snake: змея
  snorkel: трубка для плавания
  snow: снег
  snowflake: снежинка
  snowman: снеговик
  soap: мыло
  sock: носок
  sofa: диван
  spade: лопата
  spaghetti: {text: спагетти, also: макароны}
  sphinx: сфинкс
  spider: паук
  spider's web: паутина
  spinning top: {text: юла, also: волчок}
  sponge: {text: губка, also: мочалка}
  spoon: ложка
  spring (water): {text: родник, also: источник}
  springboard: {text: трамплин, hint: в бассейне}
  square: квадрат
  squirrel: белка
  stag: олень
  stairs: {text: лестница, also: ступеньки}
  stalagmite: сталагмит
  star: звезда
  starfish: морская звезда
  statue: {text: статуя, also: памятник}
  Statue of Liberty: статуя Свободы
  steering wheel: руль
  stethoscope: {text: стетоскоп, also: фонендоскоп}
  stool: {text: табуретка, also: табурет}
  stork: аист
  strawberry: {text: клубника, also: земляника}
  street lamp: уличный фонарь
  submarine: {text: подводная лодка, also: подлодка}
  sugar: сахар
  suitcase: чемодан
  sun: {text: солнце, also: солнышко}
  sundial: солнечные часы
  sunflower: {text: подсолнух, also: подсолнечник}
  surfboard: доска для сёрфинга
  swan: лебедь
  sweet: конфета
  swimming pool: бассейн
  swing: качели
  swordfish: {text: рыба-меч, also: меч-рыба}
  T-shirt: футболка
  table: стол
  tablet: планшет
  tadpole: головастик
  tambourine: {text: бубен, also: тамбурин}
  tap: {text: кран, hint: для воды}
  target: мишень
  teapot: {text: заварочный чайник, also: заварник}
  teddy bear: {text: плюшевый мишка, also: мишка}
  telescope: телескоп
  television: телевизор
  tent: палатка
  test tube: пробирка
  thermometer: {text: градусник, also: термометр}
  tie (to wear): галстук
  toaster: тостер
  tobacco: табак
  toe: {text: палец на ноге, also: палец ноги}
  toilet: {text: унитаз, also: туалет}
  tomato: {text: помидор, also: томат}
  tongue: {text: язык, hint: во рту}
  tooth: зуб
  toothbrush: зубная щётка
  top hat: {text: цилиндр, hint: шляпа}
  torch: фонарик
  tornado: {text: торнадо, also: смерч}
  totem: тотем
  toucan: тукан
  tower: башня
  tractor: трактор
  traffic light: светофор
  train: поезд
  tram: трамвай
  trampoline: батут
  treasure chest: {text: сундук с сокровищами, also: сундук}
  treble clef: скрипичный ключ
  tree: дерево
  tree house: домик на дереве
  treetop: {text: крона дерева, also: крона}
  triangle: треугольник
  trophy: кубок
  trumpet: {text: труба, hint: музыкальная}
  trunk: {text: ствол дерева, also: ствол}
  tulip: тюльпан
  tunnel: {text: туннель, also: тоннель}
  turban: {text: тюрбан, also: чалма}
  turtle: черепаха
  umbrella: {text: зонт, also: зонтик}
  unicorn: единорог
  unicycle: {text: одноколёсный велосипед, also: моноцикл}
  valley: долина
  veranda: {text: веранда, also: крыльцо}
  violin: скрипка
  volcano: вулкан
  waffle: вафля
  walking stick: {text: трость, also: клюка}
  wall: стена
  walrus: морж
  wardrobe: шкаф
  washing line: бельевая верёвка
  washing machine: {text: стиральная машина, also: стиралка}
  watch: наручные часы
  waterfall: водопад
  watering can: лейка
  watermelon: арбуз
  wave: волна
  well (for water): колодец
  whale: кит
  wheel: колесо
  wheelbarrow: {text: тачка, hint: садовая}
  wheelchair: {text: инвалидная коляска, also: инвалидное кресло}
  whisk: {text: венчик, hint: для взбивания}
  whistle: свисток
  wind turbine: {text: ветряк, also: ветрогенератор}
  windmill: {text: мельница, also: ветряная мельница}
  window: окно
  wire fence: {text: забор из сетки, also: сетка}
  witch: {text: ведьма, also: Баба-яга}
  woodpecker: дятел
  worm: {text: червяк, also: червь}
  xylophone: ксилофон
  yo-yo: йо-йо
  zebra crossing: {text: пешеходный переход, also: зебра}
  zip: {text: застёжка-молния, also: застёжка}
