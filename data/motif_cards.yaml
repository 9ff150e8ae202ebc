# The 75 cards of the rulebook's annex. Any text editor can change them; afterwards,
#   talking-stones cards check data/motif_cards.yaml
# points at any line that needs mending.
#
# number   The card's place on the sheet. Play goes by this.
# label    The numeral that the sheet shows, where it is misprinted. Motifs can have one too.
# origin   printed:  word for word from the annex (cards 1-12, 26-38 and 51-63).
#          invented: model-written for this game, because our copy of the annex lacks the card.
#                    If you own the real card, type it over ours and change this to "printed".
# motifs   Six of them, for the six sides of the die. Either just the word, or:
#            text   the word
#            hint   which meaning is meant, shown to the Stone Master only
#            also   another name that counts, such as the American one
#
# Indent with spaces, and put "quotes" around a motif that contains a colon or a # sign.

format: 1
name: Standard cards
cards:

  - number: 1
    origin: printed
    motifs:
      - bow tie
      - drop
      - rooster
      - microphone
      - tent
      - rail

  - number: 2
    origin: printed
    motifs:
      - jellyfish
      - scissors
      - helicopter
      - mosquito
      - tobacco
      - Italy

  - number: 3
    origin: printed
    motifs:
      - hourglass
      - ice cream
      - Africa
      - purée
      - flag
      - oar

  - number: 4
    origin: printed
    motifs:
      - text: clothes peg
        also: clothespin
      - bridge
      - lid
      - text: catalogue
        also: catalog
      - text: veranda
        also: porch
      - barrel

  - number: 5
    label: 6
    origin: printed
    motifs:
      - scarf
      - tower
      - text: ladybird
        also: ladybug
      - hair
      - stalagmite
      - gallows

  - number: 6
    origin: printed
    motifs:
      - lighthouse
      - beaver
      - carriage
      - bald head
      - ice skate
      - bed

  - number: 7
    origin: printed
    motifs:
      - elephant
      - locomotive
      - Australia
      - percolator
      - pharaoh
      - chair

  - number: 8
    origin: printed
    motifs:
      - skateboard
      - church
      - glasses
      - fish
      - suitcase
      - fence

  - number: 9
    origin: printed
    motifs:
      - backpack
      - kangaroo
      - magnifying glass
      - antenna
      - rifle
      - eyelash

  - number: 10
    origin: printed
    motifs:
      - hinge
      - teddy bear
      - arrow
      - hot-air balloon
      - conductor
      - text: bishop
        hint: fou, the chess piece

  - number: 11
    origin: printed
    motifs:
      - magic wand
      - skull
      - aquarium
      - giraffe
      - lightning
      - binoculars

  - number: 12
    origin: printed
    motifs:
      - hammock
      - test tube
      - dachshund
      - guitar
      - text: labyrinth
        also: maze
      - bread

  - number: 13
    origin: invented
    motifs:
      - anchor
      - windmill
      - toothbrush
      - volcano
      - saxophone
      - hedgehog

  - number: 14
    origin: invented
    motifs:
      - envelope
      - flamingo
      - wheelbarrow
      - pyramid
      - text: zip
        also: zipper
      - pineapple

  - number: 15
    label: 16
    origin: invented
    motifs:
      - seahorse
      - igloo
      - traffic light
      - text: coat hanger
        also: hanger
      - violin
      - waterfall

  - number: 16
    origin: invented
    motifs:
      - crocodile
      - parachute
      - light bulb
      - teapot
      - domino
      - text: moustache
        also: mustache

  - number: 17
    origin: invented
    motifs:
      - submarine
      - text: spider's web
        also: spiderweb
      - pretzel
      - peacock
      - screwdriver
      - sunflower

  - number: 18
    origin: invented
    motifs:
      - padlock
      - text: big wheel
        also: Ferris wheel
      - croissant
      - swan
      - telescope
      - footprint

  - number: 19
    origin: invented
    motifs:
      - watering can
      - piano
      - tornado
      - necklace
      - text: crane
        hint: on a building site
      - starfish

  - number: 20
    origin: invented
    motifs:
      - text: bat
        hint: the animal
      - text: see-saw
        also: teeter-totter
      - trumpet
      - paper clip
      - pumpkin
      - Saturn

  - number: 21
    origin: invented
    motifs:
      - mermaid
      - camera
      - text: well
        hint: for water
      - rolling pin
      - caterpillar
      - ski

  - number: 22
    origin: invented
    motifs:
      - ostrich
      - saw
      - fountain
      - text: doughnut
        also: donut
      - headphones
      - chessboard

  - number: 23
    origin: invented
    motifs:
      - thermometer
      - dolphin
      - text: caravan
        also: camper
      - acorn
      - top hat
      - rake

  - number: 24
    origin: invented
    motifs:
      - lobster
      - text: sledge
        also: sled
      - magnet
      - bunk bed
      - Statue of Liberty
      - peanut

  - number: 25
    origin: invented
    motifs:
      - dragon
      - text: pram
        also: baby carriage
      - hamburger
      - boomerang
      - stethoscope
      - icicle

  - number: 26
    origin: printed
    motifs:
      - statue
      - mustard
      - scarecrow
      - duck
      - house
      - salt

  - number: 27
    origin: printed
    motifs:
      - text: spring
        hint: water
      - tablet
      - ribs
      - octopus
      - text: sweet
        also: candy
      - shield

  - number: 28
    origin: printed
    motifs:
      - text: bin
        also: trash can
      - ring
      - boot
      - alarm
      - squirrel
      - computer

  - number: 29
    origin: printed
    motifs:
      - swimming pool
      - beak
      - dagger
      - sandwich
      - crow
      - grape

  - number: 30
    origin: printed
    motifs:
      - knight
      - valley
      - eagle
      - television
      - brawl
      - umbrella

  - number: 31
    origin: printed
    motifs:
      - crown
      - hand
      - text: tap
        also: faucet
      - mushroom
      - rainbow
      - frog

  - number: 32
    origin: printed
    motifs:
      - stool
      - penguin
      - key
      - painting
      - lawnmower
      - sailboat

  - number: 33
    origin: printed
    motifs:
      - pear
      - snow
      - fork
      - racket
      - dog
      - needle

  - number: 34
    origin: printed
    motifs:
      - jug
      - dragonfly
      - text: parcel
        also: package
      - sock
      - cannon
      - mirror

  - number: 35
    origin: printed
    motifs:
      - dromedary
      - bus stop
      - juicer
      - egg
      - star
      - watermelon

  - number: 36
    origin: printed
    motifs:
      - toe
      - text: tram
        also: streetcar
      - parrot
      - tree
      - wire fence
      - ladder

  - number: 37
    origin: printed
    motifs:
      - harp
      - text: pistol
        also: gun
      - tongue
      - centipede
      - puppet
      - sugar

  - number: 38
    origin: printed
    motifs:
      - mouse
      - target
      - forest
      - text: totem
        also: totem pole
      - witch
      - wall

  - number: 39
    origin: invented
    motifs:
      - snowflake
      - unicorn
      - fishing rod
      - toaster
      - accordion
      - tunnel

  - number: 40
    origin: invented
    motifs:
      - woodpecker
      - text: tie
        hint: to wear
        also: necktie
      - cable car
      - hot dog
      - sundial
      - trophy

  - number: 41
    origin: invented
    motifs:
      - chameleon
      - roller coaster
      - text: spade
        also: shovel
      - baby bottle
      - xylophone
      - beard

  - number: 42
    origin: invented
    motifs:
      - text: candyfloss
        also: cotton candy
      - stag
      - text: motorbike
        also: motorcycle
      - safety pin
      - iceberg
      - dustpan

  - number: 43
    origin: invented
    motifs:
      - pelican
      - washing machine
      - dumbbell
      - comet
      - Christmas tree
      - text: plait
        also: braid

  - number: 44
    origin: invented
    motifs:
      - text: fire engine
        also: fire truck
      - tadpole
      - text: ruler
        hint: for measuring
      - text: deckchair
        also: beach chair
      - text: corn on the cob
        also: corn
      - text: angel
        label: 8

  - number: 45
    origin: invented
    motifs:
      - walrus
      - text: digger
        also: excavator
      - text: cheese grater
        also: grater
      - bench
      - four-leaf clover
      - astronaut

  - number: 46
    label: 44
    origin: invented
    motifs:
      - text: walking stick
        also: cane
      - grasshopper
      - skyscraper
      - spinning top
      - spaghetti
      - text: lifebuoy
        also: life preserver

  - number: 47
    origin: invented
    motifs:
      - text: hippopotamus
        also: hippo
      - text: nail
        hint: for a hammer
      - treasure chest
      - flip-flop
      - tambourine
      - text: roundabout
        hint: on a road
        also: traffic circle

  - number: 48
    origin: invented
    motifs:
      - text: kennel
        also: doghouse
      - swordfish
      - text: iron
        hint: for clothes
      - trampoline
      - broccoli
      - text: fan
        hint: held in the hand

  - number: 49
    origin: invented
    motifs:
      - stork
      - text: torch
        also: flashlight
      - raft
      - text: jigsaw piece
        also: puzzle piece
      - ladle
      - sphinx

  - number: 50
    origin: invented
    motifs:
      - koala
      - text: shopping trolley
        also: shopping cart
      - beehive
      - flute
      - text: skipping rope
        also: jump rope
      - text: zebra crossing
        also: crosswalk

  - number: 51
    origin: printed
    motifs:
      - eyebrow
      - shelf
      - text: springboard
        also: diving board
      - apron
      - globe
      - text: crossroads
        also: intersection

  - number: 52
    origin: printed
    motifs:
      - compass
      - canoe
      - butterfly
      - island
      - brick
      - text: lampshade
        label: 8

  - number: 53
    origin: printed
    motifs:
      - cactus
      - text: rhinoceros
        also: rhino
      - fireplace
      - devil
      - chain
      - treetop

  - number: 54
    origin: printed
    motifs:
      - trunk
      - horseshoe
      - cow
      - Eiffel Tower
      - slipper
      - steering wheel

  - number: 55
    origin: printed
    motifs:
      - text: loudspeaker
        also: speaker
      - compass
      - ambulance
      - rat
      - goal
      - soap

  - number: 56
    origin: printed
    motifs:
      - toilet
      - watch
      - text: hairdryer
        also: blow dryer
      - bell
      - seagull
      - church candle

  - number: 57
    origin: printed
    motifs:
      - roof
      - funnel
      - buttonhole
      - finger
      - whale
      - rocket

  - number: 58
    origin: printed
    motifs:
      - text: scales
        also: scale
      - sheep
      - heart
      - paintbrush
      - text: sceptre
        also: scepter
      - text: elastic band
        also: rubber band

  - number: 59
    origin: printed
    motifs:
      - skeleton
      - whisk
      - sewer
      - shutter
      - turtle
      - monster

  - number: 60
    origin: printed
    motifs:
      - radio
      - firefly
      - nutcracker
      - pipe
      - Pinocchio
      - meatball

  - number: 61
    origin: printed
    motifs:
      - alarm clock
      - comb
      - mussel
      - mirror
      - scythe
      - cat

  - number: 62
    origin: printed
    motifs:
      - jug
      - castle
      - mandarin
      - bus
      - scorpion
      - palm tree

  - number: 63
    origin: printed
    motifs:
      - lollipop
      - treble clef
      - intestine
      - leg
      - dinosaur
      - turban

  - number: 64
    origin: invented
    motifs:
      - lizard
      - text: flying saucer
        also: UFO
      - rocking horse
      - pliers
      - waffle
      - flowerpot

  - number: 65
    origin: invented
    motifs:
      - sandcastle
      - toucan
      - wheelchair
      - kettle
      - medal
      - brain

  - number: 66
    origin: invented
    motifs:
      - text: seal
        hint: the animal
      - text: paper plane
        also: paper airplane
      - text: street lamp
        also: streetlight
      - piggy bank
      - pine cone
      - juggler

  - number: 67
    origin: invented
    motifs:
      - sloth
      - basketball hoop
      - fried egg
      - hook
      - microscope
      - cave

  - number: 68
    origin: invented
    motifs:
      - yo-yo
      - panda
      - wind turbine
      - shower
      - pea pod
      - pirate

  - number: 69
    origin: invented
    motifs:
      - text: prawn
        also: shrimp
      - unicycle
      - pillow
      - cuckoo clock
      - tulip
      - text: plug
        hint: electric

  - number: 70
    origin: invented
    motifs:
      - text: mole
        hint: the animal
      - satellite
      - high heel
      - text: aubergine
        also: eggplant
      - basket
      - hopscotch

  - number: 71
    origin: invented
    motifs:
      - whistle
      - hummingbird
      - forklift
      - text: garden hose
        also: hose
      - coconut
      - ballerina

  - number: 72
    origin: invented
    motifs:
      - mammoth
      - surfboard
      - chandelier
      - onion
      - escalator
      - lasso

  - number: 73
    origin: invented
    motifs:
      - campfire
      - snorkel
      - text: wardrobe
        also: closet
      - llama
      - text: dummy
        hint: for a baby
        also: pacifier
      - drawbridge

  - number: 74
    origin: invented
    motifs:
      - gorilla
      - signpost
      - sewing machine
      - cupcake
      - text: paint palette
        also: palette
      - diver

  - number: 75
    origin: invented
    motifs:
      - bull
      - text: washing line
        also: clothesline
      - diamond
      - fire extinguisher
      - dandelion
      - text: merry-go-round
        also: carousel
