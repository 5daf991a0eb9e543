"""Prints a maze that a random walk has dug. The argument is the seed."""
import random
import sys

SIDE = 15

random.seed(int(sys.argv[1]))
rows = [["#"] * SIDE for _ in range(SIDE)]
y, x = 1, 1
while (y, x) != (SIDE - 2, SIDE - 2):
    dy, dx = random.choice([(-1, 0), (0, 1), (1, 0), (0, -1)])
    if 0 < y + 2 * dy < SIDE and 0 < x + 2 * dx < SIDE:
        if rows[y + 2 * dy][x + 2 * dx] == "#" or random.random() < 0.02:
            rows[y + dy][x + dx] = rows[y + 2 * dy][x + 2 * dx] = "."
        y, x = y + 2 * dy, x + 2 * dx
rows[1][1], rows[y][x] = "s", "x"
print("\n".join("".join(row) for row in rows))
