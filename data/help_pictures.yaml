# The pictures of How to play, model-drawn. docs/drawings.md describes the marks.
fish:
  - line M0 12Q8 2 18 12Q8 22 0 12
  - line M6 8Q8 12 6 16
  - fill M18.5 12L24 7L22.5 12L24 17Z
  - mound 3.6 11.4 1
bubble:
  - line M5 15A11.5 7.5 0 1 1 9.5 16.6L3 21L5 15
  - mound 7 9.5 2.8
  - mound 12 9.5 2.8
  - mound 17 9.5 2.8
crown:
  - fill M5 17L3.5 8L8.5 12L12 6L15.5 12L20.5 8L19 17Z
die:
  - line M4 4H20V20H4V4
  - mound 8 16 3.2
  - mound 12 12 3.2
  - mound 16 8 3.2
shut-eye:
  - line M3 9Q12 18 21 9
  - line M5 11.5L2 15M8.5 13L7 17.5M12 13.6V18.5M15.5 13L17 17.5M19 11.5L22 15
hourglass:
  - line M6 3H18L6 21H18L6 3
  - fill M12 18.5
tick:
  - line M4 12L9.5 18L21 5
  - line M4.8 11L9.5 16.2L20.1 4.1
skip:
  - fill M5.5 6L15.5 12L5.5 18Z
  - line M18 6V18
no-arrows:
  - line M2.5 12A9.5 9.5 0 0 1 21.5 12A9.5 9.5 0 0 1 2.5 12
  - line M6 12H18M15 9L18.3 12L15 15
  - line M5.3 5.3L18.7 18.7
snail:
  - line M10.6 10.9A1.2 1.2 0 0 0 7.9 10.9A2.8 2.8 0 0 0 13.6 10.9A4.5 4.5 0 0 0 4.5 10.9Q4.8 16.7 10.6 17.7A7.2 7.2 0 1 0 1.9 10Q1.9 15.7 5.8 17.7
  - line M0 20.5L5.8 17.7H16.3Q18.2 16.7 18.7 10.9Q21.1 8.1 23 10.9Q24 20.5 17.3 20.5H0
  - line M19.7 9.5L18.7 4.7M22.1 9.5L24 5.2
heart:
  - fill M12 19C0 11 7 2 12 8.5C17 2 24 11 12 19
face:
  - fill M6.5 12A5.5 5.5 0 0 1 17.5 12A5.5 5.5 0 0 1 6.5 12
  - raised line M8.8 13.2Q12 17.4 15.2 13.2
  - pale raised line M10 10M14 10
two-cups:
  - line M0 8H8V12A4 4 0 0 1 0 12V8M8 9.5C12 9.5 12 14 7.6 14
  - line M13.5 12A4 4 0 0 1 21.5 12A4 4 0 0 1 13.5 12M21.5 12H24
flag-again:
  - line M1 17H16L13.5 20.5H3.5L1 17M8.5 17V3M8.5 7.5L2 14.5H8.5
  - fill M8.5 2.8L13.5 4.7L8.5 6.6Z
  - line M19 12V3
  - fill M19 2.8L24 4.7L19 6.6Z
arrow-at-flag:
  - line M0 17H15L12.5 20.5H2.5L0 17M7.5 17V3M7.5 7.5L1 14.5H7.5
  - fill M7.5 2.8L12.5 4.7L7.5 6.6Z
  - line M24 4.7H15.5M17.7 2.2L15.2 4.7L17.7 7.2
