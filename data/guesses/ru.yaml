# Typed guesses in Russian. Every list is model-written. docs/languages.md explains the keys.

format: 1

stemmer: russian
plurals: ы, и, а, я
irregular: {львы: лев, уши: ухо, цветы: цветок, ки: ок, цы: ец}
sounds: {о: а, е: и}
adjectives: before

openers: это, может, может быть, наверное, кажется, я думаю, думаю, похоже на, вижу, по-моему, а,
  ну, какой-то, какая-то, пара, кусок
closers: да, наверное, что ли, кажется, может быть
qualifiers: маленький, маленькая, маленькое, большой, большая, большое, старый, старая, два, две,
  три, игрушечный, игрушечная
links: с, со, на, в, для, из, под
breaks: или, и, не, нет, ни, но, без
others: компьютерная мышь, гаечный ключ, морской ёж, конский хвост, морская корова

categories:
  animal: животное
  food: что-то съедобное
  plant: то, что растёт
  body: часть тела
  clothing: то, что носят
  vehicle: транспорт
  building: постройка
  nature: что-то в природе
  sky: что-то в небе
  home: что-то в доме
  kitchen: что-то на кухне
  tool: инструмент
  play: что-то для игры или спорта
  music: что-то музыкальное
  person: человек
  tale: что-то из сказки
  shape: фигура
  place: место на карте
  device: устройство
  street: что-то в городе
  weapon: что-то боевое
  container: то, во что кладут вещи
  thing: предмет

kinds:
  animal: животное, зверь
  food: еда
  plant: растение
  body: часть тела
  clothes: одежда
  vehicle: транспорт
  building: здание
  tool: инструмент
  toy: игрушка
  instrument: музыкальный инструмент
  person: человек
  shape: фигура
  place: карта
  device: прибор
  arms: оружие
  insect: насекомое
  fruit: фрукт
  berry: ягода
  vegetable: овощ
  nut: орех
  furniture: мебель
  jewellery: украшение
  planet: планета
  truck: грузовик
  light: свет

relatives:
  wolf: волк
  tiger: тигр, леопард
  zebra: зебра
  moose: антилопа
  otter: выдра, морская свинка
  goose: гусь, индюк
  pigeon: голубь, цапля
  fly: муха, оса, жук
  slug: слизень, угорь
  peach: персик, слива
  potato: картошка, чеснок
  biscuit: печенье
  rose: роза
  bush: куст
  sword: меч, копьё
  axe: топор, шуруп
  knife: нож
  glass: стакан, ваза
  pen: ручка
  skirt: юбка, свитер
  queen: королева, принц
  fairy: фея, волшебник
  pawn: пешка
  cello: виолончель, балалайка
  trombone: тромбон, кларнет
  sea: море, озеро, вода

