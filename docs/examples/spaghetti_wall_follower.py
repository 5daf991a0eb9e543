"""A spaghetti bot that solves every ordinary maze, slowly. `fuzz` finds one that fools it.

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


def choose_move(maze: Maze, last: Direction) -> Direction:
    """Keeps its right hand on the wall. That is slow, and a loop can fool it."""
    ways = list(Direction)
    turns = [ways[(ways.index(last) + turn) % 4] for turn in (1, 0, 3, 2)]
    return next(way for way in turns if maze.look(way) != Tile.WALL)


def main() -> None:
    move = Direction.DOWN
    try:
        while True:
            move = choose_move(Maze(input()), move)
            print(move.arrow, flush=True)  # Without the flush, the move never arrives.
    except (EOFError, BrokenPipeError):
        pass  # The game is over.


main()
