"""Spaghetti: lead the plate to the hungry face. Write choose_move().

Each line of input is the whole maze, its rows joined by tabs. Answer each with one arrow.
The contest rules forbid sys, time, os, importlib, eval and exec.
"""
from enum import Enum


class Tile(Enum):
    WALL = "⬛"
    FLOOR = "⬜"
    SAUCE = "🟥"  # Floor that you have walked on.
    PLAYER = "🍝"
    EXIT = "😮"


class Direction(Enum):
    UP = "⬆️", -1, 0
    RIGHT = "➡️", 0, 1
    DOWN = "⬇️", 1, 0
    LEFT = "⬅️", 0, -1

    def __init__(self, arrow: str, rows: int, columns: int) -> None:
        self.arrow, self.rows, self.columns = arrow, rows, columns


class Maze:
    def __init__(self, frame: str) -> None:
        self.rows = frame.split("\t")
        self.row = frame.count("\t", 0, frame.index(Tile.PLAYER.value))
        self.column = self.rows[self.row].index(Tile.PLAYER.value)

    def tile(self, row: int, column: int) -> Tile:
        return Tile(self.rows[row][column])

    def look(self, way: Direction) -> Tile:
        """The tile beside the player."""
        return self.tile(self.row + way.rows, self.column + way.columns)


def choose_move(maze: Maze) -> Direction:
    """Yours to write. So far it walks up until it hits a wall."""
    return Direction.UP


def main() -> None:
    try:
        while True:
            move = choose_move(Maze(input()))
            print(move.arrow, flush=True)  # Without the flush, the move never arrives.
    except (EOFError, BrokenPipeError):
        pass  # The game is over.


main()
