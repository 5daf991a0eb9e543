"""Levers: your program is the game, and the referee plays it. Write play().

The player walks from (1, 1) to (3, 1), and may pull a lever for a coin on the way.
"""


def ask(prompt: str) -> str:
    """Reads a whole line, since an empty one is an answer too."""
    return input(prompt + "\n")


def play() -> None:
    """Yours to write. So far the player never leaves the first tile."""
    while True:
        print("You can travel: (N)orth.")
        ask("Direction:")
        print("Not a valid direction!")


try:
    play()
except EOFError:
    pass  # The player has left.
