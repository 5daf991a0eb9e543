"""Spaghetti: a breadth-first search in the first frame. The later ones are only read."""
import sys

ARROWS = {"⬆️": (-1, 0), "➡️": (0, 1), "⬇️": (1, 0), "⬅️": (0, -1)}


def shortest_route(rows: list[str]) -> list[str]:
    start = next((y, row.index("🍝")) for y, row in enumerate(rows) if "🍝" in row)
    routes: dict[tuple[int, int], list[str]] = {start: []}
    queue = [start]
    for y, x in queue:
        if rows[y][x] == "😮":
            return routes[y, x]
        for arrow, (dy, dx) in ARROWS.items():
            there = (y + dy, x + dx)
            if rows[y + dy][x + dx] != "⬛" and there not in routes:
                routes[there] = routes[y, x] + [arrow]
                queue.append(there)
    raise ValueError("the exit cannot be reached")


# In bytes, since another judge's locale may not be UTF-8.
for move in shortest_route(sys.stdin.buffer.readline().decode().split("\t")):
    sys.stdout.buffer.write(move.encode() + b"\n")
    sys.stdout.buffer.flush()
    sys.stdin.buffer.readline()  # After the last move, this is the end of the input.
