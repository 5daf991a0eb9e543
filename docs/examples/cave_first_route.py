"""A cave bot that is subtly wrong: it is right on every cave without loops.

The whole cave arrives on stdin. Print the route, one direction a line.
"""
import sys
from enum import Enum
from typing import NamedTuple


class Tile(Enum):
    FLOOR = "."
    START = "s"
    EXIT = "x"
    TREASURE = "$"


class Direction(Enum):
    UP = -1, 0
    RIGHT = 0, 1
    DOWN = 1, 0
    LEFT = 0, -1


class Cell(NamedTuple):
    row: int
    column: int

    def next(self, way: Direction) -> "Cell":
        return Cell(self.row + way.value[0], self.column + way.value[1])


class Cave:
    def __init__(self, text: str) -> None:
        self.lines = text.splitlines()

    def tile(self, cell: Cell) -> Tile:
        return Tile(self.lines[2 * cell.row + 1][2 * cell.column + 1])

    def is_open(self, cell: Cell, way: Direction) -> bool:
        there = cell.next(way)
        return self.lines[cell.row + there.row + 1][cell.column + there.column + 1] == " "


def find_route(cave: Cave) -> list[Direction]:
    """Takes the first route that it finds, which in a cave with loops is seldom the shortest."""
    routes: dict[Cell, list[Direction]] = {Cell(0, 0): []}
    waiting = [Cell(0, 0)]
    while cave.tile(cell := waiting.pop()) != Tile.EXIT:
        for way in Direction:
            if cave.is_open(cell, way) and cell.next(way) not in routes:
                routes[cell.next(way)] = routes[cell] + [way]
                waiting.append(cell.next(way))
    return routes[cell]


def main() -> None:
    cave = Cave(sys.stdin.read())
    if not cave.lines:
        return
    route = find_route(cave)
    for way in route:
        print(way.name.lower())


main()
