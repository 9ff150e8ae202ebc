# What each built-in motif is, for hints. These lists of ids are model-written.
#
# categories  Each motif is in exactly one.
# kinds       A broader word, and the motifs that it covers. The word is a motif's, or is under
#             `kinds` in each language's file. A category's name may be there too.
# relatives   Things that are much alike: motifs, and the `relatives` of each language's file.

format: 1

categories:
  animal: ant, bat-the-animal, bear, beaver, bee, bird, bull, butterfly, cat, caterpillar,
    centipede, chameleon, cow, crab, crocodile, crow, dachshund, dinosaur, dog, dolphin, donkey,
    dragonfly, dromedary, duck, eagle, elephant, firefly, fish, flamingo, fox, frog, giraffe, goat,
    gorilla, grasshopper, hamster, hedgehog, hen, hippopotamus, horse, hummingbird, jellyfish,
    kangaroo, koala, ladybird, lion, lizard, llama, lobster, mammoth, mole-the-animal, monkey,
    mosquito, mouse, mussel, octopus, ostrich, owl, panda, parrot, peacock, pelican, penguin, pig,
    prawn, rabbit, rat, rhinoceros, rooster, scorpion, seagull, seahorse, seal-the-animal, shark,
    sheep, sloth, snail, snake, spider, squirrel, stag, starfish, stork, swan, swordfish, tadpole,
    toucan, turtle, walrus, whale, woodpecker, worm
  food: apple, aubergine, banana, bread, broccoli, cake, candyfloss, carrot, cheese, cherry,
    coconut, corn-on-the-cob, croissant, cupcake, doughnut, egg, fried-egg, grape, hamburger,
    hot-dog, ice-cream, lemon, lollipop, mandarin, meatball, mustard, onion, pancake, pea-pod,
    peanut, pear, pineapple, pizza, pretzel, pumpkin, puree, raspberry, salt, sandwich, sausage,
    spaghetti, strawberry, sugar, sweet, tomato, waffle, watermelon
  plant: acorn, cactus, christmas-tree, daisy, dandelion, flower, four-leaf-clover, grass, leaf,
    mushroom, palm-tree, pine-cone, sunflower, tobacco, tree, treetop, trunk, tulip
  body: arm, bald-head, beak, beard, bone, brain, ear, eye, eyebrow, eyelash, face, finger, foot,
    hair, hand, intestine, leg, moustache, mouth, nose, plait, ribs, skeleton, skull, toe, tongue,
    tooth
  clothing: apron, belt, boot, bow-tie, bracelet, button, buttonhole, crown, dress, flip-flop,
    glasses, glove, hat, helmet, high-heel, medal, necklace, ring, scarf, shoe, slipper, sock,
    t-shirt, tie-to-wear, top-hat, turban, watch, zip
  vehicle: ambulance, bike, boat, bus, cable-car, canoe, car, caravan, carriage, fire-engine,
    helicopter, hot-air-balloon, locomotive, motorbike, plane, pram, raft, rocket, sailboat,
    scooter, sledge, submarine, tractor, train, tram, unicycle, wheelchair
  building: birdhouse, bridge, castle, church, drawbridge, eiffel-tower, fence, gallows, greenhouse,
    house, igloo, kennel, labyrinth, lighthouse, pyramid, rail, roof, sandcastle, skyscraper,
    snowman, sphinx, statue-of-liberty, tent, totem, tower, tree-house, tunnel, veranda, wall,
    well-for-water, windmill, wire-fence
  nature: beehive, campfire, cave, diamond, drop, feather, fire, footprint, forest, iceberg, icicle,
    island, mountain, nest, puddle, river, shell, snowflake, spider-s-web, spring-water, stalagmite,
    valley, volcano, waterfall, wave
  sky: cloud, comet, flying-saucer, lightning, moon, parachute, rain, rainbow, satellite, saturn,
    snow, star, sun, tornado
  home: alarm-clock, aquarium, bath, bed, bunk-bed, candle, chair, chandelier, clock, clothes-peg,
    coat-hanger, comb, cuckoo-clock, door, drawer, fireplace, lamp, lampshade, light-bulb, mirror,
    painting, pillow, plug-electric, shelf, shower, shutter, soap, sofa, sponge, stairs, stool,
    table, tap, toilet, toothbrush, wardrobe, washing-line, window
  kitchen: bowl, cheese-grater, cup, fork, funnel, jug, juicer, kettle, ladle, lid, nutcracker, pan,
    percolator, plate, rolling-pin, spoon, teapot, toaster, whisk
  tool: broom, dustpan, garden-hose, hammer, ladder, magnifying-glass, nail-for-a-hammer, needle,
    paint-palette, paintbrush, pencil, pliers, rake, ruler-for-measuring, saw, scissors,
    screwdriver, scythe, spade, stethoscope, test-tube, watering-can, wheelbarrow
  play: ball, balloon, basketball-hoop, big-wheel, bishop-fou-the-chess-piece, boomerang,
    chessboard, doll, domino, dumbbell, fishing-rod, goal, hopscotch, ice-skate, jigsaw-piece, kite,
    merry-go-round, oar, paper-boat, paper-plane, puppet, racket, rocking-horse, roller-coaster,
    roller-skate, see-saw, skateboard, ski, skipping-rope, slide, snorkel, spinning-top,
    springboard, surfboard, swimming-pool, swing, target, teddy-bear, trampoline, trophy, whistle,
    yo-yo
  music: accordion, bell, drum, flute, guitar, harmonica, harp, headphones, loudspeaker, microphone,
    piano, saxophone, tambourine, treble-clef, trumpet, violin, xylophone
  person: astronaut, baby, ballerina, clown, conductor, diver, juggler, king, knight, pharaoh,
    pirate
  tale: angel, devil, dragon, ghost, magic-wand, mermaid, monster, pinocchio, sceptre,
    treasure-chest, unicorn, witch
  shape: circle, heart, square, triangle
  place: africa, australia, italy
  device: alarm, antenna, binoculars, calculator, camera, compass, computer,
    crane-on-a-building-site, digger, escalator, forklift, hairdryer, iron-for-clothes, lawnmower,
    microscope, phone, radio, robot, scales, sewing-machine, tablet, telescope, television,
    thermometer, torch, washing-machine, wind-turbine
  street: bench, bus-stop, crossroads, fountain, road, roundabout-on-a-road, sewer, signpost,
    statue, street-lamp, traffic-light, zebra-crossing
  weapon: arrow, brawl, cannon, dagger, pistol, rifle, shield
  container: baby-bottle, backpack, bag, barrel, basket, bin, bottle, box, bucket, envelope,
    flowerpot, parcel, piggy-bank, shopping-trolley, suitcase
  thing: anchor, book, brick, catalogue, chain, church-candle, deckchair, dummy-for-a-baby,
    elastic-band, fan-held-in-the-hand, fire-extinguisher, flag, globe, hammock, hinge, hook,
    horseshoe, hourglass, key, lantern, lasso, lifebuoy, magnet, padlock, paper-clip, pipe, present,
    safety-pin, scarecrow, steering-wheel, sundial, umbrella, walking-stick, wheel

