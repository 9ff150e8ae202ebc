# Typed guesses in English. Every list is model-written. docs/languages.md explains the keys.

format: 1

stemmer: english
plurals: s
irregular: {ies: y, ves: f, ives: ife, mice: mouse, feet: foot, teeth: tooth, geese: goose,
  men: man, cacti: cactus, octopi: octopus, dice: die, children: child, oxen: ox, ae: a, ses: s}
sounds: {ph: f, ck: k, c: k, q: k, z: s, y: i, ee: i, ea: i, oo: u}
adjectives: before

openers: a, an, the, some, is it, is that, is this, it is, it's, its, that's, that is, this is,
  are they, are those, they're, i think, i guess, i say, i see, i know, maybe, perhaps, probably,
  could it be, it could be, might be, it must be, must be, looks like, it looks like, how about,
  what about, my guess is, oh, um, uh, hmm, erm, ok, some kind of, kind of, sort of, picture of,
  drawing of, pair of, slice of, piece of, bunch of, bar of, stack of, set of, bowl of, plate of,
  head of, face of, blade of, blades of, row of, wedge of, block of, stick of, pile of, outline of,
  map of
closers: maybe, perhaps, right, i think, i guess, please, or something, isn't it, face, head, shape,
  outline
qualifiers: big, little, small, tiny, large, giant, huge, tall, long, short, round, fat, old,
  old fashioned, vintage, new, cute, happy, sad, angry, scary, smiling, pretty, baby, toy, cartoon,
  wooden, metal, red, green, blue, yellow, black, white, brown, pink, grey, gray, golden, striped,
  spotted, open, closed, empty, full, lit, burning, flying, sitting, standing, running, jumping,
  sleeping, swimming, hanging, very, one, two, three, 2, 3, my, your, human, single, simple
links: of, with, on, in, for, at, from, under, wearing, holding
breaks: or, and, not, no, nor, but, isn't, never, without, that, what, it
others: hot dog, corn dog, prairie dog, sea lion, sea cow, sea cucumber, sea urchin, ant lion,
  guinea fowl, computer mouse, fire hydrant, fire escape, fire station, gum tree, shoe tree,
  family tree, clothes horse, saw horse, pommel horse, ear ring, earring, key ring, boxing ring,
  onion ring, eye ball, pine apple, adam's apple, crab apple, baseball bat, cricket bat,
  finger nail, toe nail, tea bag, sleeping bag, bean bag, punching bag, air bag, post box, mail box,
  phone box, juke box, sand box, tool box, flower bed, river bed, sea bed, green house, light house,
  belly button, tummy button, seat belt, conveyor belt, egg shell, turtle shell, snail shell,
  cat fish, shell fish, silver fish, pan cake, fish finger, rain bow, clothes pin, bowling pin,
  drawing pin, car boot, bath plug, spark plug, drain pipe, bag pipe, oil drum, ear drum, water bed,
  snow ball, time table, periodic table, stop watch, ceiling fan, electric fan, spring onion,
  coil spring, swimming trunks, elephant trunk, blow torch, door bell, blue bell, dumb bell,
  super bowl, toilet bowl, fish bowl, number plate, licence plate, license plate, movie star,
  pop star, rock star, tin can, stalactite

categories:
  animal: an animal
  food: something to eat
  plant: something that grows
  body: a part of the body
  clothing: something you wear
  vehicle: a way to get about
  building: something that was built
  nature: something in nature
  sky: something in the sky
  home: something in the home
  kitchen: something in the kitchen
  tool: something to work with
  play: something for play or sport
  music: something to do with music
  person: a person
  tale: something from a story
  shape: a shape
  place: a place on the map
  device: a machine or a gadget
  street: something in the street
  weapon: something to do with fighting
  container: something that holds things
  thing: an object

