format: 3
name: Our house
cards:

- number: 1
  motifs:
  - text: Gran's teapot
    drawing:
    - gold fill M6 8 H18 V20 H6 Z
    - red raised line M9 14 H15
  - fish
  - the shed
  - hammock
  - Rex
  - our street
