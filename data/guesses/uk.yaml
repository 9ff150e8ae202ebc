# Typed guesses in Ukrainian. Every list is model-written. docs/languages.md explains the keys.

format: 1

stemmer: ukrainian
plurals: и, і, а, я
irregular: {очі: око, ки: ок, ці: ець}
sounds: {е: и, ґ: г}
adjectives: before

openers: це, чи, може, можливо, мабуть, здається, я думаю, думаю, схоже на, бачу, а, ну, якийсь,
  якась, пара, шматок
closers: так, мабуть, здається, можливо
qualifiers: маленький, маленька, маленьке, малий, мала, великий, велика, велике, старий, стара, два,
  дві, три, іграшковий, іграшкова
links: з, із, зі, на, в, у, для, під
breaks: або, і, й, та, не, ні, але, без
others: комп'ютерна миша, гайковий ключ, морський їжак, кінський хвіст

categories:
  animal: тварина
  food: щось їстівне
  plant: те, що росте
  body: частина тіла
  clothing: те, що носять
  vehicle: транспорт
  building: споруда
  nature: щось у природі
  sky: щось у небі
  home: щось у домі
  kitchen: щось на кухні
  tool: інструмент
  play: щось для гри чи спорту
  music: щось музичне
  person: людина
  tale: щось із казки
  shape: фігура
  place: місце на мапі
  device: пристрій
  street: щось у місті
  weapon: щось бойове
  container: те, у що кладуть речі
  thing: предмет

kinds:
  animal: тварина, звір
  food: їжа
  plant: рослина
  body: частина тіла
  clothes: одяг
  vehicle: транспорт
  building: будівля
  tool: інструмент
  toy: іграшка
  instrument: музичний інструмент
  person: людина
  shape: фігура
  place: мапа
  device: прилад
  arms: зброя
  insect: комаха
  fruit: фрукт
  berry: ягода
  vegetable: овоч
  nut: горіх
  furniture: меблі
  jewellery: прикраса
  planet: планета
  truck: вантажівка
  light: світло

relatives:
  wolf: вовк
  tiger: тигр, леопард
  zebra: зебра
  moose: антилопа
  otter: видра, морська свинка
  goose: гуска, індик
  pigeon: голуб, чапля
  fly: муха, оса, жук
  slug: вугор
  peach: персик, слива
  potato: картопля, часник
  biscuit: печиво
  rose: троянда
  bush: кущ
  sword: меч, спис
  axe: сокира, шуруп
  knife: ніж
  glass: склянка, ваза
  pen: ручка
  skirt: спідниця, светр
  queen: королева, принц
  fairy: фея, чарівник
  pawn: пішак
  cello: віолончель, бандура
  trombone: тромбон, кларнет
  sea: море, озеро, вода

