# Model-labelled. The motifs that a twist may deal, by their ids.
format: 1

# Known by a simple silhouette, so that it can be pushed out of one heap.
solid: acorn, apple, arrow, aubergine, balloon, banana, bell, bird, boat, bone, boomerang, boot,
  bottle, bow-tie, bowl, broccoli, butterfly, cactus, candle, car, carrot, castle, cat, cherry,
  christmas-tree, church, cloud, croissant, crown, cup, dagger, diamond, doughnut, dress, drop,
  duck, dumbbell, egg, eiffel-tower, fire, fish, flag, flower, flying-saucer, foot, footprint,
  four-leaf-clover, funnel, ghost, glove, guitar, hammer, hand, hat, heart, horseshoe,
  hot-air-balloon, hourglass, house, ice-cream, jigsaw-piece, jug, key, kite, lamp, leaf, leg,
  lemon, light-bulb, lightning, lollipop, magnet, moon, mountain, mouse, moustache, mushroom, oar,
  pan, peanut, pear, pencil, pineapple, pipe, pistol, plane, pyramid, rabbit, rocket, rolling-pin,
  sailboat, sausage, saw, shield, shoe, snail, snake, snowman, sock, spade, spoon, square, stairs,
  star, starfish, sun, sweet, t-shirt, tadpole, teapot, tent, tie-to-wear, tooth, top-hat, tornado,
  tree, triangle, trophy, tulip, turtle, umbrella, volcano, whale, worm

# Its best-known view is the same on the left and the right.
symmetrical: acorn, alarm-clock, anchor, angel, ant, apple, apron, astronaut, baby-bottle, backpack,
  ballerina, balloon, barrel, basket, basketball-hoop, bat-the-animal, bear, beard, bee, beehive,
  bell, bench, big-wheel, bin, binoculars, birdhouse, bone, book, bottle, bow-tie, bowl, bridge,
  broccoli, broom, bucket, bull, butterfly, button, cactus, cake, camera, campfire, candle, carrot,
  castle, cat, chandelier, cherry, christmas-tree, church, clown, coat-hanger, crab, crossroads,
  crown, cuckoo-clock, cupcake, dagger, daisy, devil, diamond, doll, doughnut, dragonfly, dress,
  drop, drum, dumbbell, eagle, eiffel-tower, envelope, eye, face, fan-held-in-the-hand, fence,
  fireplace, flower, flowerpot, flying-saucer, fork, fountain, four-leaf-clover, fox, frog, funnel,
  ghost, glasses, goal, guitar, hamburger, hammock, hat, headphones, heart, horseshoe,
  hot-air-balloon, hourglass, house, ice-cream, igloo, jellyfish, kennel, king, koala, ladder,
  ladybird, lamp, lantern, leaf, lifebuoy, light-bulb, lighthouse, lion, lobster, lollipop, magnet,
  medal, merry-go-round, microphone, monkey, monster, moustache, mouth, mushroom, necklace, nest,
  octopus, onion, owl, padlock, palm-tree, panda, paper-boat, parachute, peacock, pear, pencil,
  penguin, pharaoh, pig, pineapple, plane, pliers, present, pretzel, pumpkin, pyramid, rabbit, racket,
  rainbow, rake, ring, robot, rocket, sandcastle, satellite, scales, scarecrow, scissors, shell,
  shield, skeleton, skull, snowflake, snowman, sofa, spade, spider, spider-s-web, spinning-top, stag,
  star, starfish, steering-wheel, stool, strawberry, suitcase, sun, sunflower, sweet, swing, t-shirt,
  table, target, teddy-bear, television, tent, tie-to-wear, tooth, top-hat, totem, tower,
  traffic-light, trampoline, tree, trophy, tulip, tunnel, turtle, violin, volcano, wardrobe,
  well-for-water, windmill, window

# A mash-up is a creature and a thing. Each has a drawing, suits children, and has one feature that
# survives being joined to something else: a trunk, a shell, two wheels.
creatures: bat-the-animal, bee, butterfly, cat, caterpillar, crab, crocodile, dinosaur, dog, dragon,
  dromedary, duck, elephant, fish, flamingo, frog, ghost, giraffe, hedgehog, hen, jellyfish, lion,
  mermaid, mouse, octopus, owl, peacock, penguin, pig, rabbit, robot, seahorse, shark, snail, snake,
  snowman, spider, stag, swan, turtle, unicorn, whale

things: anchor, balloon, banana, bike, boot, bus, cactus, cake, candle, car, carrot, castle, chair,
  clock, crown, cup, flower, fork, guitar, hammer, helicopter, house, ice-cream, key, kite, ladder,
  lamp, light-bulb, lighthouse, mushroom, palm-tree, parachute, pineapple, plane, rocket, sailboat,
  scissors, skateboard, teapot, television, tent, top-hat, train, umbrella, volcano, windmill