kinds:
  animal: animal, creature
  food: food
  plant: plant
  body: body part
  clothes: clothing, clothes
  vehicle: vehicle, transport
  building: building
  tool: tool
  toy: toy
  instrument: instrument, musical instrument
  person: person, man, woman, girl, boy
  shape: shape
  place: map, land
  device: machine, device
  arms: weapon
  insect: bug, insect
  fruit: fruit
  berry: berry
  vegetable: vegetable
  nut: nut
  furniture: furniture
  jewellery: jewellery, jewelry
  planet: planet
  truck: truck, lorry, van
  light: light

relatives:
  wolf: wolf, coyote
  tiger: tiger, leopard, cheetah, panther, puma, lynx
  zebra: zebra
  moose: moose, antelope, gazelle
  otter: otter, badger, raccoon, guinea pig
  goose: goose, turkey
  pigeon: pigeon, dove, heron, vulture
  fly: fly, wasp, beetle, hornet
  slug: slug, eel
  peach: peach, plum, apricot, mango
  potato: potato, garlic, cauliflower, cucumber, radish
  biscuit: biscuit, cookie, pie, bagel
  rose: rose, poppy, lily
  bush: bush, hedge
  sword: sword, spear, bow and arrow
  axe: axe, spanner, wrench, drill, screw
  knife: knife
  glass: glass, vase, jar
  pen: pen, marker
  skirt: skirt, jumper, sweater, coat, jacket
  queen: queen, prince, princess
  fairy: fairy, wizard, alien, vampire
  pawn: pawn, chess piece
  cello: cello, banjo, double bass
  trombone: trombone, clarinet, tuba
  sea: sea, ocean, lake, pond, water