names:
  accordion: баян, гармонь, гармонія
  alarm: мигалка, тривога
  anchor: кітва
  angel: янголятко, ангелик
  apple: яблучко
  apron: фартушок
  arm: передпліччя
  baby: дитина, ляля, маля, дитинка
  baby-bottle: пляшечка
  backpack: ранець, портфель
  bag: торба, сумочка, пакет, торбинка
  bald-head: лиса голова
  ball: м'ячик
  ballerina: танцівниця, балет
  balloon: куля
  barrel: барило, бочечка
  basket: корзина, козуб
  basketball-hoop: кільце, баскетбольний кошик
  bear: ведмедик, ведмежа
  beard: бородань
  bed: ліжечко, постіль
  bee: бджілка, джміль
  bell: дзвоник, дзвінок
  belt: пояс
  bench: лава, ослін
  big-wheel: чортове колесо
  bike: велик, ровер
  bin: урна, сміттєве відро, сміттєвий бак
  bird: пташечка, горобець
  birdhouse: годівниця, пташиний будиночок
  bishop-fou-the-chess-piece: слон, офіцер
  boat: кораблик, човник, шлюпка
  bone: кісточка, кість
  book: книжечка
  boot: чобіток
  bottle: пляшечка, бутель
  bow-tie: метелик, бантик
  bowl: чаша, піала, мисочка
  box: ящик, коробочка
  brain: мізки
  brawl: бій, сутичка
  bread: батон, буханець, булка, хлібина
  bridge: місток
  bucket: відерце, цебро
  bull: бичок, віл, бугай
  bus: маршрутка, бус
  buttonhole: петля
  cable-car: фунікулер, підйомник, канатка
  cake: тортик, пиріг
  camera: камера, фотик, фотокамера
  campfire: вогонь, ватра, костер
  candle: свіча
  candyfloss: вата
  cannon: пушка
  canoe: каяк
  car: машинка, авто, автівка
  caravan: причіп, фургон, автодім
  carriage: екіпаж, бричка
  carrot: морквина, морквинка
  castle: палац
  cat: котик, кошеня, киця, кицька
  catalogue: журнал, брошура
  cave: грот
  centipede: багатоніжка, стонога
  chain: ланцюжок
  chair: стільчик, крісло
  cherry: вишенька
  chessboard: шахи
  christmas-tree: ялина, ялиночка
  church: храм, собор, каплиця, костел
  church-candle: свічка
  circle: кружок, кружечок
  clock: циферблат
  cloud: хмаринка
  clown: блазень
  coat-hanger: вішалка, тремпель, плечики
  comb: гребінь, розчіска
  comet: метеорит, метеор, падаюча зірка
  computer: комп, ноутбук, ПК
  conductor: маестро
  corn-on-the-cob: качан
  cow: корівка
  crane-on-a-building-site: кран
  crocodile: алігатор
  croissant: рогалик
  crossroads: роздоріжжя
  crow: ворон, крук, ґава
  cuckoo-clock: зозуля
  cup: горнятко, кружка, філіжанка, кухоль
  cupcake: мафін, тістечко, кексик
  dagger: ніж
  daisy: маргаритка, стокротка
  dandelion: кульбабка
  deckchair: лежак
  devil: чортик, демон, сатана, біс, дідько
  diamond: брильянт, коштовний камінь
  dinosaur: діно, динозаврик, диплодок
  diver: дайвер, нирець
  dog: собачка, песик, цуценя, цуцик
  doll: лялечка
  donkey: ослик, віслючок, ішак
  doughnut: донат, пампух, бублик
  dragon: дракончик, змій
  dragonfly: стрекоза
  drawbridge: розвідний міст
  drawer: комод, ящик, шухлядка
  dress: сукенка, сарафан
  drop: краплина, крапелька, сльоза
  duck: качечка, каченя
  dumbbell: штанга
  eagle: орлан, яструб, сокіл
  ear: вушко
  egg: яєчко
  elephant: слоник, слоненя
  envelope: лист
  eye: очко
  face: голова, личко
  feather: пір'їнка, пір'я
  fence: огорожа, тин, пліт
  finger: пальчик
  fire: полум'я, пожежа, вогник
  fire-engine: пожежка
  firefly: світляк
  fireplace: вогнище
  fish: рибка, рибина
  fishing-rod: вудочка, вудлище, спінінг
  flag: прапорець, стяг
  flip-flop: сланці, шльопки, капці
  flower: квіточка, ромашка
  flowerpot: горщик, квітковий горщик
  flute: дудка
  flying-saucer: літаюча тарілка
  foot: нога, ніжка
  footprint: відбиток ноги
  forest: бір, гай, дерева
  forklift: автонавантажувач
  fountain: водограй
  four-leaf-clover: чотирилисник
  fox: лис, лисеня
  fried-egg: смажене яйце, яєшня
  frog: жабеня, ропуха
  funnel: воронка
  ghost: примара, дух, мара
  globe: земна куля, Земля
  glove: рукавиця
  goal: гол
  goat: цап, кізка, козеня
  grape: гроно, гроно винограду
  grass: травичка, газон
  grasshopper: сарана, цвіркун
  greenhouse: парник, оранжерея
  hair: зачіска, перука, коси
  hamburger: чизбургер
  hammer: молот
  hamster: хом'ячок
  hand: рука, долонька, кисть
  harmonica: гармошка, губна гармоніка
  harp: ліра
  hat: капелюшок, шапка, бриль
  heart: сердечко
  hedgehog: їжачок
  helicopter: гвинтокрил
  helmet: каска
  hen: курочка, квочка
  high-heel: туфля, туфелька, шпилька, каблук
  hinge: петля, шарнір
  hippopotamus: бегемотик
  horse: коник, коняка, поні, кобила
  hot-air-balloon: аеростат, куля
  house: дім, будиночок, хатинка, хатка
  ice-cream: ріжок, пломбір
  ice-skate: ковзан
  intestine: кишка, кишківник
  island: острівець
  jigsaw-piece: шматочок пазла
  jug: глек, графин, дзбан
  juggler: жонглювання
  kennel: конура
  key: ключик
  king: цар
  kite: змій
  knight: рицар, витязь
  ladder: драбинка
  ladle: половник, ківш
  ladybird: бедрик
  lamp: світильник, торшер, нічник
  lampshade: плафон
  lantern: ліхтарик
  leaf: листочок, листик
  leg: ніжка
  lemon: лайм, цитрина
  lid: накривка
  lifebuoy: круг
  light-bulb: лампа, жарівка
  lightning: блискавиця
  lion: левеня, левиця
  lizard: гекон
  llama: альпака
  lobster: рак, лангуст
  locomotive: потяг, поїзд, паротяг, паровозик
  lollipop: чупа-чупс
  loudspeaker: гучномовець
  magic-wand: паличка
  magnet: магнітик
  magnifying-glass: збільшувальне скло
  mandarin: апельсин, мандаринка
  meatball: тефтеля, котлета
  medal: медалька, орден
  mermaid: русалонька, русалочка
  mirror: люстерко, дзеркальце
  mole-the-animal: кротик
  monkey: мавпочка, шимпанзе, макака
  monster: потвора, страховисько, монстрик
  moon: півмісяць
  mosquito: комарик, москіт
  motorbike: байк, мопед
  mountain: вершина
  mouse: мишеня
  moustache: вуси, вусики
  mouth: губи, усмішка, посмішка, вуста
  mushroom: мухомор, грибок, грибочок
  mussel: молюск
  nail-for-a-hammer: гвіздок, цвяшок
  necklace: кольє, буси, кулон, коралі
  needle: голочка
  nest: гніздечко, кубло
  nose: носик
  octopus: спрут
  onion: цибулька
  owl: пугач, сич, совеня
  padlock: замок, замочок
  painting: картинка, пейзаж
  pan: сковорода
  pancake: оладки, панкейк, налисник
  paper-boat: кораблик
  paper-plane: літачок, паперовий літак
  parachute: парашутист
  parcel: коробка, бандероль
  parrot: папужка, ара, какаду
  pea-pod: стручок, горошок
  peacock: пава, павлін
  peanut: земляний горіх, горішок
  pencil: олівчик
  penguin: пінгвінчик
  percolator: кавник, турка
  pharaoh: Тутанхамон
  phone: мобільник
  piano: рояль, клавіші, синтезатор
  pig: свинка, паця, поросятко, кабан
  piggy-bank: копилка, свинка-скарбничка
  pillow: подушечка
  pirate: корсар
  pistol: револьвер, пістоль
  plait: коса
  plane: літачок, аероплан
  plate: таріль, блюдце
  pliers: пасатижі, кліщі, кусачки
  pram: візок, візочок
  present: дарунок, подаруночок
  pretzel: брецель
  puddle: баюра
  puppet: лялька
  puree: товчанка
  rabbit: зайчик, кріль, зайченя
  radio: радіоприймач, приймач, магнітофон
  rail: залізниця
  rain: дощик, злива
  raspberry: малинка, ожина
  rat: криса
  ribs: грудна клітка
  rifle: карабін, автомат
  ring: кільце, обручка
  river: струмок, потік
  road: шосе, траса, вулиця, шлях
  rocket: космічний корабель
  rocking-horse: коник, кінь-гойдалка
  roller-coaster: гірки
  roof: покрівля, стріха
  rooster: півник, когут
  roundabout-on-a-road: круговий рух
  safety-pin: шпилька
  sailboat: яхта, парусник
  salt: сільничка, сільниця
  sandwich: канапка
  satellite: сателіт
  sausage: сарделька, ковбаска
  saw: ножівка
  scales: вага
  scarecrow: пугало
  scarf: шарфик, шалик
  sceptre: жезл, булава
  scythe: серп
  seal-the-animal: морський котик, морський лев
  see-saw: гойдалка, балансир
  sewer: люк, стік
  sewing-machine: швейна машина
  sheep: овечка, баранчик, ягня
  shelf: поличка, стелаж
  shell: ракушка
  shield: герб
  shoe: туфля, кед, взуття
  shutter: віконниця, жалюзі
  signpost: знак, покажчик
  ski: лижа, лещата
  skyscraper: висотка, багатоповерхівка
  sledge: сани, ґринджоли
  slipper: капці, тапки, тапок
  snail: слимак
  snake: змійка, кобра, вуж, гадюка
  snorkel: трубка, маска
  snow: снігопад
  snowman: снігова баба, сніговичок
  sock: носок, панчоха
  sofa: софа, канапа
  spade: лопатка, заступ
  spaghetti: локшина, паста
  spider: павучок, тарантул
  spider-s-web: павутинка
  spinning-top: юла, вовчок
  sponge: мочалка
  spoon: ложечка
  spring-water: джерельце
  springboard: вишка
  square: квадратик
  squirrel: білочка, вивірка
  stag: лось, оленя
  stairs: сходинки, східці
  star: зірочка, зоря
  statue: скульптура, монумент
  steering-wheel: руль, штурвал
  stethoscope: фонендоскоп
  stool: ослінчик, стільчик
  stork: бусол, чорногуз
  strawberry: суниця, полуничка
  street-lamp: ліхтар
  sugar: рафінад
  suitcase: чемодан, валізка, багаж
  sun: сонечко
  surfboard: серф, дошка
  sweet: цукерочка, карамелька
  swing: гойдалки, качеля
  t-shirt: майка, теніска
  table: столик
  tablet: айпад
  tap: змішувач, краник
  target: ціль, дартс
  teapot: чайник, чайничок
  teddy-bear: ведмідь, плюшевий ведмідь
  telescope: підзорна труба
  television: телик, ТВ, телек
  tent: шатро
  test-tube: колба
  tobacco: сигарета, цигарка
  toe: палець, великий палець
  toilet: вбиральня
  tooth: зубик
  toothbrush: щітка
  torch: ліхтар
  tornado: ураган, вихор, буревій
  train: паровоз, паротяг, електричка
  treasure-chest: скарб
  treble-clef: ключ
  tree: деревце, дуб
  tree-house: будинок на дереві, халабуда
  treetop: верхівка, верхівка дерева
  trophy: трофей, приз
  trumpet: горн
  trunk: пень, колода
  turtle: черепашка
  umbrella: зонт, зонтик
  unicorn: одноріг
  unicycle: уніцикл
  valley: ущелина
  veranda: тераса
  violin: альт
  walking-stick: палиця, костур
  wall: стінка
  wardrobe: гардероб, шифоньєр
  washing-line: білизна, мотузка
  washing-machine: пральна машинка
  watch: годинник
  watering-can: лійка
  whale: кашалот
  wheel: коліщатко, шина
  wheelbarrow: візок
  wheelchair: візок, інвалідне крісло, крісло-коляска
  whisk: збивачка
  wind-turbine: вітряк, турбіна
  windmill: вітряний млин
  window: віконце
  wire-fence: колючий дріт, рабиця
  witch: Баба-яга, чаклунка
  worm: черв'ячок
  xylophone: металофон
  zebra-crossing: перехід
  zip: блискавка, застібка, замок
