# Cards for children: short words that a six-year-old can read, and simple shapes.
# They are model-written for this game. motif_cards.yaml explains the form.

format: 1
name: Easy cards
cards:

  - number: 1
    origin: invented
    motifs:
      - sun
      - cat
      - cup
      - boat
      - hand
      - apple

  - number: 2
    origin: invented
    motifs:
      - moon
      - dog
      - hat
      - car
      - foot
      - banana

  - number: 3
    origin: invented
    motifs:
      - star
      - fish
      - bed
      - bus
      - eye
      - carrot

  - number: 4
    origin: invented
    motifs:
      - tree
      - snake
      - ball
      - door
      - nose
      - cake

  - number: 5
    origin: invented
    motifs:
      - flower
      - bird
      - key
      - train
      - mouth
      - egg

  - number: 6
    origin: invented
    motifs:
      - cloud
      - snail
      - spoon
      - house
      - ear
      - pizza

  - number: 7
    origin: invented
    motifs:
      - leaf
      - spider
      - kite
      - table
      - sock
      - cherry

  - number: 8
    origin: invented
    motifs:
      - rain
      - duck
      - fork
      - tent
      - shoe
      - heart

  - number: 9
    origin: invented
    motifs:
      - mountain
      - pig
      - book
      - text: plane
        also: airplane
      - ring
      - pear

  - number: 10
    origin: invented
    motifs:
      - river
      - rabbit
      - flag
      - chair
      - face
      - lemon

  - number: 11
    origin: invented
    motifs:
      - fire
      - mouse
      - pencil
      - text: bike
        also: bicycle
      - crown
      - cheese

  - number: 12
    origin: invented
    motifs:
      - wave
      - frog
      - clock
      - rocket
      - tooth
      - circle

  - number: 13
    origin: invented
    motifs:
      - grass
      - bee
      - lamp
      - ladder
      - dress
      - ice cream

  - number: 14
    origin: invented
    motifs:
      - rainbow
      - worm
      - drum
      - window
      - arm
      - square

  - number: 15
    origin: invented
    motifs:
      - nest
      - horse
      - candle
      - road
      - leg
      - lollipop

  - number: 16
    origin: invented
    motifs:
      - text: shell
        also: seashell
      - cow
      - balloon
      - bridge
      - glove
      - triangle

  - number: 17
    origin: invented
    motifs:
      - snowman
      - sheep
      - bell
      - swing
      - boot
      - sausage

  - number: 18
    origin: invented
    motifs:
      - mushroom
      - lion
      - box
      - slide
      - T-shirt
      - bread

  - number: 19
    origin: invented
    motifs:
      - feather
      - crab
      - bottle
      - castle
      - belt
      - tomato

  - number: 20
    origin: invented
    motifs:
      - bone
      - shark
      - comb
      - tractor
      - ghost
      - bowl

  - number: 21
    origin: invented
    motifs:
      - puddle
      - text: hen
        also: chicken
      - broom
      - stairs
      - robot
      - plate

  - number: 22
    origin: invented
    motifs:
      - butterfly
      - bear
      - bucket
      - wheel
      - king
      - text: pan
        also: frying pan

  - number: 23
    origin: invented
    motifs:
      - owl
      - giraffe
      - hammer
      - text: bath
        also: bathtub
      - baby
      - glasses

  - number: 24
    origin: invented
    motifs:
      - ant
      - whale
      - text: phone
        also: telephone
      - fence
      - clown
      - text: present
        also: gift

  - number: 25
    origin: invented
    motifs:
      - fox
      - turtle
      - doll
      - text: sofa
        also: couch
      - scarf
      - strawberry

  - number: 26
    origin: invented
    motifs:
      - monkey
      - elephant
      - bag
      - scooter
      - button
      - umbrella