names:
  accordion: squeezebox, concertina, melodeon
  acorn: oak nut, oak seed
  africa: African continent, map of Africa
  alarm: siren, alarm light, warning light, emergency light, police light, police siren,
    flashing light, beacon, fire alarm, burglar alarm, alarm bell
  alarm-clock: alarm, bedside clock
  ambulance: ambulance van, ambulance car
  anchor: boat anchor, ship's anchor, ship anchor
  angel: cherub, guardian angel
  ant: worker ant, emmet
  antenna: aerial, TV aerial, TV antenna, television aerial, television antenna, radio antenna,
    radio mast
  apple: eating apple
  apron: pinny, pinafore, kitchen apron
  aquarium: fish tank, fishbowl, goldfish bowl, tank
  arm: forearm, arm and hand
  arrow: archery arrow
  astronaut: spaceman, spacewoman, cosmonaut, space explorer
  aubergine: brinjal
  australia: Oz, map of Australia, Down Under
  baby: infant, newborn, toddler, babe, bub, baby boy, baby girl
  baby-bottle: feeding bottle, milk bottle, baby's bottle, nursing bottle, bottle
  backpack: rucksack, knapsack, school bag, book bag, satchel, daypack, haversack
  bag: handbag, shopping bag, tote, tote bag, purse, carrier bag, paper bag, gift bag
  bald-head: bald, bald man, baldy, baldness, bald guy, bald person, bald patch, baldie
  ball: football, soccer ball, footy
  ballerina: ballet dancer, dancer, ballet
  balloon: party balloon, helium balloon
  banana: nana, plantain
  barrel: cask, keg, wine barrel, beer barrel
  basket: picnic basket, hamper, shopping basket, fruit basket, bread basket
  basketball-hoop: hoop, basketball net, basketball basket, basketball goal, basket,
    basketball ring, basketball
  bat-the-animal: vampire bat, fruit bat
  bath: tub, bubble bath
  beak: bill, bird beak, bird's beak
  bear: grizzly, grizzly bear, brown bear, bear cub, polar bear
  beard: bearded man, goatee, facial hair, man with a beard
  bed: single bed, double bed
  bee: bumblebee, honeybee
  beehive: hive, bee's nest, bee nest, skep, bee house
  bell: church bell, handbell, jingle bell, school bell, cowbell
  belt: belt buckle, waist belt
  bench: park bench, garden bench, garden seat, pew
  big-wheel: observation wheel, London Eye, fairground wheel
  bike: cycle, pushbike, mountain bike, racing bike
  bin: dustbin, rubbish bin, garbage can, garbage bin, trash bin, wastebasket, waste bin,
    wastepaper basket, litter bin, wheelie bin, trash, garbage, rubbish
  binoculars: field glasses, binos, opera glasses
  bird: birdie, songbird, sparrow, robin, chick, finch, canary, blackbird
  birdhouse: bird box, nest box, nesting box
  bishop-fou-the-chess-piece: chess bishop, fou
  boat: ship, rowing boat, rowboat, dinghy, skiff, fishing boat, sailboat, sailing boat
  bone: dog bone
  book: storybook, novel, textbook
  boot: welly, wellie, wellington, wellington boot, gumboot, rain boot
  bottle: wine bottle, beer bottle, water bottle
  bow-tie: dickie bow, dicky bow, bow
  bowl: dish, basin, soup bowl, cereal bowl
  box: cardboard box, carton, crate
  bracelet: bangle, wristband, charm bracelet
  brain: human brain
  brawl: fight, fighting, fistfight, punch-up, scuffle, scrap, people fighting, boxing, punching
  bread: loaf, loaf of bread, bread loaf, bread roll, baguette
  brick: building brick, house brick, Lego, Lego brick, building block
  bridge: suspension bridge, Golden Gate, Golden Gate Bridge, footbridge
  broccoli: calabrese
  broom: broomstick, besom, sweeping brush, brush
  bucket: pail
  bull: ox, steer, bullock, buffalo
  bunk-bed: bunk, bunks, double-decker bed, loft bed
  bus: coach, school bus, omnibus, minibus
  bus-stop: bus shelter, bus station, bus stop sign
  button: shirt button, coat button
  cable-car: gondola, ski lift, cableway, aerial tram, aerial tramway, gondola lift, ropeway
  cactus: saguaro, cactus plant
  cake: birthday cake, gateau, wedding cake
  calculator: pocket calculator
  camera: photo camera
  campfire: bonfire, fire, log fire, wood fire
  candle: candlestick, taper, candlelight
  candyfloss: fairy floss, spun sugar
  cannon: field gun, artillery, canon
  canoe: kayak, canoeing, canoeist, kayaking, dugout
  car: automobile, auto, motorcar, sedan, saloon
  caravan: camper van, trailer, travel trailer, motorhome, RV, mobile home, camping trailer
  carriage: coach, stagecoach, horse carriage, horse-drawn carriage, horse and carriage, wagon
  castle: fortress, fort, palace, citadel, stronghold
  cat: kitty, kitten, pussy, pussycat, puss, kitty cat, moggy, tomcat, tabby
  catalogue: brochure, magazine, mail-order catalogue
  caterpillar: larva, grub, inchworm
  cave: cavern, grotto, cave entrance, cave mouth, bear cave
  centipede: millipede
  chain: chain links
  chair: seat, armchair, dining chair
  chandelier: candelabra, candelabrum
  cheese: cheddar, Swiss cheese, cheese wedge, Emmental
  cheese-grater: box grater, shredder
  chessboard: chess, checkerboard, chequerboard, draughtboard, chess set, chess game
  christmas-tree: Xmas tree, fir tree, fir
  church: chapel, cathedral
  church-candle: altar candle, candle, Easter candle, paschal candle, votive candle
  circle: round, ring
  clock: wall clock, clock face
  clothes-peg: peg, laundry peg, washing peg, clothes clip
  cloud: raincloud, cumulus
  clown: jester
  coat-hanger: clothes hanger
  comb: hair comb
  comet: shooting star, meteor, meteorite, falling star, asteroid
  computer: PC, desktop, laptop, desktop computer, Mac
  conductor: maestro, orchestra conductor, music conductor, bandleader, conducting
  corn-on-the-cob: corncob, sweetcorn, maize, ear of corn, cob, mealie
  cow: cattle, moo cow, moo-moo, calf, heifer
  crane-on-a-building-site: tower crane, construction crane, building crane
  crocodile: croc, alligator, gator, caiman
  croissant: crescent roll
  crossroads: junction, crossing, road junction, crossway, four-way stop
  crow: raven, rook, blackbird, jackdaw
  crown: tiara, coronet, diadem, king's crown
  cuckoo-clock: cuckoo
  cup: mug, teacup, coffee cup, cuppa, cup and saucer
  cupcake: muffin, fairy cake
  dachshund: sausage dog, wiener dog, weiner dog, doxie
  dagger: knife, dirk, stiletto
  daisy: marguerite, camomile, chamomile, oxeye daisy
  dandelion: dandelion clock, blowball, puffball
  deckchair: sun lounger, lounger, sunbed, lawn chair, lounge chair, sun chair
  devil: demon, Satan, Lucifer, imp
  diamond: gem, jewel, gemstone, precious stone
  digger: JCB, backhoe, steam shovel, mechanical digger
  dinosaur: dino, brontosaurus, diplodocus, brachiosaurus, sauropod, apatosaurus
  diver: scuba diver, frogman, scuba diving, diving, scuba
  dog: doggy, doggie, puppy, pup, pooch, hound, puppy dog, doggo, woof-woof, beagle, labrador
  doll: dolly, rag doll, baby doll, Barbie
  dolphin: porpoise
  domino: domino tile, domino piece
  donkey: ass, mule, burro, jackass
  door: doorway, front door
  doughnut: ring doughnut
  dragon: wyvern, fire breathing dragon
  dragonfly: damselfly
  drawbridge: castle bridge
  drawer: chest of drawers, dresser
  dress: frock, gown, sundress
  dromedary: camel
  drop: droplet, raindrop, water drop, teardrop, drip, tear, water droplet
  drum: snare, snare drum, tom-tom, drum kit
  duck: duckling, ducky, duckie, rubber duck, mallard, drake
  dumbbell: weight, barbell, hand weight
  dummy-for-a-baby: soother, binky, paci, baby dummy, comforter
  dustpan: dustpan and brush, dustpan and broom
  eagle: bald eagle, hawk, falcon
  ear: earlobe, lughole
  egg: chicken egg, hen's egg, Easter egg
  eiffel-tower: Eiffel, Tour Eiffel
  elastic-band: elastic, hair tie, hair elastic
  elephant: jumbo
  envelope: letter, mail
  escalator: moving stairs, moving staircase
  eye: eyeball
  eyebrow: brow
  eyelash: lash
  face: head, smiley, smiley face
  fan-held-in-the-hand: hand fan, folding fan, paper fan
  feather: quill, plume, bird feather
  fence: picket fence, railing, paling, garden fence
  finger: index finger, forefinger, pointer finger, pointer
  fire: flame, blaze
  fire-engine: fire lorry, fire brigade, ladder truck
  fire-extinguisher: extinguisher
  firefly: glow-worm, lightning bug
  fireplace: hearth, mantelpiece, fireside, open fire
  fish: fishy, fishie, goldfish
  fishing-rod: fishing pole, rod, fishing, fishing line
  flag: banner, pennant, flagpole
  flip-flop: thong, sandal, jandal, slops
  flower: blossom, bloom, daisy
  flowerpot: plant pot, pot, potted plant, planter, pot plant, houseplant
  flute: recorder, piccolo, fife, tin whistle, penny whistle
  flying-saucer: spaceship, alien spaceship, alien ship, spacecraft, saucer
  footprint: footstep, footmark
  forest: wood, woods, woodland, trees, pine trees, fir trees
  forklift: forklift truck, lift truck
  fountain: water fountain, water feature
  four-leaf-clover: clover, shamrock, four-leaved clover, cloverleaf, 4 leaf clover
  fox: vixen, foxy, fox cub
  fried-egg: sunny side up, egg sunny side up
  frog: toad, froggy, froggie, bullfrog
  gallows: gibbet, hangman, noose, scaffold
  garden-hose: hosepipe, water hose
  ghost: spook, phantom, spirit, spectre, specter, ghoul, ghostie
  glasses: spectacles, specs, eyeglasses, sunglasses
  globe: Earth, world, planet Earth, world globe
  glove: mitten, mitt, gauntlet
  goal: football goal, soccer goal, goalposts, goal net, net, football net, soccer net
  goat: billy goat, nanny goat, kid, billy
  gorilla: ape, King Kong, silverback
  grape: bunch of grapes
  grass: lawn, turf, meadow
  grasshopper: cricket, locust
  greenhouse: glasshouse, hothouse, conservatory
  guitar: ukulele
  hair: hairstyle, hairdo, wig, haircut
  hairdryer: dryer, drier, hairdrier
  hamburger: burger, cheeseburger, beefburger, Big Mac
  hammer: mallet, sledgehammer
  hamster: hamster wheel, gerbil
  hand: palm
  harmonica: mouth organ, blues harp, mouth harp
  harp: lyre
  hat: fedora, trilby, cowboy hat, sun hat, top hat, cap
  headphones: headset, earphones
  heart: love heart, love
  hedgehog: porcupine, hedgie
  helicopter: chopper, copter, heli, whirlybird
  helmet: crash helmet, motorbike helmet, motorcycle helmet, bike helmet
  hen: chook, fowl
  high-heel: heel, stiletto, high-heeled shoe, pump, stiletto heel, court shoe, high heel shoe
  hinge: door hinge
  hook: fish hook, fishing hook
  hopscotch: hopscotch grid, hopscotch squares
  horse: pony, horsey, horsie, stallion, mare, foal, gee-gee, steed
  hot-air-balloon: air balloon, balloon
  hot-dog: frankfurter, sausage in a bun, wiener
  hourglass: egg timer, sand timer, sandglass, timer, sand clock
  house: home, cottage, hut, bungalow
  ice-cream: ice cream cone, cone, cornet, gelato, ice
  ice-skate: skate, figure skate, ice skating, skating boot
  iceberg: berg
  igloo: snow house, ice house
  intestine: gut, bowel, colon
  iron-for-clothes: clothes iron, steam iron, flatiron, ironing
  island: isle, desert island, islet
  italy: map of Italy
  jellyfish: jelly, sea jelly, medusa
  jigsaw-piece: jigsaw, puzzle, jigsaw puzzle, jigsaw puzzle piece
  jug: pitcher, ewer, carafe, water jug, milk jug
  juggler: juggling, juggle
  juicer: squeezer, lemon squeezer, citrus press, orange squeezer, juice press, reamer, juice
    squeezer, orange juicer
  kangaroo: roo, wallaby, joey
  kennel: dog kennel
  kettle: tea kettle
  key: door key, house key
  king: monarch, emperor
  knight: crusader, paladin
  koala: koala bear
  ladder: stepladder
  ladle: soup ladle, dipper, soup spoon, scoop
  ladybird: lady beetle
  lamp: table lamp, light, desk lamp, floor lamp, bedside lamp
  lampshade: shade, light shade
  lantern: oil lamp, storm lamp, hurricane lamp
  lasso: lariat, lassoo
  lawnmower: mower, grass cutter, mowing the lawn
  leaf: tree leaf
  lemon: lime
  lid: pot lid, pan lid, cover, saucepan lid
  lifebuoy: life ring, lifebelt, lifesaver, rubber ring, buoy, swim ring, life preserver ring
  light-bulb: bulb, light globe
  lightning: lightning bolt, thunderbolt, bolt, flash, lightning strike
  lion: lioness
  lizard: gecko, salamander, iguana, newt
  llama: alpaca, lama
  lobster: crayfish, crawfish, crawdad
  locomotive: train, steam train, steam engine, engine, loco, train engine, choo-choo
  lollipop: lolly, sucker, lollypop
  loudspeaker: subwoofer, amp, amplifier
  magic-wand: wand, fairy wand
  magnet: horseshoe magnet
  magnifying-glass: magnifier, hand lens, loupe, magnifying lens
  mammoth: woolly mammoth, mastodon
  mandarin: tangerine, clementine, satsuma, orange, mandarine, mandarin orange
  meatball: rissole
  medal: medallion, gold medal
  mermaid: siren, Ariel
  merry-go-round: roundabout, carrousel
  microphone: mic, mike
  mirror: looking glass, hand mirror
  monkey: ape, chimp, chimpanzee
  monster: beast, creature, cyclops, ogre
  moon: crescent, crescent moon, half moon
  mosquito: mozzie, gnat, midge, skeeter, mossie
  motorbike: bike, moped, dirt bike
  mountain: mountain range, peak, mount, Alps, mountain peak, mount everest
  mouse: mousie, mousey
  moustache: tache, tash, stache, mustachio
  mouth: lips, smile, grin, gob
  mushroom: toadstool, fungus, fly agaric, shroom
  mussel: clam
  mustard: mustard bottle
  nail-for-a-hammer: tack
  necklace: pendant, beads, pearls, chain, locket
  needle: sewing needle, needle and thread
  nest: bird's nest, bird nest, eggs in a nest
  nose: conk, schnoz, hooter
  oar: paddle, scull, canoe paddle
  octopus: squid, kraken
  onion: shallot
  ostrich: emu
  owl: barn owl, owlet
  padlock: lock
  paint-palette: artist's palette, painter's palette, artist palette, art palette, colour palette,
    color palette, paint pallet
  paintbrush: brush
  painting: picture, artwork, canvas, framed picture, picture frame, landscape painting
  palm-tree: palm, coconut tree, coconut palm
  pan: skillet, frypan, saucepan
  pancake: crêpe, flapjack, hotcake, pancake stack, pikelet
  panda: panda bear, giant panda
  paper-boat: origami boat, paper ship
  paper-clip: clip
  paper-plane: paper aeroplane, paper dart, origami plane
  parachute: parachutist, skydiver, chute, skydiving, paratrooper, parachuting
  parcel: box, cardboard box, packet, delivery
  parrot: macaw, cockatoo, parakeet, budgie, Polly
  pea-pod: peas, pod, peas in a pod
  peacock: peafowl, peahen
  peanut: monkey nut, groundnut
  pencil: crayon, lead pencil
  penguin: emperor penguin
  percolator: coffee pot, moka pot, coffee maker, moka, espresso maker, espresso pot,
    stovetop espresso
  pharaoh: Tutankhamun, King Tut, Egyptian king, Tutankhamen
  phone: landline, mobile, mobile phone, cell phone, smartphone
  piano: keyboard, piano keys, grand piano, piano keyboard
  pig: piggy, piglet, hog, swine, sow, piggie
  piggy-bank: money box, money pig, coin bank
  pillow: cushion
  pine-cone: fir cone, cone
  pineapple: ananas
  pipe: tobacco pipe, smoking pipe
  pirate: buccaneer, pirate captain
  pistol: handgun, revolver
  pizza: pizza slice
  plait: pigtail, French braid
  plane: aeroplane, jet, aircraft, airliner, jumbo jet, jet plane
  plate: dish, dinner plate, place setting
  pliers: pincers, nippers, wire cutters, tongs
  plug-electric: power plug, electric plug
  pram: stroller, pushchair, buggy, baby buggy, perambulator
  prawn: scampi, king prawn
  present: gift box
  puddle: pool of water, rain puddle
  pumpkin: squash, jack-o'-lantern, gourd
  puppet: marionette, string puppet
  puree: mash, mashed potato, mush, baby food
  rabbit: bunny, hare, bunny rabbit, Easter bunny
  racket: racquet, tennis racket, tennis racquet, tennis bat
  radio: wireless, transistor, boombox, radio set, stereo
  raft: log raft
  rail: railway, railroad, track, train track, railway track, railroad track, railway line,
    train line
  rain: raincloud, raining, rainfall, shower, downpour, rainy, raindrops, rainstorm
  rainbow: rainbow and clouds
  rake: garden rake, leaf rake
  raspberry: blackberry
  rat: sewer rat
  ribs: ribcage
  rifle: gun, shotgun, musket
  ring: diamond ring, wedding ring, engagement ring
  river: stream, creek, brook
  road: street, highway, motorway, freeway, lane, roadway
  robot: android, bot, droid
  rocket: rocket ship, spaceship, space rocket, spacecraft, missile, space shuttle
  rocking-horse: hobby horse, wooden horse
  roller-coaster: big dipper, coaster
  roller-skate: skate, rollerblade, roller boot, roller skating, inline skate
  rolling-pin: dough roller, pastry roller
  roof: rooftop, house roof
  rooster: cock, cockerel, chicken
  roundabout-on-a-road: rotary, traffic roundabout
  ruler-for-measuring: rule, yardstick, measuring stick
  safety-pin: nappy pin, diaper pin, pin
  sailboat: sailing boat, yacht, sailing ship, sail ship, dinghy
  salt: salt shaker, salt cellar, salt pot
  sandwich: sarnie, butty, toastie, sanger, cheese sandwich
  satellite: sputnik, space station, space probe
  saturn: ringed planet, planet with rings, planet Saturn
  sausage: banger, bratwurst, wiener, frankfurter, salami, snag
  saw: handsaw, hacksaw, wood saw
  saxophone: sax
  scales: balance, weighing scales, balance scales
  scarf: muffler, shawl
  sceptre: staff, mace, royal staff
  scissors: shears
  scooter: kick scooter, push scooter
  scythe: sickle
  seagull: gull
  seal-the-animal: sea lion
  sewer: drain, manhole, sewage, sewer pipe, storm drain, sewerage
  shark: great white, great white shark
  sheep: lamb, ewe, ram, baa-lamb
  shelf: bookshelf, shelving, bookcase
  shell: scallop, clam, cockle, scallop shell, clamshell
  shield: coat of arms, buckler, knight's shield
  shoe: trainer, sneaker, running shoe, tennis shoe, plimsoll, runner
  shopping-trolley: trolley, cart, supermarket trolley, grocery cart
  shower: shower head, having a shower
  shutter: window shutter
  signpost: sign, road sign, street sign, direction sign, fingerpost, guidepost
  skateboard: longboard, skateboarding
  skeleton: bones, skelly
  ski: skiing, skis and poles
  skipping-rope: skipping, jumping rope, skip rope, rope skipping
  skull: cranium, death's head, skeleton head
  skyscraper: tower block, high-rise, tall building, office block, Empire State Building,
    office building
  sledge: sleigh, toboggan, luge
  slide: playground slide, chute, slippery dip
  slipper: house shoe
  snake: serpent, cobra, viper, python, adder, boa, rattlesnake
  snorkel: snorkel mask, mask and snorkel, diving mask, snorkelling, snorkeling, scuba mask, snorkel
    and mask
  snow: snowing, snowfall, snow cloud, snowstorm, blizzard, snowy, snowflakes
  snowflake: flake, snow crystal, ice crystal
  snowman: Frosty, Olaf
  soap: soap bar
  sock: stocking
  sofa: settee, loveseat, divan, lounge
  spade: trowel
  spaghetti: pasta, noodles, spag bol
  sphinx: sphynx
  spider: tarantula, incy wincy, incy wincy spider
  spider-s-web: cobweb, web
  spinning-top: top, spinner, dreidel, whirligig
  sponge: bath sponge
  spoon: teaspoon, tablespoon
  spring-water: water spring, source, spring water, water source
  springboard: diving platform, high dive
  square: box, rectangle
  squirrel: chipmunk
  stag: deer, reindeer, buck, elk, hart
  stairs: staircase, steps, stairway
  stalagmite: dripstone
  starfish: sea star
  statue: sculpture, monument
  statue-of-liberty: Lady Liberty, Liberty, Liberty statue
  steering-wheel: wheel, driving wheel
  stool: bar stool, footstool
  street-lamp: lamppost, lamp standard, light pole
  submarine: sub, U-boat
  sugar: sugar cube, sugar lump
  suitcase: case, luggage, briefcase, baggage, valise, travel bag
  sun: sunshine, sunny
  sundial: sun clock
  surfboard: surfing, surf
  swan: cygnet
  sweet: sweetie, toffee, bonbon, lolly, wrapped candy, hard candy
  swimming-pool: pool, swimming bath
  swing: swing set
  swordfish: marlin, sailfish
  t-shirt: shirt, tee, tee shirt, top
  table: desk, dining table
  tablet: iPad, tablet computer
  tadpole: polliwog, pollywog, baby frog
  tambourine: timbrel
  tap: spigot, water tap
  target: bullseye, dartboard, archery target
  teapot: pot of tea
  teddy-bear: teddy, bear, stuffed bear, toy bear, ted, cuddly toy
  telescope: spyglass
  television: TV, telly, television set, TV set, tele, the box
  tent: teepee, tepee, tipi
  test-tube: vial, phial, tube
  tie-to-wear: cravat, shirt and tie
  tobacco: tobacco leaf, cigarette
  toe: big toe, tootsies
  toilet: loo, lavatory, WC, potty, bog, john, toilet bowl, lav, dunny
  tongue: sticking tongue out
  tomato: tomatoe
  tooth: molar, toothy peg
  top-hat: topper, magician's hat, stovepipe hat, magic hat
  torch: electric torch
  tornado: twister, whirlwind, cyclone, hurricane, typhoon
  tower: turret, watchtower, castle tower, keep
  traffic-light: stoplight, traffic signal, lights
  train: steam train, choo-choo, locomotive, choo-choo train, steam engine
  tram: trolley, trolley car, tramcar, tramway, light rail
  trampoline: trampolining
  treasure-chest: chest, treasure, treasure box, pirate chest, trunk
  treble-clef: clef, G clef, music clef
  tree: oak, oak tree, apple tree, palm tree
  tree-house: tree fort, tree hut
  treetop: canopy, crown, tree crown, top of a tree, tree canopy, foliage
  trophy: cup, award, prize, world cup
  trumpet: bugle, cornet, horn
  trunk: tree trunk, log, tree stump, stump
  tunnel: underpass, road tunnel
  turtle: tortoise, terrapin
  umbrella: brolly, parasol, bumbershoot
  unicycle: monocycle, one wheel bike
  valley: vale, glen, dale, canyon, gorge
  veranda: verandah, deck, terrace, patio
  violin: fiddle, viola
  volcano: volcanic eruption, eruption
  waffle: potato waffle
  walking-stick: stick, walking cane, crook, staff
  wall: brick wall, brickwork
  wardrobe: cupboard, armoire, cabinet
  washing-line: laundry line, washing, laundry
  washing-machine: washer, laundry machine, clothes washer
  watch: wristwatch
  waterfall: cascade, falls, cataract
  watering-can: watering pot, water can, sprinkling can
  watermelon: melon, watermelon slice
  wave: ocean wave, sea wave, tsunami, breaker, surf, tidal wave
  well-for-water: wishing well, water well
  whale: blue whale, humpback, sperm whale
  wheel: cartwheel, wagon wheel, tyre, tire, bike wheel, bicycle wheel, car wheel
  wheelbarrow: barrow
  whisk: egg beater, beater, egg whisk
  wind-turbine: turbine, windmill, wind generator
  windmill: mill
  window: windowpane, window frame
  wire-fence: barbed wire, barbed wire fence, chain-link fence, wire mesh, chicken wire,
    wire netting
  witch: sorceress, hag
  worm: earthworm, maggot
  xylophone: glockenspiel, marimba
  zebra-crossing: pedestrian crossing, crossing
  zip: zip fastener
