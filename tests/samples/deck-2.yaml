format: 2
name: Our house
cards:

- number: 1
  motifs:
  - text: Gran's teapot
    drawing:
    - line M6 8 H18 V20 H6 Z
    - fill M9 8 Q12 3 15 8
    - mound 12 14 2
  - fish
  - the shed
  - hammock
  - Rex
  - our street
