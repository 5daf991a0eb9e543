"""Prints a player's random walk to the goal. The argument is the seed."""
import random
import sys

STEPS = {"N": (0, 1), "E": (1, 0), "S": (0, -1), "W": (-1, 0)}
OPEN = {
    (1, 2): "ES",
    (2, 2): "ESW",
    (3, 2): "EW",
    (4, 2): "SW",
    (1, 1): "N",
    (2, 1): "NE",
    (3, 1): "W",
}
LEVERS = {(2, 2), (3, 1), (4, 2)}
GOAL = (4, 1)

random.seed(int(sys.argv[1]))
x, y = 1, 1
while (x, y) != GOAL:
    way = random.choice(list(OPEN[x, y]) * 3 + list(STEPS))
    print(random.choice([way, way.lower()]))
    if way in OPEN[x, y]:
        x, y = x + STEPS[way][0], y + STEPS[way][1]
        if (x, y) in LEVERS:
            print(random.choice("yYn"))
