"""Treasure: a breadth-first search over the cell and the treasures collected so far."""
import sys

BATTERY = 100
WAYS = {"up": (-1, 0), "right": (0, 1), "down": (1, 0), "left": (0, -1)}
State = tuple[int, int, frozenset[tuple[int, int]]]


def richest_route(rows: list[str]) -> tuple[list[str], int]:
    y, x = next((y, row.index("s")) for y, row in enumerate(rows) if "s" in row)
    queue: list[State] = [(y, x, frozenset())]
    routes: dict[State, list[str]] = {queue[0]: []}
    for y, x, bag in queue:
        for way, (dy, dx) in WAYS.items():
            if rows[y + dy][x + dx] != " " or len(routes[y, x, bag]) == BATTERY:
                continue
            row, column = y + 2 * dy, x + 2 * dx
            state = (row, column, bag | {(row, column)} if rows[row][column] == "$" else bag)
            if state not in routes:
                routes[state] = routes[y, x, bag] + [way]
                queue.append(state)
    # The queue is in order of steps, and max() takes the first of the richest.
    best = max((one for one in queue if rows[one[0]][one[1]] == "x"), key=lambda one: len(one[2]))
    return routes[best], len(best[2])


route, treasures = richest_route(sys.stdin.read().splitlines())
print(len(route), treasures)
print("\n".join(route))