kinds:
  clothes: apron, bow-tie, dress, glove, hat, scarf, sock, t-shirt, tie-to-wear
  toy: ball, balloon, boomerang, doll, kite, puppet, rocking-horse, spinning-top, teddy-bear, yo-yo
  instrument: accordion, drum, flute, guitar, harmonica, harp, piano, saxophone, tambourine,
    trumpet, violin, xylophone
  arms: arrow, cannon, dagger, pistol, rifle
  insect: ant, bee, butterfly, caterpillar, centipede, dragonfly, firefly, grasshopper, ladybird,
    mosquito, scorpion, spider
  fruit: apple, banana, cherry, coconut, grape, lemon, mandarin, pear, pineapple, raspberry,
    strawberry, watermelon
  berry: grape, raspberry, strawberry
  vegetable: aubergine, broccoli, carrot, corn-on-the-cob, onion, pea-pod, pumpkin, tomato
  nut: acorn, coconut, peanut
  furniture: bed, bench, bunk-bed, chair, deckchair, drawer, shelf, sofa, stool, table, wardrobe
  jewellery: bracelet, necklace, ring
  planet: saturn
  truck: ambulance, fire-engine, forklift
  light: candle, chandelier, lamp, lantern, light-bulb, street-lamp, torch, traffic-light
  bird: crow, duck, eagle, flamingo, hen, hummingbird, ostrich, owl, parrot, peacock, pelican,
    penguin, rooster, seagull, stork, swan, toucan, woodpecker
  fish: seahorse, shark, swordfish
  flower: daisy, dandelion, sunflower, tulip
  tree: christmas-tree, palm-tree
  boat: canoe, paper-boat, raft, sailboat, submarine
  hat: helmet, top-hat, turban
  shoe: boot, flip-flop, high-heel, ice-skate, roller-skate, slipper
  clock: alarm-clock, cuckoo-clock, hourglass, sundial, watch
  bed: bunk-bed, hammock
  chair: deckchair, stool, wheelchair
  dog: dachshund
  monkey: gorilla
  lizard: chameleon
  bear: panda
  cake: cupcake, doughnut
  egg: fried-egg
  bridge: drawbridge
  fence: wire-fence
  tower: eiffel-tower, lighthouse
  statue: sphinx, statue-of-liberty
  bag: backpack, suitcase
  wheel: big-wheel
  plane: paper-plane
  castle: sandcastle
  lamp: chandelier, lantern, street-lamp, torch
  mountain: volcano
  shell: mussel
  sweet: candyfloss, lollipop
  stairs: escalator
  king: pharaoh
  drum: tambourine
  sandwich: hamburger, hot-dog
  bread: croissant, pretzel
  car: ambulance
  spoon: ladle
  horse: rocking-horse, unicorn
  hair: beard, moustache, plait
  leaf: four-leaf-clover
  tie-to-wear: bow-tie
  building: castle, church, greenhouse, igloo, lighthouse, pyramid, skyscraper, tower, windmill
  house: birdhouse, greenhouse, igloo, kennel, tree-house

