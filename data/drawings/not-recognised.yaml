# A model that saw only the stones took each of these for something else. They still illustrate
# their cards, but the computer does not choose them.
format: 1

not_recognised:
  - alarm
  - brawl
  - chessboard
  - dagger
  - dromedary
  - mandarin
  - mustard
  - percolator
  - puree
  - rail
  - stag
  - treetop
  - wire-fence
