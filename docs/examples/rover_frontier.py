"""A rover that collects all the gold, at a higher cost than it need.

Each turn a screen arrives. Answer with one line of L, R, M and Q.
"""
from enum import Enum
from typing import NamedTuple


class Tile(Enum):
    UNKNOWN = "?"
    EMPTY = " "
    HILL = "▓"
    TRAP = "#"
    GOLD = "*"


class Direction(Enum):
    UP = -1, 0
    RIGHT = 0, 1
    DOWN = 1, 0
    LEFT = 0, -1


class Rover(NamedTuple):
    row: int
    column: int
    heading: Direction

    def after(self, command: str) -> "Rover":
        rows, columns = self.heading.value
        if command == "M":
            return Rover(self.row + rows, self.column + columns, self.heading)
        turned = (columns, -rows) if command == "R" else (-columns, rows)
        return Rover(self.row, self.column, Direction(turned))


class Mars:
    """Reads one screen: what the rover has seen, top row first."""

    def __init__(self) -> None:
        self.tiles: dict[tuple[int, int], Tile] = {}
        rows = []
        while "=>" not in (line := input()):
            if "|" in line:
                rows.append(line.split("|")[1:-1])
        for row, symbols in enumerate(rows):
            for column, symbol in enumerate(symbols):
                if symbol in "^>v<":
                    self.rover = Rover(row, column, list(Direction)["^>v<".index(symbol)])
                self.tiles[row, column] = Tile(" " if symbol in "^>v<" else symbol)

    def under(self, rover: Rover) -> Tile:
        return self.tiles.get((rover.row, rover.column), Tile.HILL)  # The edge blocks too.


def plan(mars: Mars) -> str:
    """Drives to the nearest gold or new sight. Every line costs 5 points, so do more in one."""
    lines = {mars.rover: ""}
    waiting = [mars.rover]
    for rover in waiting:
        if mars.under(rover) == Tile.GOLD or mars.under(rover.after("M")) == Tile.UNKNOWN:
            return lines[rover]
        for command in "MLR":
            moved = rover.after(command)
            if moved not in lines and mars.under(moved) in (Tile.EMPTY, Tile.GOLD):
                lines[moved] = lines[rover] + command
                waiting.append(moved)
    return "Q"


def main() -> None:
    try:
        while True:
            print(plan(Mars()), flush=True)  # Without the flush, the line never arrives.
    except (EOFError, BrokenPipeError):
        pass  # The game is over.


main()
