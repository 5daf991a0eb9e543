"""Levers: your program is the game, and the referee plays it. Write visit().

The player walks from (1, 1) to (3, 1), and may pull a lever for a coin on the way.
"""
from enum import Enum


class Direction(Enum):
    N = "(N)orth", 0, 1
    E = "(E)ast", 1, 0
    S = "(S)outh", 0, -1
    W = "(W)est", -1, 0


Tile = tuple[int, int]  # x and y, from (1, 1) at the bottom left.

START, GOAL = (1, 1), (3, 1)
LEVERS = {(1, 2), (2, 2), (2, 3), (3, 2)}
OPEN = {
    (1, 1): "N",
    (1, 2): "NES",
    (1, 3): "ES",
    (2, 1): "N",
    (2, 2): "SW",
    (2, 3): "EW",
    (3, 2): "NS",
    (3, 3): "SW",
}


def ask_direction(tile: Tile) -> Direction:
    ways = {letter: Direction[letter] for letter in OPEN[tile]}
    while True:
        print("You can travel:", " or ".join(way.value[0] for way in ways.values()) + ".")
        answer = input("Direction:\n").upper()
        if answer in ways:
            return ways[answer]
        print("Not a valid direction!")


def visit(tile: Tile, coins: int) -> int:
    """Called on entering a tile. Returns the player's coins."""
    if tile in LEVERS:
        input("Pull a lever (y/n):\n")
        # Yours to write: y or Y earns "You received 1 coin, your total is now 3."
    return coins


def main() -> None:
    tile, coins = START, 0
    try:
        while tile != GOAL:
            _, east, north = ask_direction(tile).value
            tile = (tile[0] + east, tile[1] + north)
            coins = visit(tile, coins)
        print(f"Victory! Total coins {coins}.")
    except EOFError:
        pass  # The player has left.


main()
