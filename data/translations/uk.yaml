# The built-in cards in Ukrainian, model-translated by meaning.
#
# On the left is the English motif, with its hint in brackets if it has one. On the right is the
# translation: just the word, or {text: ..., hint: ..., also: ...}. A motif that is not listed
# stays in English.

format: 1

names:
  Standard cards: Звичайні картки
  Easy cards: Легкі картки

motifs:
  accordion: {text: акордеон, also: гармошка}
  acorn: жолудь
  Africa: Африка
  alarm: {text: сигналізація, also: сирена}
  alarm clock: будильник
  ambulance: {text: швидка допомога, also: швидка}
  anchor: якір
  angel: {text: янгол, also: ангел}
  ant: {text: мураха, also: мурашка}
  antenna: антена
  apple: яблуко
  apron: фартух
  aquarium: акваріум
  arm: {text: рука, hint: від плеча}
  arrow: {text: стріла, also: стрілка}
  astronaut: {text: космонавт, also: астронавт}
  aubergine: баклажан
  Australia: Австралія
  baby: {text: немовля, also: малюк}
  baby bottle: дитяча пляшечка
  backpack: {text: рюкзак, also: наплічник}
  bag: сумка
  bald head: {text: лисина, also: лисий}
  ball: м’яч
  ballerina: балерина
  balloon: {text: повітряна кулька, also: кулька}
  banana: банан
  barrel: {text: бочка, also: діжка}
  basket: кошик
  basketball hoop: баскетбольне кільце
  bat (the animal): {text: кажан, also: летюча миша}
  bath: ванна
  beak: дзьоб
  bear: ведмідь
  beard: борода
  beaver: бобер
  bed: ліжко
  bee: бджола
  beehive: вулик
  bell: {text: дзвін, also: дзвіночок}
  belt: {text: ремінь, also: пасок}
  bench: {text: лавка, hint: у парку, also: лавочка}
  big wheel: {text: оглядове колесо, also: колесо огляду}
  bike: велосипед
  bin: смітник
  binoculars: бінокль
  bird: {text: пташка, also: птах}
  birdhouse: шпаківня
  bishop (fou, the chess piece): шаховий слон
  boat: {text: корабель, also: човен}
  bone: кістка
  book: {text: книжка, also: книга}
  boomerang: бумеранг
  boot: чобіт
  bottle: пляшка
  bow tie: краватка-метелик
  bowl: миска
  box: коробка
  bracelet: браслет
  brain: мозок
  brawl: бійка
  bread: хліб
  brick: {text: цеглина, also: цегла}
  bridge: міст
  broccoli: броколі
  broom: {text: мітла, also: віник}
  bucket: відро
  bull: бик
  bunk bed: {text: двоярусне ліжко, also: двоповерхове ліжко}
  bus: автобус
  bus stop: {text: зупинка, hint: автобусна, also: автобусна зупинка}
  butterfly: метелик
  button: ґудзик
  buttonhole: {text: петля для ґудзика, also: петелька}
  cable car: канатна дорога
  cactus: кактус
  cake: торт
  calculator: калькулятор
  camera: фотоапарат
  campfire: {text: багаття, also: вогнище}
  candle: свічка
  candyfloss: {text: солодка вата, also: цукрова вата}
  cannon: гармата
  canoe: {text: каное, also: байдарка}
  car: {text: машина, also: автомобіль}
  caravan: {text: будинок на колесах, also: трейлер}
  carriage: карета
  carrot: морква
  castle: {text: замок, hint: фортеця, also: фортеця}
  cat: {text: кіт, also: кішка}
  catalogue: каталог
  caterpillar: {text: гусениця, also: гусінь}
  cave: печера
  centipede: {text: стоніжка, also: сороконіжка}
  chain: ланцюг
  chair: стілець
  chameleon: хамелеон
  chandelier: люстра
  cheese: сир
  cheese grater: тертка
  cherry: {text: вишня, also: черешня}
  chessboard: {text: шахівниця, also: шахова дошка}
  Christmas tree: {text: новорічна ялинка, also: ялинка}
  church: церква
  church candle: церковна свічка
  circle: {text: коло, also: круг}
  clock: годинник
  clothes peg: прищіпка
  cloud: {text: хмара, also: хмарка}
  clown: клоун
  coat hanger: {text: вішак, also: плічка}
  coconut: кокос
  comb: гребінець
  comet: комета
  compass: компас
  computer: комп’ютер
  conductor: диригент
  corn on the cob: кукурудза
  cow: корова
  crab: краб
  crane (on a building site): підйомний кран
  crocodile: крокодил
  croissant: круасан
  crossroads: перехрестя
  crow: ворона
  crown: корона
  cuckoo clock: годинник із зозулею
  cup: чашка
  cupcake: {text: кекс, also: капкейк}
  dachshund: {text: такса, hint: собака}
  dagger: кинджал
  daisy: ромашка
  dandelion: кульбаба
  deckchair: шезлонг
  devil: {text: чорт, also: диявол}
  diamond: {text: діамант, also: алмаз}
  digger: екскаватор
  dinosaur: динозавр
  diver: {text: водолаз, also: аквалангіст}
  dog: {text: собака, also: пес}
  doll: лялька
  dolphin: дельфін
  domino: доміно
  donkey: {text: віслюк, also: осел}
  door: двері
  doughnut: пончик
  dragon: дракон
  dragonfly: {text: бабка, hint: комаха}
  drawbridge: підйомний міст
  drawer: шухляда
  dress: {text: сукня, also: плаття}
  dromedary: {text: верблюд, hint: одногорбий, also: дромадер}
  drop: крапля
  drum: барабан
  duck: качка
  dumbbell: {text: гантеля, also: гантель}
  dummy (for a baby): {text: соска, also: пустушка}
  dustpan: совок
  eagle: орел
  ear: вухо
  egg: яйце
  Eiffel Tower: Ейфелева вежа
  elastic band: {text: гумка, hint: що розтягується, also: резинка}
  elephant: слон
  envelope: конверт
  escalator: ескалатор
  eye: око
  eyebrow: брова
  eyelash: вія
  face: {text: обличчя, also: лице}
  fan (held in the hand): віяло
  feather: {text: пір’їна, also: перо}
  fence: паркан
  finger: палець
  fire: вогонь
  fire engine: пожежна машина
  fire extinguisher: вогнегасник
  firefly: світлячок
  fireplace: камін
  fish: риба
  fishing rod: вудка
  flag: прапор
  flamingo: фламінго
  flip-flop: {text: в’єтнамки, hint: взуття, also: шльопанці}
  flower: квітка
  flowerpot: {text: горщик для квітів, also: вазон}
  flute: {text: флейта, also: сопілка}
  flying saucer: {text: летюча тарілка, also: НЛО}
  foot: {text: стопа, also: ступня}
  footprint: {text: слід, hint: від ноги}
  forest: ліс
  fork: виделка
  forklift: навантажувач
  fountain: фонтан
  four-leaf clover: {text: конюшина, hint: з чотирма листками}
  fox: {text: лисиця, also: лисичка}
  fried egg: яєчня
  frog: {text: жаба, also: жабка}
  funnel: {text: лійка, hint: для пляшок}
  gallows: шибениця
  garden hose: шланг
  ghost: привид
  giraffe: {text: жирафа, also: жираф}
  glasses: окуляри
  globe: глобус
  glove: рукавичка
  goal: {text: футбольні ворота, also: ворота}
  goat: {text: коза, also: козел}
  gorilla: горила
  grape: виноград
  grass: трава
  grasshopper: {text: коник, hint: комаха, also: коник-стрибунець}
  greenhouse: теплиця
  guitar: гітара
  hair: волосся
  hairdryer: фен
  hamburger: {text: гамбургер, also: бургер}
  hammer: молоток
  hammock: гамак
  hamster: хом’як
  hand: {text: долоня, also: кисть руки}
  harmonica: губна гармошка
  harp: арфа
  hat: капелюх
  headphones: навушники
  heart: серце
  hedgehog: їжак
  helicopter: {text: гелікоптер, also: вертоліт}
  helmet: шолом
  hen: курка
  high heel: {text: туфля на підборах, also: підбори}
  hinge: {text: дверна петля, also: завіса}
  hippopotamus: {text: бегемот, also: гіпопотам}
  hook: {text: гачок, also: гак}
  hopscotch: {text: класики, hint: гра}
  horse: кінь
  horseshoe: підкова
  hot dog: хот-дог
  hot-air balloon: {text: повітряна куля, hint: з кошиком}
  hourglass: {text: пісочний годинник, also: пісковий годинник}
  house: {text: будинок, also: хата}
  hummingbird: колібрі
  ice cream: морозиво
  ice skate: ковзани
  iceberg: айсберг
  icicle: бурулька
  igloo: іглу
  intestine: {text: кишечник, also: кишки}
  iron (for clothes): праска
  island: острів
  Italy: Італія
  jellyfish: медуза
  jigsaw piece: {text: пазл, hint: одна деталь}
  jug: глечик
  juggler: жонглер
  juicer: {text: соковижималка, also: сокодавка}
  kangaroo: кенгуру
  kennel: {text: будка, hint: собача, also: буда}
  kettle: чайник
  key: ключ
  king: король
  kite: повітряний змій
  knight: лицар
  koala: коала
  labyrinth: лабіринт
  ladder: драбина
  ladle: {text: ополоник, also: черпак}
  ladybird: {text: сонечко, hint: жучок, also: божа корівка}
  lamp: лампа
  lampshade: абажур
  lantern: {text: ліхтар, hint: зі свічкою}
  lasso: {text: ласо, also: аркан}
  lawnmower: газонокосарка
  leaf: {text: листок, hint: з дерева, also: лист}
  leg: нога
  lemon: лимон
  lid: {text: кришка, also: покришка}
  lifebuoy: {text: рятувальний круг, also: рятувальне коло}
  light bulb: лампочка
  lighthouse: маяк
  lightning: {text: блискавка, hint: у небі}
  lion: лев
  lizard: ящірка
  llama: лама
  lobster: {text: омар, also: лобстер}
  locomotive: {text: паровоз, also: локомотив}
  lollipop: {text: льодяник, hint: на паличці}
  loudspeaker: {text: колонка, hint: для музики, also: динамік}
  magic wand: чарівна паличка
  magnet: магніт
  magnifying glass: лупа
  mammoth: мамонт
  mandarin: мандарин
  meatball: {text: фрикаделька, also: тюфтелька}
  medal: медаль
  mermaid: русалка
  merry-go-round: карусель
  microphone: мікрофон
  microscope: мікроскоп
  mirror: дзеркало
  mole (the animal): кріт
  monkey: мавпа
  monster: {text: монстр, also: чудовисько}
  moon: {text: місяць, hint: у небі}
  mosquito: комар
  motorbike: мотоцикл
  mountain: гора
  mouse: {text: миша, also: мишка}
  moustache: вуса
  mouth: рот
  mushroom: гриб
  mussel: мідія
  mustard: гірчиця
  nail (for a hammer): цвях
  necklace: намисто
  needle: голка
  nest: гніздо
  nose: ніс
  nutcracker: {text: горіхокол, also: лускунчик}
  oar: весло
  octopus: восьминіг
  onion: {text: цибуля, also: цибулина}
  ostrich: страус
  owl: сова
  padlock: {text: навісний замок, also: колодка}
  paint palette: палітра
  paintbrush: {text: пензлик, also: пензель}
  painting: картина
  palm tree: пальма
  pan: {text: сковорідка, also: пательня}
  pancake: млинець
  panda: панда
  paper boat: паперовий кораблик
  paper clip: скріпка
  paper plane: паперовий літачок
  parachute: парашут
  parcel: {text: посилка, also: пакунок}
  parrot: папуга
  pea pod: {text: стручок гороху, also: горох}
  peacock: павич
  peanut: арахіс
  pear: груша
  pelican: пелікан
  pencil: олівець
  penguin: пінгвін
  percolator: кавоварка
  pharaoh: фараон
  phone: телефон
  piano: {text: піаніно, also: фортепіано}
  pig: {text: свиня, also: порося}
  piggy bank: скарбничка
  pillow: подушка
  pine cone: шишка
  pineapple: ананас
  Pinocchio: {text: Піноккіо, also: Буратіно}
  pipe: {text: люлька, hint: для куріння}
  pirate: пірат
  pistol: пістолет
  pizza: піца
  plait: {text: кіска, also: косичка}
  plane: літак
  plate: тарілка
  pliers: {text: плоскогубці, also: обценьки}
  plug (electric): {text: вилка, hint: електрична, also: штепсель}
  pram: {text: дитячий візок, also: коляска}
  prawn: креветка
  present: подарунок
  pretzel: крендель
  puddle: калюжа
  pumpkin: гарбуз
  puppet: маріонетка
  purée: пюре
  pyramid: піраміда
  rabbit: {text: кролик, also: заєць}
  racket: ракетка
  radio: радіо
  raft: {text: пліт, hint: на воді}
  rail: {text: рейки, also: колія}
  rain: дощ
  rainbow: {text: веселка, also: райдуга}
  rake: граблі
  raspberry: малина
  rat: {text: щур, also: пацюк}
  rhinoceros: носоріг
  ribs: ребра
  rifle: {text: рушниця, also: гвинтівка}
  ring: {text: каблучка, also: перстень}
  river: {text: річка, also: ріка}
  road: дорога
  robot: робот
  rocket: ракета
  rocking horse: коник-гойдалка
  roller coaster: американські гірки
  roller skate: {text: ролики, also: роликові ковзани}
  rolling pin: {text: качалка, hint: для тіста}
  roof: дах
  rooster: півень
  roundabout (on a road): {text: кругове перехрестя, also: кільце}
  ruler (for measuring): лінійка
  safety pin: {text: англійська шпилька, also: булавка}
  sailboat: вітрильник
  salt: сіль
  sandcastle: {text: замок із піску, also: піщаний замок}
  sandwich: {text: бутерброд, also: сендвіч}
  satellite: супутник
  Saturn: Сатурн
  sausage: {text: сосиска, also: ковбаса}
  saw: {text: пилка, also: пила}
  saxophone: саксофон
  scales: {text: ваги, also: терези}
  scarecrow: {text: опудало, hint: на городі}
  scarf: шарф
  sceptre: скіпетр
  scissors: ножиці
  scooter: самокат
  scorpion: скорпіон
  screwdriver: викрутка
  scythe: {text: коса, hint: для трави}
  seagull: {text: чайка, also: мартин}
  seahorse: морський коник
  seal (the animal): тюлень
  see-saw: гойдалка-балансир
  sewer: каналізація
  sewing machine: швейна машинка
  shark: акула
  sheep: {text: вівця, also: баран}
  shelf: полиця
  shell: {text: мушля, also: черепашка}
  shield: щит
  shoe: {text: черевик, also: кросівок}
  shopping trolley: {text: візок для покупок, also: візок}
  shower: душ
  shutter: віконниці
  signpost: {text: дороговказ, also: вказівник}
  skateboard: {text: скейт, also: скейтборд}
  skeleton: скелет
  ski: лижі
  skipping rope: скакалка
  skull: череп
  skyscraper: хмарочос
  sledge: {text: санчата, also: санки}
  slide: {text: гірка, hint: дитяча}
  slipper: {text: капець, also: тапочок}
  sloth: лінивець
  snail: равлик
  snake: змія
  snorkel: трубка для плавання
  snow: сніг
  snowflake: сніжинка
  snowman: сніговик
  soap: мило
  sock: шкарпетка
  sofa: диван
  spade: лопата
  spaghetti: {text: спагеті, also: макарони}
  sphinx: сфінкс
  spider: павук
  spider's web: {text: павутина, also: павутиння}
  spinning top: дзиґа
  sponge: губка
  spoon: ложка
  spring (water): {text: джерело, hint: води}
  springboard: {text: трамплін, hint: у басейні}
  square: квадрат
  squirrel: білка
  stag: олень
  stairs: сходи
  stalagmite: сталагміт
  star: зірка
  starfish: морська зірка
  statue: {text: статуя, also: пам’ятник}
  Statue of Liberty: статуя Свободи
  steering wheel: кермо
  stethoscope: стетоскоп
  stool: {text: табуретка, also: табурет}
  stork: лелека
  strawberry: полуниця
  street lamp: вуличний ліхтар
  submarine: {text: підводний човен, also: субмарина}
  sugar: цукор
  suitcase: валіза
  sun: сонце
  sundial: сонячний годинник
  sunflower: соняшник
  surfboard: дошка для серфінгу
  swan: лебідь
  sweet: цукерка
  swimming pool: басейн
  swing: гойдалка
  swordfish: {text: риба-меч, also: меч-риба}
  T-shirt: футболка
  table: стіл
  tablet: планшет
  tadpole: пуголовок
  tambourine: {text: бубон, also: тамбурин}
  tap: {text: кран, hint: для води}
  target: мішень
  teapot: {text: заварник, also: заварювальний чайник}
  teddy bear: {text: плюшевий ведмедик, also: ведмедик}
  telescope: телескоп
  television: телевізор
  tent: {text: намет, also: палатка}
  test tube: пробірка
  thermometer: {text: термометр, also: градусник}
  tie (to wear): краватка
  toaster: тостер
  tobacco: тютюн
  toe: {text: палець на нозі, also: палець ноги}
  toilet: {text: унітаз, also: туалет}
  tomato: {text: помідор, also: томат}
  tongue: язик
  tooth: зуб
  toothbrush: зубна щітка
  top hat: {text: циліндр, hint: капелюх}
  torch: ліхтарик
  tornado: {text: торнадо, also: смерч}
  totem: тотем
  toucan: тукан
  tower: {text: вежа, also: башта}
  tractor: трактор
  traffic light: світлофор
  train: {text: потяг, also: поїзд}
  tram: трамвай
  trampoline: батут
  treasure chest: {text: скриня зі скарбами, also: скриня}
  treble clef: {text: скрипковий ключ, also: скрипічний ключ}
  tree: дерево
  tree house: будиночок на дереві
  treetop: {text: крона дерева, also: крона}
  triangle: трикутник
  trophy: кубок
  trumpet: {text: труба, hint: музична, also: сурма}
  trunk: стовбур
  tulip: тюльпан
  tunnel: тунель
  turban: {text: тюрбан, also: чалма}
  turtle: черепаха
  umbrella: {text: парасолька, also: парасоля}
  unicorn: єдиноріг
  unicycle: {text: одноколісний велосипед, also: моноцикл}
  valley: долина
  veranda: {text: веранда, also: ґанок}
  violin: скрипка
  volcano: вулкан
  waffle: вафля
  walking stick: {text: ціпок, also: тростина}
  wall: {text: стіна, also: мур}
  walrus: морж
  wardrobe: шафа
  washing line: мотузка для білизни
  washing machine: {text: пральна машина, also: пралка}
  watch: наручний годинник
  waterfall: водоспад
  watering can: {text: садова лійка, also: поливалка}
  watermelon: кавун
  wave: хвиля
  well (for water): {text: криниця, also: колодязь}
  whale: кит
  wheel: колесо
  wheelbarrow: {text: тачка, hint: садова}
  wheelchair: {text: інвалідний візок, also: крісло колісне}
  whisk: вінчик
  whistle: свисток
  wind turbine: {text: вітрогенератор, also: вітрова турбіна}
  windmill: {text: вітряк, also: млин}
  window: вікно
  wire fence: {text: паркан із сітки, also: сітка}
  witch: відьма
  woodpecker: дятел
  worm: {text: черв’як, also: хробак}
  xylophone: ксилофон
  yo-yo: йо-йо
  zebra crossing: {text: пішохідний перехід, also: зебра}
  zip: {text: застібка-блискавка, also: змійка}