relatives:
  - dog, dachshund, fox, wolf
  - cat, lion, tiger
  - horse, donkey, unicorn, zebra
  - cow, bull
  - goat, sheep, llama
  - dromedary, llama, giraffe
  - stag, moose, goat
  - mouse, rat, hamster, mole-the-animal
  - squirrel, beaver, hamster, rabbit, otter
  - bear, panda, koala, teddy-bear
  - monkey, gorilla, sloth
  - elephant, mammoth
  - hippopotamus, rhinoceros
  - lizard, chameleon, crocodile, dinosaur, dragon
  - frog, tadpole
  - snake, worm, slug
  - snail, slug
  - caterpillar, centipede, worm
  - whale, dolphin, shark, swordfish, fish
  - seal-the-animal, walrus, otter
  - crab, lobster, prawn, scorpion
  - octopus, jellyfish
  - shell, mussel
  - star, starfish
  - spider, scorpion
  - spider, spider-s-web
  - bee, beehive
  - ant, bee, mosquito, firefly, ladybird, dragonfly, butterfly, grasshopper, fly
  - duck, swan, goose
  - hen, rooster, peacock, goose
  - stork, flamingo, ostrich, pelican, pigeon
  - crow, eagle, owl, seagull, pigeon
  - parrot, toucan, woodpecker, hummingbird
  - apple, pear, cherry, tomato, peach
  - lemon, mandarin
  - strawberry, raspberry, grape
  - onion, carrot, broccoli, aubergine, pumpkin, potato
  - cake, cupcake, doughnut, pancake, waffle, biscuit
  - bread, croissant, pretzel
  - hamburger, sandwich, hot-dog
  - hot-dog, sausage
  - lollipop, sweet, candyfloss, ice-cream
  - salt, sugar
  - egg, fried-egg
  - flower, daisy, dandelion, sunflower, tulip, rose
  - tree, treetop, trunk, forest, bush
  - acorn, pine-cone
  - arm, hand, finger
  - hand, glove
  - leg, foot, toe, footprint
  - eye, eyebrow, eyelash
  - mouth, tongue, tooth
  - beard, moustache
  - face, bald-head
  - skull, skeleton, bone, ribs
  - hair, plait
  - dress, t-shirt, apron, skirt
  - shoe, boot, slipper, sock, flip-flop, high-heel
  - ice-skate, roller-skate, skateboard, scooter
  - ski, sledge, surfboard
  - ring, bracelet, necklace, diamond
  - button, buttonhole, zip
  - king, crown, sceptre, knight, queen
  - angel, devil, ghost, monster, witch, mermaid, fairy
  - clown, juggler
  - puppet, doll, pinocchio
  - bike, motorbike, scooter, unicycle
  - car, bus, caravan
  - train, tram, locomotive, rail
  - ambulance, fire-engine
  - tractor, digger, forklift, crane-on-a-building-site
  - plane, helicopter, rocket
  - rocket, flying-saucer, satellite, astronaut
  - balloon, hot-air-balloon, parachute
  - boat, canoe, raft, sailboat, oar, anchor
  - pram, shopping-trolley, wheelbarrow
  - castle, tower, church, drawbridge
  - pyramid, sphinx, pharaoh
  - pyramid, triangle
  - house, roof, veranda, tent
  - windmill, wind-turbine
  - fence, wall, wire-fence
  - wall, brick
  - door, window, shutter
  - cave, tunnel, stalagmite
  - stalagmite, icicle
  - ladder, stairs, escalator
  - road, crossroads, roundabout-on-a-road, zebra-crossing
  - bus, bus-stop
  - fountain, well-for-water, spring-water, waterfall
  - river, wave, puddle, waterfall, swimming-pool, drop, sea
  - mountain, valley, volcano, iceberg
  - fire, campfire, fireplace, candle
  - cloud, rain, snow, lightning, tornado
  - rain, drop
  - snow, snowflake, snowman
  - sun, moon, star, comet, saturn
  - africa, australia, italy
  - chair, stool, bench, sofa, deckchair
  - wardrobe, drawer, shelf
  - bed, pillow
  - bath, shower, tap, toilet
  - soap, sponge
  - lamp, lampshade, light-bulb
  - clock, watch
  - cup, jug, teapot, kettle, percolator, glass
  - bottle, baby-bottle, barrel, glass
  - bowl, plate, pan, lid
  - fork, spoon, ladle, whisk, knife
  - bucket, basket, bin, watering-can
  - box, parcel, present
  - bag, backpack, suitcase
  - key, padlock
  - broom, dustpan, rake
  - spade, rake, scythe
  - hammer, nail-for-a-hammer, screwdriver, pliers, saw, axe
  - needle, safety-pin, paper-clip, clothes-peg
  - pencil, paintbrush, pen
  - paintbrush, paint-palette, painting
  - book, catalogue
  - telescope, binoculars, microscope, magnifying-glass, glasses
  - computer, tablet, phone, television, calculator
  - radio, loudspeaker, headphones, microphone
  - guitar, violin, harp, cello
  - trumpet, saxophone, flute, trombone
  - piano, accordion, xylophone
  - swing, slide, see-saw
  - big-wheel, merry-go-round, roller-coaster
  - trophy, medal
  - chessboard, bishop-fou-the-chess-piece, pawn
  - dagger, arrow, shield, knight, sword
  - arrow, target
  - pistol, rifle, cannon
  - pipe, tobacco
  - hook, fishing-rod, anchor
  - diver, snorkel
  - circle, square, triangle
  - wheel, steering-wheel
  - magnet, horseshoe
  - trampoline, springboard
