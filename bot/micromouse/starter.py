"""Micromouse: find the centre of the maze, then run there fast. Write explore().

The mouse starts in cell (0,0), at the bottom left, facing north.
"""


def ask(command: str) -> str:
    print(command, flush=True)  # Without the flush, the command never arrives.
    return input()


def has_wall(side: str) -> bool:
    """The side is Front, Left, Right or Back."""
    return ask("wall" + side) == "true"


def label(x: int, y: int, text: str) -> None:
    """Writes in a cell of the replay. Drawing gets no reply."""
    print("setText", x, y, text)


def explore(width: int, height: int) -> None:
    """Yours to write. So far it makes one move, turns right and stops."""
    label(width // 2, height // 2, "goal")
    if not has_wall("Front"):
        ask("moveForward")
    ask("turnRight")


try:
    explore(int(ask("mazeWidth")), int(ask("mazeHeight")))
except (EOFError, BrokenPipeError):
    pass  # The match is over.
