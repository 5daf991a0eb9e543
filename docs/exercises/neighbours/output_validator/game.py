"""The whole game. It reads the bot's moves on stdin, and prints what the bot sees."""
import sys
from pathlib import Path
from typing import NoReturn

STEPS = {"N": (-1, 0), "E": (0, 1), "S": (1, 0), "W": (0, -1)}
ACCEPT, REJECT = 42, 43


def end(status: int, message: str) -> NoReturn:
    Path(sys.argv[3], "judgemessage.txt").write_text(message)
    sys.exit(status)


maze = Path(sys.argv[1]).read_text()
rows = maze.splitlines()
y, x = next((y, row.index("s")) for y, row in enumerate(rows) if "s" in row)
for move in range(1, 2 * maze.count(".") + 3):
    print("".join(rows[y + dy][x + dx] for dy, dx in STEPS.values()).replace("s", "."), flush=True)
    # A bot may print anything, or nothing, and none of that may crash the validator.
    way = sys.stdin.buffer.readline().decode(errors="replace").strip()
    if way not in STEPS:
        end(REJECT, f"move {move} is {way!r}, not N, E, S or W")
    y, x = y + STEPS[way][0], x + STEPS[way][1]
    if rows[y][x] == "#":
        end(REJECT, f"move {move}, {way}, hits a wall")
    if rows[y][x] == "x":
        print("done", flush=True)
        end(ACCEPT, f"found the exit in {move} moves")
end(REJECT, "ran out of moves")
