"""The colours that the screen and the printed page share."""

FELT = (36, 78, 90)
INK = (20, 38, 45)
FADED_INK = (98, 102, 98)
WALNUT = (92, 58, 38)
CREAM = (250, 241, 222)
PARCHMENT = (232, 218, 190)
GOLD = (240, 180, 72)
TERRACOTTA = (184, 76, 50)
WHITE = (255, 255, 255)