names:
  accordion: баян, гармонь
  alarm: мигалка, тревога
  ambulance: неотложка, машина скорой помощи
  angel: ангелочек
  ant: муравьишка, мураш
  apple: яблочко
  apron: передник
  arm: предплечье
  baby: ребёнок, ляля, пупс, грудничок
  baby-bottle: бутылочка, бутылочка с соской
  backpack: ранец, портфель
  bag: сумочка, пакет
  bald-head: лысая голова, плешь
  ballerina: танцовщица, балет
  balloon: шар
  barrel: бочонок
  basket: лукошко
  basketball-hoop: кольцо, корзина, баскетбольная корзина
  bath: ванная
  bear: мишка, медвежонок
  beard: бородач
  bed: кроватка, постель, койка
  bee: пчёлка, шмель
  bell: звонок, бубенчик
  belt: ремешок
  bench: скамья, лавка
  big-wheel: чёртово колесо
  bike: велик
  bin: урна, мусорный бак, мусор
  bird: воробей, пташка, птенец
  birdhouse: домик для птиц, кормушка
  bishop-fou-the-chess-piece: слон, офицер
  boat: кораблик, шлюпка, лодочка, судно
  book: книжечка
  boot: сапожок, валенок
  bottle: бутыль, бутылочка
  bow-tie: бабочка, бантик
  bowl: чаша, пиала, плошка, тарелка
  box: ящик, коробочка
  bracelet: браслетик
  brain: мозги
  brawl: бой, потасовка
  bread: батон, буханка, булка
  bridge: мостик
  broom: метёлка
  bucket: ведёрко
  bull: бычок, буйвол
  bus: автобусик, маршрутка
  butterfly: мотылёк
  button: пуговка
  buttonhole: петля, петелька
  cable-car: фуникулёр, подъёмник, канатка
  cake: тортик, пирог
  camera: камера, фотик, фотокамера
  campfire: огонь
  candle: свечечка
  candyfloss: вата
  cannon: орудие
  canoe: каяк
  car: машинка, авто, тачка
  caravan: прицеп, фургон, автодом
  carriage: повозка, экипаж
  castle: дворец
  cat: котик, котёнок, киса, киска
  catalogue: журнал, брошюра
  cave: грот
  centipede: многоножка
  chair: стульчик
  cherry: вишенка
  chessboard: шахматы
  christmas-tree: ёлочка, ель
  church: храм, собор, часовня
  church-candle: свеча, свечка
  circle: окружность, кружок
  clock: циферблат
  cloud: облачко, тучка
  clown: шут
  coat-hanger: тремпель
  comb: гребень
  comet: метеорит, метеор, падающая звезда
  computer: комп, ноутбук, ПК
  conductor: маэстро
  corn-on-the-cob: початок
  cow: коровка, бурёнка
  crane-on-a-building-site: кран
  crocodile: аллигатор
  croissant: рогалик
  crow: ворон, грач
  cuckoo-clock: кукушка
  cup: кружка, чашечка
  cupcake: маффин, пирожное, кексик
  dagger: нож, кортик
  daisy: маргаритка
  deckchair: лежак
  devil: чёртик, демон, сатана, бес
  diamond: драгоценный камень
  dinosaur: дино, динозаврик, диплодок
  diver: дайвер, ныряльщик
  dog: собачка, щенок, пёсик
  doll: куколка
  donkey: ишак, мул
  doughnut: донат, бублик
  dragon: дракончик, Змей Горыныч
  drawbridge: разводной мост
  drawer: комод
  dress: платьице, сарафан
  drop: капелька, слеза
  duck: уточка, утёнок
  dumbbell: штанга
  dustpan: совочек
  eagle: орлан, ястреб, сокол
  ear: ушко
  egg: яичко
  elephant: слоник, слонёнок
  envelope: письмо
  eye: глазик, око
  eyelash: реснички
  face: голова, рожица, личико
  fence: ограда, изгородь, заборчик
  finger: пальчик
  fire: пламя, пожар, огонёк
  fire-engine: пожарка
  firefly: светляк
  fireplace: очаг
  fish: рыбка
  fishing-rod: спиннинг
  flag: флажок, знамя
  flip-flop: сланцы, шлёпки
  flower: цветочек, ромашка
  flowerpot: вазон, кашпо
  flute: дудка, свирель
  flying-saucer: тарелка
  foot: нога, ножка
  footprint: отпечаток ноги
  forest: бор, ельник, деревья
  forklift: автопогрузчик, кара
  fountain: фонтанчик
  four-leaf-clover: четырёхлистник
  fox: лисичка, лис, лисёнок
  fried-egg: жареное яйцо
  frog: жаба, лягушонок, квакушка
  funnel: лейка
  ghost: дух, приведение
  globe: земной шар, Земля
  glove: варежка, рукавица
  goal: гол
  goat: козлик, козочка, козлёнок
  grape: гроздь, гроздь винограда
  grass: травка, газон
  grasshopper: саранча, сверчок
  greenhouse: оранжерея
  hair: причёска, парик
  hamburger: чизбургер
  hammer: молот, кувалда
  hamster: хомячок
  hand: рука, ладошка, кисть
  harmonica: гармошка, губная гармоника
  harp: лира
  hat: шляпка, шапка
  helicopter: вертолётик
  hen: курочка, кура, наседка
  high-heel: туфля, туфелька, шпилька
  hinge: петля, шарнир
  hippopotamus: бегемотик
  horse: лошадка, пони, жеребец, кобыла
  hot-air-balloon: шар
  hot-dog: сосиска в тесте
  house: изба, избушка
  ice-cream: рожок, пломбир, мороженка
  ice-skate: конёк
  intestine: кишка
  island: островок
  jigsaw-piece: кусочек пазла, паззл
  jug: графин, крынка
  juggler: жонглирование
  key: ключик
  kite: змей
  knight: витязь
  ladder: лестница, лесенка
  ladle: черпак, ковш
  ladybird: коровка
  lamp: светильник, торшер, ночник
  lampshade: плафон
  lantern: фонарик, лампа
  leaf: листок, листочек
  leg: ножка
  lemon: лайм
  lid: крышечка
  lifebuoy: круг
  light-bulb: лампа
  lion: львёнок, львица
  lizard: ящерка, геккон
  llama: альпака
  lobster: рак, лангуст
  locomotive: поезд, паровозик
  lollipop: чупа-чупс
  loudspeaker: громкоговоритель
  magic-wand: палочка
  magnet: магнитик
  magnifying-glass: увеличительное стекло
  mandarin: апельсин, мандаринка
  meatball: тефтели, котлета
  medal: медалька, орден
  mermaid: русалочка
  mirror: зеркальце
  mole-the-animal: кротик
  monkey: обезьянка, мартышка, шимпанзе, макака
  monster: чудище, монстрик
  moon: полумесяц
  mosquito: комарик, москит
  motorbike: мотик, байк, мопед
  mountain: вершина
  mouse: мышонок
  moustache: усики
  mouth: губы, улыбка
  mushroom: мухомор, грибок, грибочек
  mussel: моллюск
  nail-for-a-hammer: гвоздик
  necklace: колье, кулон
  nest: гнёздышко
  nose: носик
  octopus: спрут, осьминожка
  owl: филин, совёнок
  padlock: замок, замочек
  painting: картинка, пейзаж
  pan: сотейник
  pancake: оладьи, панкейк
  paper-boat: кораблик
  paper-plane: самолётик, бумажный самолёт
  parachute: парашютист
  parcel: коробка, бандероль
  parrot: попугайчик, ара, какаду
  pea-pod: стручок, горошек
  peanut: земляной орех, орешек
  pencil: карандашик
  penguin: пингвинчик
  percolator: кофейник, турка, гейзерная кофеварка
  pharaoh: Тутанхамон
  phone: мобильник
  piano: рояль, клавиши, синтезатор
  pig: свинка, хрюшка
  piggy-bank: свинья-копилка
  pillow: подушечка
  pirate: корсар
  pistol: револьвер
  plait: коса
  plane: самолётик, аэроплан
  plate: блюдо, блюдце
  pliers: клещи, кусачки, щипцы
  plug-electric: вилка
  present: подарочек
  pretzel: брецель, кренделёк
  puddle: лужица
  puppet: кукла
  puree: толчёнка
  rabbit: зайчик, зайка, зайчонок
  radio: радиоприёмник, приёмник, магнитофон
  rail: железная дорога, пути
  rain: дождик, ливень
  raspberry: малинка, ежевика
  ribs: грудная клетка
  rifle: автомат, карабин
  ring: перстень, колечко
  river: ручей
  road: шоссе, трасса, улица
  rocket: космический корабль
  rocking-horse: лошадка, качалка
  roller-coaster: горки
  roof: кровля
  rooster: петушок
  roundabout-on-a-road: кольцо, круговая развязка
  sailboat: парусная лодка
  salt: солонка
  sandwich: бутер, сандвич
  sausage: сарделька, колбаска
  saw: ножовка
  scarf: шарфик
  sceptre: жезл
  scythe: серп
  seal-the-animal: морской котик, нерпа, морской лев
  see-saw: качели, балансир
  sewer: люк, сток
  sewing-machine: швейная машина
  sheep: овечка, барашек, ягнёнок
  shelf: полочка, стеллаж
  shell: раковина, гребешок
  shield: герб
  shoe: туфля, кед, башмак, обувь
  shutter: ставня, жалюзи
  signpost: знак, дорожный знак
  ski: лыжа
  skipping-rope: прыгалка
  skull: черепушка
  skyscraper: высотка, многоэтажка
  sledge: салазки
  slipper: тапка, тапки
  snake: змейка, кобра, удав, гадюка, уж
  snorkel: трубка, маска с трубкой, маска
  snow: снегопад
  snowman: снежная баба
  sock: носочек, гольф
  sofa: софа, кушетка, тахта
  spade: лопатка
  spaghetti: лапша, паста
  spider: паучок, тарантул
  spider-s-web: паутинка
  spoon: ложечка
  spring-water: ключ
  springboard: вышка
  square: квадратик
  squirrel: белочка, бельчонок
  stag: лось, оленёнок
  stairs: ступени, лесенка
  star: звёздочка
  statue: скульптура, монумент
  steering-wheel: штурвал, баранка
  strawberry: клубничка
  street-lamp: фонарь, фонарный столб
  submarine: субмарина
  sugar: рафинад
  suitcase: багаж, портфель
  surfboard: сёрф, доска, сёрфборд
  sweet: конфетка, карамелька
  swing: качеля
  t-shirt: майка
  table: столик
  tablet: айпад
  tap: смеситель, краник
  target: цель, дартс
  teapot: чайник
  teddy-bear: медвежонок, плюшевый медведь, медведь
  telescope: подзорная труба
  television: телик, ТВ, телек
  tent: шатёр
  test-tube: колба
  tobacco: сигарета
  toe: палец, большой палец
  toilet: горшок
  tooth: зубик
  toothbrush: щётка
  top-hat: шляпа фокусника
  torch: фонарь
  tornado: ураган, вихрь
  tower: башенка, вышка
  train: паровоз, паровозик, электричка
  treasure-chest: клад, сокровища
  treble-clef: ключ
  tree: деревце, дуб
  tree-house: дом на дереве
  treetop: верхушка дерева, верхушка
  trophy: трофей, приз
  trumpet: горн
  trunk: пень, бревно
  turtle: черепашка
  unicycle: уницикл
  valley: ущелье
  veranda: терраса
  violin: альт
  waffle: вафелька
  walking-stick: посох, палка, тросточка
  wall: стенка
  wardrobe: гардероб, шифоньер
  washing-line: бельё, верёвка для белья
  washing-machine: стиральная машинка
  watch: часы
  whale: кашалот
  wheel: колёсико, шина
  wheelbarrow: тележка
  wheelchair: коляска, кресло-каталка
  whisk: взбивалка
  wind-turbine: ветряная турбина, турбина
  windmill: ветряк
  window: окошко
  wire-fence: колючая проволока, рабица
  witch: колдунья
  worm: червячок
  xylophone: металлофон
  zebra-crossing: переход
  zip: молния, змейка, замок
