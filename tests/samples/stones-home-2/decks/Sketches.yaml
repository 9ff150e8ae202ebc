format: 1
name: Sketches
cards:

- number: 1
  motifs:
  - sailboat
  - house
  - ice cream
  - fish
  - umbrella
  - cat

- number: 2
  motifs:
  - palm tree
  - locomotive
  - sailboat
  - house
  - ice cream
  - fish

- number: 3
  motifs:
  - umbrella
  - cat
  - palm tree
  - locomotive
  - sailboat
  - house

- number: 4
  motifs:
  - ice cream
  - fish
  - umbrella
  - cat
  - palm tree
  - locomotive

- number: 5
  motifs:
  - sailboat
  - house
  - ice cream
  - fish
  - umbrella
  - cat

- number: 6
  motifs:
  - palm tree
  - locomotive
  - sailboat
  - house
  - ice cream
  - fish

- number: 7
  motifs:
  - umbrella
  - cat
  - palm tree
  - locomotive
  - sailboat
  - house

- number: 8
  motifs:
  - ice cream
  - fish
  - umbrella
  - cat
  - palm tree
  - locomotive

- number: 9
  motifs:
  - sailboat
  - house
  - ice cream
  - fish
  - umbrella
  - cat

- number: 10
  motifs:
  - palm tree
  - locomotive
  - sailboat
  - house
  - ice cream
  - fish

- number: 11
  motifs:
  - umbrella
  - cat
  - palm tree
  - locomotive
  - sailboat
  - house

- number: 12
  motifs:
  - ice cream
  - fish
  - umbrella
  - cat
  - palm tree
  - locomotive

- number: 13
  motifs:
  - sailboat
  - house
  - ice cream
  - fish
  - umbrella
  - cat

- number: 14
  motifs:
  - palm tree
  - locomotive
  - sailboat
  - house
  - ice cream
  - fish

- number: 15
  motifs:
  - umbrella
  - cat
  - palm tree
  - locomotive
  - sailboat
  - house

- number: 16
  motifs:
  - ice cream
  - fish
  - umbrella
  - cat
  - palm tree
  - locomotive
