"""Cave: find a shortest route from s to x. Write find_route().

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
    """Yours to write. So far it takes one step."""
    return [Direction.RIGHT if cave.is_open(Cell(0, 0), Direction.RIGHT) else Direction.DOWN]


def main() -> None:
    cave = Cave(sys.stdin.read())
    if not cave.lines:
        return
    route = find_route(cave)
    for way in route:
        print(way.name.lower())


main()
