"""Cave: a breadth-first search, which reaches each cell by a shortest route."""
import sys

WAYS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}


def shortest_route(rows: list[str]) -> list[str]:
    start = next((y, row.index("s")) for y, row in enumerate(rows) if "s" in row)
    routes: dict[tuple[int, int], list[str]] = {start: []}
    queue = [start]
    for y, x in queue:
        if rows[y][x] == "x":
            return routes[y, x]
        for way, (dy, dx) in WAYS.items():
            there = (y + 2 * dy, x + 2 * dx)
            if rows[y + dy][x + dx] == " " and there not in routes:
                routes[there] = routes[y, x] + [way]
                queue.append(there)
    raise ValueError("the exit cannot be reached")


print("\n".join(shortest_route(sys.stdin.read().splitlines())))
