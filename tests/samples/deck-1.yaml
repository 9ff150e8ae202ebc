format: 1
name: Seaside
cards:
  - motifs: [crab, wave, pier, gull, net, buoy]
  - number: 4
    label: 7
    origin: printed
    motifs:
      - no
      - 12:30
      - "Jaws: the shark"
      - text: ray
        hint: the fish
      - {text: ice lolly, also: popsicle}
      - text: crêpe
        label: 8
